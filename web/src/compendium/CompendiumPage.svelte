<script lang="ts">
  import { compendium, compendiums, forgetCompendiums } from "../api/prep/compendium";
  import type { Compendium } from "../api/prep/compendium";
  import { compendiumLink, route } from "../route.svelte";
  import { attempt } from "../ui/notices.svelte";
  import PageBar from "../ui/PageBar.svelte";
  import EntryBrowser from "./EntryBrowser.svelte";

  let games = $state.raw<{ value: string; label: string }[]>([]);
  let book = $state.raw<Compendium>();
  const rules = $derived(route.compendium || games[0]?.value);

  forgetCompendiums(); // the GM may have changed a pack on another screen
  attempt(async () => (games = await compendiums()));

  $effect(() => {
    const [wanted, under] = [rules, route.under];
    if (!wanted) return;
    attempt(async () => {
      const found = await compendium(wanted, under);
      if (wanted === rules) book = found;
    });
  });
</script>

<div>
  <PageBar title="Compendium">
    <select
      aria-label="Game"
      value={rules}
      onchange={(event) => (location.hash = compendiumLink(event.currentTarget.value))}
    >
      {#each games as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </PageBar>
  {#if book && book.id === rules}
    {#key book}<EntryBrowser {book} />{/key}
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
</style>
