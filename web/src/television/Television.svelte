<!--
@component The table for a screen that everyone watches from across the room, and nobody touches.
Its parts are laid out for 1280 by 720, and zoomed to the screen.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import type { Table } from "../api/table.svelte";
  import { shortNames } from "../creature/names";
  import { ScreenState, setScreen } from "../fight/screen.svelte";
  import BattleMap from "../map/BattleMap.svelte";
  import Backdrop from "../scenes/Backdrop.svelte";
  import Acting from "./Acting.svelte";
  import Briefing from "./Briefing.svelte";
  import Captions from "./Captions.svelte";
  import CreatureCard from "./CreatureCard.svelte";
  import Heading from "./Heading.svelte";
  import HeldUp from "./HeldUp.svelte";
  import LastRoll from "./LastRoll.svelte";
  import LatestEntries from "./LatestEntries.svelte";
  import { News } from "./news.svelte";
  import Remarks from "./Remarks.svelte";
  import StayAwake from "./StayAwake.svelte";
  import Teams from "./Teams.svelte";
  import Tools from "./Tools.svelte";
  import Verdict from "./Verdict.svelte";

  const { table }: { table: Table } = $props();
  const screen = setScreen(new ScreenState(untrack(() => table)));
  const news = new News(screen.table);
  const { name, version, scene, fight, map, combatants, over } = $derived(screen.view);
  const { exploring, party } = $derived(screen);

  const names = $derived(shortNames(combatants));

  const upright = $derived(innerWidth.current! < innerHeight.current!);
  const zoom = $derived(
    upright
      ? innerWidth.current! / 560
      : Math.min(innerWidth.current! / 1280, innerHeight.current! / 720),
  );
</script>

<svelte:head><title>{name} · Omnitable</title></svelte:head>

<main class={{ map, exploring, upright }} style:--zoom={zoom} data-version={version}>
  {#if !map}
    {#key scene}<Backdrop id={fight.backdrop} seed={fight.name || name} />{/key}
    <div class="shade"></div>
  {/if}
  <div class="top zoomed"><Heading titled={!!map || !exploring} /></div>
  <section aria-label="The fight">
    {#if map}
      {#key `${scene} ${map.width} ${map.height}`}<BattleMap {map} />{/key}
    {/if}
    <div class="over zoomed">
      <div class="scene">
        {#if !map && exploring}
          {#key scene}<Briefing large />{/key}
        {:else if !map}
          <Teams />
        {/if}
      </div>
      <HeldUp />
      <Remarks posts={news.remarks} />
      <Captions {news} />
    </div>
  </section>
  <aside class="zoomed">
    {#if !exploring && over}
      <Verdict />
    {:else if !exploring}
      <Acting />
    {:else if news.fightEnded}
      <Verdict />
    {:else if map && !news.roll}
      {#key scene}<Briefing />{/key}
    {/if}
    {#if news.roll}{#key news.roll}<LastRoll entry={news.roll} />{/key}{/if}
    {#if map || !exploring}<LatestEntries except={news.roll} />{/if}
  </aside>
  <!-- A fight with no map shows everyone already. -->
  {#if map || exploring}
    <ul class="zoomed" aria-label="The party">
      {#each party as id (id)}<CreatureCard
          {id}
          creature={combatants[id]!}
          name={party.length > 4 ? names[id] : undefined}
        />{/each}
    </ul>
  {/if}
  <Tools />
  <StayAwake />
</main>

<style>
  main {
    --pane: #0a111ad9;
    --edge: 20px;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      "top top" auto
      "stage side" minmax(0, 1fr)
      "party side" auto
      / minmax(0, 1fr) calc(330px * var(--zoom));
    overflow: clip;
    background: radial-gradient(ellipse at 38% 50%, #101c2d, var(--void) 75%);
    font-size: 16px;

    &.exploring:not(.map) {
      grid-template-areas: "top top" "stage side" "party party";
    }

    &.upright {
      grid-template:
        "top" auto "stage" minmax(0, 1fr) "party" auto "side" 40dvh
        / minmax(0, 1fr) !important;
    }
  }

  .zoomed {
    position: relative;
    zoom: var(--zoom);
  }

  /* Words must be legible on any picture. */
  .shade {
    position: absolute;
    inset: 0;
    background: #070b1199;

    .exploring & {
      background:
        linear-gradient(#070b11b0, #0000 18% 70%, #070b11c0),
        linear-gradient(90deg, #070b11c8, #070b1199 45%, #0000 80%);
    }
  }

  .top {
    grid-area: top;
  }

  section {
    position: relative;
    display: flex;
    grid-area: stage;

    > :global(.viewport) {
      background: none;
    }
  }

  .over {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: "scene" minmax(0, 1fr) "captions" auto / minmax(0, 1fr);
    padding: 0 var(--edge);
    pointer-events: none;
  }

  .scene {
    display: flex;
    grid-area: scene;

    /* A handout takes its place. */
    &:has(+ :global(figure)) {
      visibility: hidden;
    }
  }

  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 10px;
    min-height: 0;
    padding: 0 var(--edge) 16px 4px;
    overflow: clip;

    > :global(:not([aria-label="Log"])) {
      border: 1px solid #ffffff14;
      border-radius: 10px;
      background-color: var(--pane);
    }
  }

  ul {
    display: grid;
    grid-area: party;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 8px;
    padding: 8px 10px 16px var(--edge);

    :not(.map) > & {
      padding-right: var(--edge);
    }

    > :global(*) {
      max-width: 320px;
    }
  }
</style>
