<!-- @component Where the fight is seen: the map, or the roster in its place. -->
<script lang="ts">
  import OfferBots from "../bots/OfferBots.svelte";
  import Roster from "../creature/Roster.svelte";
  import SceneStage from "../scenes/SceneStage.svelte";
  import SplitParty from "../scenes/SplitParty.svelte";
  import Goal from "../goals/Goal.svelte";
  import WaveDue from "../goals/WaveDue.svelte";
  import Narration from "../story/Narration.svelte";
  import Banners from "./Banners.svelte";
  import Elsewhere from "./Elsewhere.svelte";
  import BattleMap from "../map/BattleMap.svelte";
  import { narrow } from "../browser/narrow";
  import { getScreen } from "./screen.svelte";
  import Outcome from "./Outcome.svelte";
  import ForecastTip from "../actions/ForecastTip.svelte";
  import ObjectCard from "../objects/ObjectCard.svelte";

  /** Whether a phone needs the room for something else, and keeps only what is announced here. */
  const { folded = false }: { folded?: boolean } = $props();
  const screen = getScreen();
  const { aim } = screen;
  const { scene, elsewhere, map, over, fight, log } = $derived(screen.view);
  // An attack is not crowded out by what follows from it, such as a status.
  const latest = $derived.by(() => {
    const told = log
      .filter(({ kind, undone }) => kind !== "turn" && !undone)
      .filter((entry) => !entry.scene || entry.scene === scene);
    const attack = screen.table.news.findLast(({ kind }) => kind === "attack");
    const since = attack ? told.filter(({ number }) => number >= attack.number) : told.slice(-1);
    return since.map(({ text }) => text).join(" ");
  });
  let stage: HTMLElement;
  const { open } = $derived(screen.objects);
  const thing = $derived(screen.view.objects[open?.id ?? ""]);

  // How the fight came out is announced until someone walks on, or this screen has read it.
  let dismissed = $state(false);
  $effect(() => {
    if (!fight.ended) dismissed = false;
  });
  const fresh = $derived(
    log.findLast(({ kind, undone }) => !undone && ["fight", "move"].includes(kind))?.kind ===
      "fight",
  );
  const announced = $derived(fight.ended ? fresh && !dismissed : over);

  // Choosing an action brings its first target into sight, and takes the keyboard there.
  $effect(() => {
    if (aim.action?.takes !== "creature") return;
    const first = aim.action.targets?.[0] ?? "";
    queueMicrotask(() => {
      const target = stage.querySelector<HTMLElement>(`[data-creature="${CSS.escape(first)}"]`);
      if (screen.input === "keyboard") target?.focus();
      else if (!map) target?.scrollIntoView({ block: "nearest" });
    });
  });
</script>

<section class={{ folded }} aria-label="The fight" bind:this={stage}>
  {#if elsewhere}<Elsewhere />{:else if announced}<Outcome
      onclose={() => (dismissed = true)}
    />{/if}
  <WaveDue />
  <SplitParty />
  <Goal />
  <Banners />
  {#if !screen.table.seats.length && !elsewhere}<OfferBots />{/if}
  <Narration {folded} />
  <div class="ground">
    {#if map}
      {#key `${scene} ${map.width} ${map.height} ${map.shape}`}<BattleMap {map} />{/key}
    {:else if screen.exploring}
      <SceneStage />
    {:else}
      <Roster />
    {/if}
  </div>
  <p class="latest" aria-live="polite">
    {latest}
  </p>
  {#if !narrow.current}<ForecastTip />{/if}
</section>
{#if open && thing}{#key open}<ObjectCard {...open} {thing} />{/key}{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: stage;
    min-height: 0;
    --banners-height: 50%;
  }

  .ground {
    display: contents;
  }

  @media (width < 900px) and (orientation: portrait) {
    .folded {
      --banners-height: none;
      max-height: 45dvh;
      overflow-y: auto;

      .ground,
      .latest {
        display: none;
      }
    }
  }

  /* A narrow screen has no log beside the map. A wide one keeps this for screen readers. */
  .latest {
    display: -webkit-box;
    flex: none;
    box-sizing: content-box;
    height: 2.6em;
    margin: 4px 12px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    color: var(--muted);
    font-size: 12px;
    line-height: 1.3;

    /* On a short one the map needs the room, but a player must still see how their shot went. */
    @media (height < 700px) {
      height: 1.3em;
      margin-block: 2px;
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }

    @media (width >= 900px) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
