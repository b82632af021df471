<script lang="ts">
  import { untrack } from "svelte";
  import type { MapView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import WaveTokens from "../goals/WaveTokens.svelte";
  import ImprovisingTools from "../gm/ImprovisingTools.svelte";
  import MapImpacts from "../impacts/MapImpacts.svelte";
  import PingLayer from "./pings/PingLayer.svelte";
  import PingTools from "./pings/PingTools.svelte";
  import Walls from "./terrain/Walls.svelte";
  import { Camera } from "./camera.svelte";
  import DoorButtons from "./DoorButtons.svelte";
  import Fog from "./terrain/Fog.svelte";
  import Legend from "./terrain/Legend.svelte";
  import { lookOf } from "./looks/looks";
  import PreviewMarks from "./PreviewMarks.svelte";
  import GridLabels from "./terrain/GridLabels.svelte";
  import Shots from "./tokens/Shots.svelte";
  import SquarePicker from "./SquarePicker.svelte";
  import { Grid, setGrid } from "./cells/grid";
  import { exploredEnds, place } from "./cells/places";
  import Terrain from "./terrain/Terrain.svelte";
  import Tokens from "./tokens/Tokens.svelte";
  import TokenTip from "./tokens/TokenTip.svelte";
  import TriggerAreas from "../triggers/TriggerAreas.svelte";
  import Viewport from "./Viewport.svelte";
  import WalkingGround from "./WalkingGround.svelte";
  import Zones from "./terrain/Zones.svelte";
  import Pins from "../notes/Pins.svelte";
  import PinCard from "../notes/PinCard.svelte";

  const { map }: { map: MapView } = $props();
  const screen = getScreen();
  const { walking } = screen;
  const grid = setGrid(untrack(() => new Grid(map)));
  const camera = new Camera(grid.extent.width, grid.extent.height, screen.role === "watcher");
  const look = $derived(lookOf(map));

  // Under the fog, a player's screen is not spent on the dark.
  $effect(() => {
    const known = [...exploredEnds(map.rows), ...map.evac.map(place)];
    if (known.length) untrack(() => camera.confine(...grid.box(known)));
  });

  // Whoever is acting, and their targets. As a string, it changes only when they do.
  const subject = $derived.by(() => {
    const { action, targets } = screen.aim;
    const struck = screen.table.news.flatMap(({ kind, target }) =>
      kind === "attack" ? target : [],
    );
    const ids = [...screen.subjects, ...(action ? targets : struck)];
    return ids.flatMap((id) => screen.named(id)?.at ?? []).join(" ");
  });
  $effect(() => {
    const points = subject.split(" ").flatMap((square) => (square ? grid.centre(square) : []));
    untrack(() => camera.follow(points));
  });

  const preview = $derived(screen.aim.preview ?? walking.preview);

  let hovered = $state.raw<{ id: string; anchor: Element }>();

  function onpointerover({ target, pointerType, buttons }: PointerEvent) {
    const anchor = (target as Element).closest<SVGElement>("[data-creature]");
    const resting = anchor && pointerType !== "touch" && !buttons;
    hovered = resting ? { id: anchor.dataset.creature!, anchor } : undefined;
  }
</script>

<Viewport
  {camera}
  {look}
  glides
  buttons={screen.role === "watcher" ? "none" : "column"}
  role="group"
  {onpointerover}
  onpointerdown={() => (hovered = undefined)}
  onpointerleave={() => (hovered = undefined)}
>
  <Terrain
    {camera}
    {look}
    {grid}
    rows={map.rows}
    evac={map.evac}
    plan={{ picture: map.plan.picture }}
    parts={map.picture_parts}
  />
  {#if (map.plan.picture || map.picture_parts.length) && screen.aim.action}
    <path class="dusk" d={grid.edge} />
  {/if}
  <Zones zones={map.zones} />
  <Fog {map} />
  <WaveTokens />
  <TriggerAreas />
  <Walls plan={map.plan} {...grid.extent} />
  <GridLabels />
  {#if screen.aim.action?.takes === "square"}<SquarePicker {camera} />{/if}
  {#if walking.walker}<WalkingGround {camera} walker={walking.walker} />{/if}
  {#if preview}<PreviewMarks {preview} />{/if}
  <Tokens {map} {camera} />
  <DoorButtons />
  <Pins />
  <Shots />
  <MapImpacts />
  {#if screen.table.live.connected}<PingLayer {camera} />{/if}

  {#snippet overlay()}
    <PinCard />
    {#if hovered && !screen.aim.action}
      {const creature = $derived(screen.view.combatants[hovered.id])}
      {#if creature}{#key hovered.id}<TokenTip {creature} anchor={hovered.anchor} />{/key}{/if}
    {/if}
  {/snippet}
  {#snippet tools()}
    {#if screen.table.live.connected}<PingTools />{/if}
    {#if screen.view.gm}<ImprovisingTools gm={screen.view.gm} compact />{/if}
    <Legend {map} />
  {/snippet}
</Viewport>

<style>
  /* The marks of aiming would be lost on a bright picture. */
  .dusk {
    fill: var(--void);
    fill-opacity: 0.5;
  }
</style>
