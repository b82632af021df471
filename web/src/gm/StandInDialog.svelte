<!-- @component Makes up an enemy from a name and a few numbers. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Blank } from "../api/types";
  import BlankField from "../actions/BlankField.svelte";
  import { sides } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import { lineFor, words, type Action } from "../actions/command-lines";
  import Dialog from "../ui/Dialog.svelte";
  import Switch from "../ui/Switch.svelte";

  const given: { blanks: Blank[]; onclose: () => void } = $props();
  const { blanks, onclose } = untrack(() => ({ ...given }));
  const screen = getScreen();
  const { map } = $derived(screen.view);
  const values = $state(blanks.map((blank) => blank.default));
  let name = $state("");
  let team = $state(sides(screen.view).find(({ party }) => !party)?.id ?? "");
  let hidden = $state(false);
  let reason = $state<string | null>();

  async function onsubmit(event: Event) {
    event.preventDefault();
    const numbers = lineFor({ head: "", label: "", takes: "nothing", blanks }, values);
    const action: Action = {
      head: `gm: stand-in ${JSON.stringify(name)}`,
      tail: words(numbers, team && `team=${team}`, hidden ? "hidden" : ""),
      label: `Add ${name}`,
      takes: map ? "square" : "nothing",
      blanks: [],
    };
    // A mistake is shown while the form is still there to mend it.
    reason = (await screen.table.preview(lineFor(action, [])))?.reason;
    if (reason) return;
    screen.choose(action);
    onclose();
  }
</script>

<Dialog title="Make up an enemy" width={480} {onclose}>
  <form class="stack" {onsubmit}>
    <input
      required
      maxlength="80"
      aria-label="Name"
      placeholder="Name"
      autocomplete="off"
      bind:value={name}
    />
    <div class="numbers row wrap">
      {#each blanks as blank, i}<BlankField {blank} bind:value={values[i]!} />{/each}
    </div>
    <div class="row wrap">
      <label class="row">
        <span class="muted">Team</span>
        <select bind:value={team}>
          {#each sides(screen.view) as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <Switch label="Hidden" on={hidden} onchange={(on) => (hidden = on)} />
    </div>
    {#if reason}<p role="alert">{reason}</p>{/if}
    <button class="button primary">{map ? "Choose its square" : "Add"}</button>
  </form>
</Dialog>

<style>
  form,
  div {
    gap: 12px 16px;
  }

  span {
    font-size: 12px;
  }

  .numbers :global(label[for]),
  span {
    min-width: 84px;
  }

  p {
    color: var(--bad);
  }

  button {
    justify-self: end;
  }
</style>
