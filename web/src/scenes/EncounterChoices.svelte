<!-- @component The encounters and missions of a campaign's game: the GM's own, the bundled ones, and a file. -->
<script lang="ts">
  import { games } from "../api/client";
  import { scenesAt } from "../api/scenes";
  import type { Encounter, GameView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import BundledEncounterCard from "../home/BundledEncounterCard.svelte";
  import BundledMissionCard from "../home/BundledMissionCard.svelte";
  import { library } from "../home/library.svelte";
  import OpenFile from "../home/OpenFile.svelte";
  import OwnEncounterCard from "../home/OwnEncounterCard.svelte";
  import { attempt } from "../ui/notices.svelte";

  interface Props {
    /** Whether it is only added, and not played at once. */
    adding: boolean;
    onpick: (encounter: Encounter) => Promise<void>;
  }
  const { adding, onpick }: Props = $props();
  const { table, view } = getScreen();
  let game = $state.raw<GameView>();
  const own = $derived(
    library.all.filter(({ rules, deleted }) => rules === view.rules && !deleted),
  );

  // What the campaign has already goes last.
  const used = new Set(scenesAt(table).scenes.map(({ name }) => name));
  const freshFirst = <T extends { name: string }>(all: T[]) =>
    all.toSorted((a, b) => Number(used.has(a.name)) - Number(used.has(b.name)));

  attempt(async () => {
    const [all] = await Promise.all([games(), library.read()]);
    game = all.find(({ id }) => id === view.rules);
  });
</script>

<div class="row">
  <h3 class="caption grow">From the library</h3>
  <OpenFile {onpick} />
</div>
<div class="cards">
  {#each freshFirst(own) as encounter (encounter.id)}
    <OwnEncounterCard {encounter} campaign={view.id} {adding} {onpick} />
  {/each}
  {#each freshFirst(game?.encounters ?? []) as encounter (encounter.id)}
    <BundledEncounterCard {encounter} campaign={view.id} {adding} {onpick} />
  {/each}
  {#each game?.missions ?? [] as mission (mission.id)}
    <BundledMissionCard {mission} {adding} {onpick} />
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(350px, 100%), 1fr));
    gap: 12px;
  }
</style>
