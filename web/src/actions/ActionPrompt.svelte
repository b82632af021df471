<!-- @component The chosen action: what it still needs, and its blanks. -->
<script lang="ts">
  import { Check, X } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { isAsked, type Action } from "./command-lines";
  import OddsButton from "../odds/OddsButton.svelte";
  import { narrow } from "../browser/narrow";
  import BlankField from "./BlankField.svelte";
  import TeamButtons from "./TeamButtons.svelte";

  const ONE_ROW = 44;

  const { action }: { action: Action } = $props();
  const screen = getScreen();
  const { aim } = screen;
  const whole = $derived(aim.whole);

  const refused = $derived(
    whole ? aim.preview?.reason : action.targets && !action.anywhere && !aim.targets.size,
  );

  const hint = $derived.by(() => {
    if (action.several)
      return aim.preview?.reason ?? (whole ? `${aim.chosen.length} chosen` : "Choose creatures");
    if (action.block && !aim.corner) return "Choose a corner";
    if (action.block && !aim.tapped) return "Choose the opposite corner";
    if (action.block && aim.tapped === aim.corner) return "Confirm, or choose the opposite corner";
    if (whole) return aim.preview?.reason ?? aim.preview?.cost;
    if (refused && !action.closed && action.blanks.some((blank) => blank.remembered))
      return "No target as things stand. Move, or state another range or cover";
    if (refused) return action.closed ?? "No target as things stand";
    if (aim.tapped) return "Confirm, or choose another";
    return action.takes === "square" ? "Choose a square" : "Choose a target";
  });

  let height = $state(0);
  $effect(() => {
    screen.overhang = narrow.current || !screen.view.map ? 0 : Math.max(0, height - ONE_ROW);
    return () => (screen.overhang = 0);
  });

  function onsubmit(event: Event) {
    event.preventDefault();
    if (whole) screen.run(aim.line(), action.label);
  }

  function focusFirst(form: HTMLElement) {
    if (action.takes === "nothing" && screen.input === "keyboard")
      form.querySelector<HTMLElement>("input, select, button:not([tabindex])")?.focus();
  }
</script>

<form
  class="row grow"
  aria-label={action.label}
  novalidate
  {onsubmit}
  {@attach focusFirst}
  bind:offsetHeight={height}
>
  <p class="grow">
    <strong class="clip">{action.label}</strong>
    <span class={["clip", { refused }]} title={hint}>{hint}</span>
  </p>
  <div class="blanks row">
    {#each action.blanks as blank, i}
      {#if isAsked(blank, action, aim.values)}<BlankField
          {blank}
          standing={aim.standing(blank)}
          bind:value={aim.values[i]!}
        />{/if}
    {/each}
    {#if action.several && !narrow.current}<TeamButtons />{/if}
    {#if (whole || action.several) && !narrow.current}<button
        class="button primary"
        disabled={!whole}
      >
        <Check />
        {action.confirm ?? "Confirm"}
      </button>{/if}
  </div>
  {#if screen.odds.harmful || screen.odds.aimed?.targets.length}<OddsButton />{/if}
  <button type="button" class="button quiet" title="Esc" onclick={() => screen.cancel()}>
    <X /> Cancel
  </button>
</form>

<style>
  form {
    gap: 4px 14px;
    padding: 0 8px 0 14px;
    border-left: 1px solid var(--line);
    background: var(--raised);
  }

  p {
    display: grid;
    min-width: 110px;
    color: var(--info);
    font-size: 11px;
    line-height: 1.3;
  }

  strong {
    color: var(--text);
    font: 600 14px/1.2 var(--display);
  }

  .refused {
    color: var(--bad);
  }

  .blanks {
    gap: 4px 14px;
    flex-wrap: wrap;
    padding: 4px 0;
  }

  @media (width >= 900px) {
    /* With many blanks, it grows upward, and leaves the actions in sight. */
    form {
      z-index: 1;
      align-self: end;
      min-height: 43px;
      box-shadow: 0 -1px var(--line-strong);
    }

    p {
      flex: 0 1 auto;
      max-width: 45%;
    }

    .blanks {
      flex: 1 1 0;
    }
  }

  @media (width < 900px) {
    form {
      flex: none;
      flex-wrap: wrap;
      padding: 2px 4px 4px 10px;
      border: 0;
    }

    p {
      flex-basis: 30%;
    }

    span {
      white-space: normal;
    }

    .blanks {
      order: 1;
      width: 100%;

      &:not(:has(*)) {
        display: none;
      }
    }
  }
</style>
