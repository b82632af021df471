<!-- @component Where a figure comes from. One that can be rolled is rolled as it opens. -->
<script lang="ts">
  import { Dices } from "@lucide/svelte";
  import { onMount } from "svelte";
  import type { Figure } from "../../api/characters";
  import type { Entry } from "../../api/types";
  import EntryLink from "../../compendium/EntryLink.svelte";
  import RollBreakdown from "../../log/RollBreakdown.svelte";
  import { attempt } from "../../ui/notices.svelte";
  import type { Builder } from "../builder/builder.svelte";

  interface Props {
    figure: Figure;
    rules: string;
    builder?: Builder;
    /** Whether to show its text, which a card has shown already. */
    explained?: boolean;
  }
  const { figure, rules, builder, explained = false }: Props = $props();
  const { key, label, value, text, link, sources, throws, override } = $derived(figure);
  let rolled = $state.raw<{ label: string; entry: Entry }>();
  let typed = $state("");

  const roll = (label: string) =>
    attempt(async () => {
      if (builder) rolled = { label, entry: await builder.api.roll({ figure: key, label }) };
    });

  onMount(() => void (throws[0] && roll(throws[0].label)));

  function overrule(event: SubmitEvent) {
    event.preventDefault();
    if (override) builder?.edit(override, typed);
  }
</script>

<div class="sources stack" role="group" aria-label="Sources of {label}">
  <p class="title figure row">
    <span class="grow">
      {#if link}<EntryLink {rules} {link} text={label} />{:else}{label}{/if}
    </span>
    {value}
  </p>
  {#if explained && text}<p class="muted">{text}</p>{/if}

  {#if builder && throws.length}
    <div class="rolled" role="status" aria-label="Roll">
      {#key rolled}
        {#if rolled}
          {const { label, entry } = $derived(rolled)}
          <RollBreakdown steps={entry.working.map((step) => ({ ...step, label }))} />
        {/if}
      {/key}
    </div>
    <div class="throws row wrap">
      {#each throws as { label, notation }}
        <button class="button" title={notation} onclick={() => roll(label)}>
          <Dices size={14} />
          {throws.length > 1 ? label : "Roll again"}
        </button>
      {/each}
    </div>
  {/if}

  {#if sources.length}
    <RollBreakdown
      steps={[{ label: "From", notation: "", dice: [], terms: sources, total: null }]}
    />
  {/if}

  {#if builder && override}
    <details open={figure.overridden}>
      <summary class="caption">{figure.overridden ? "Set by the GM" : "GM's override…"}</summary>
      <form class="row" onsubmit={overrule}>
        <input
          class="grow"
          type="number"
          aria-label="The GM's {label}"
          required
          oninput={(event) => (typed = event.currentTarget.value)}
        />
        <button class="button">Set</button>
        {#if figure.overridden}
          <button type="button" class="button quiet" onclick={() => builder.edit(override, "")}>
            Use the rules
          </button>
        {/if}
      </form>
    </details>
  {/if}
</div>

<style>
  .sources {
    width: 256px;
    font-size: 12px;
  }

  .title {
    font-size: 14.5px;
  }

  .rolled {
    min-height: 58px;

    :global(.total) {
      font-size: 24px;
      animation: land 250ms;
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }

  .throws {
    gap: 5px;

    .button {
      flex: 0 1 auto;
      white-space: normal;
    }
  }

  summary {
    padding-block: 6px;
    color: var(--amber);
  }
</style>
