<!-- @component Ticks those of the party who are to go somewhere. -->
<script lang="ts">
  import type { Traveller } from "../api/scenes";
  import { lossesAt } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";

  let { party, who = $bindable() }: { party: Traveller[]; who: string[] } = $props();
  const { table } = getScreen();
  const dying = $derived(
    party
      .filter(({ value, label }) => who.includes(value) && lossesAt(table).dying.includes(label))
      .map(({ label }) => label),
  );
</script>

<div class="row wrap" role="group" aria-label="Who goes">
  <span class="caption">Who goes</span>
  {#each party as { value, label }}
    <label class="row"><input type="checkbox" {value} bind:group={who} /> {label}</label>
  {/each}
</div>
{#if dying.length}
  <p role="alert">
    {new Intl.ListFormat("en-GB").format(dying)}
    {dying.length > 1 ? "are" : "is"} dying, and would be carried along. Treat them first, or leave them
    here.
  </p>
{/if}

<style>
  label {
    gap: 6px;
    height: var(--control);
    padding: 0 10px 0 8px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--amber-line);
      background: var(--amber-wash);
    }
  }

  input {
    width: 15px;
    height: 15px;
    margin: 0;
    accent-color: var(--amber);
  }

  p {
    color: var(--bad);
  }
</style>
