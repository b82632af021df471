<script lang="ts">
  import type { Encounter, GameView } from "../api/types";
  import DeletedList from "../ui/DeletedList.svelte";
  import { attempt } from "../ui/notices.svelte";
  import { matches } from "../text/search";
  import { library } from "./library.svelte";
  import NewEncounter from "./NewEncounter.svelte";
  import OwnEncounterCard from "./OwnEncounterCard.svelte";

  const LATEST = 6;

  interface Props {
    games: GameView[];
    onpick: (encounter: Encounter) => Promise<void>;
  }
  const { games, onpick }: Props = $props();
  let all = $state(false);
  let search = $state("");
  const kept = $derived(library.all.filter(({ deleted }) => !deleted));
  const found = $derived(kept.filter((each) => matches(search, each.name, each.game)));
</script>

<section class="stack" aria-label="Your missions and encounters">
  <div class="row wrap">
    <h2 class="grow">Your missions and encounters</h2>
    {#if kept.length > LATEST}
      <input
        type="search"
        aria-label="Search your encounters"
        placeholder="Search"
        bind:value={search}
      />
    {/if}
    <NewEncounter {games} />
  </div>
  {#if !kept.length}
    <p class="muted">
      Prepare a fight of your own, or a mission of several scenes: paint a map or import one, drag
      in the creatures, and see how hard it is.
    </p>
  {:else if !found.length}
    <p class="muted">Nothing matches “{search}”.</p>
  {:else}
    <div class="cards">
      {#each all ? found : found.slice(0, LATEST) as encounter (encounter.id)}
        <OwnEncounterCard {encounter} {onpick} />
      {/each}
    </div>
  {/if}
  {#if !all && found.length > LATEST}
    <div>
      <button class="button quiet" onclick={() => (all = true)}>Show all {found.length}</button>
    </div>
  {/if}
  <DeletedList all={library.all} onrestore={(id) => attempt(() => library.shelve(id, false))} />
</section>

<style>
  h2 {
    flex-basis: auto;
    font-size: 19px;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(350px, 100%), 1fr));
    gap: 12px;
  }
</style>
