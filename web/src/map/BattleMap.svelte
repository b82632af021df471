<script lang="ts">
  import { untrack } from "svelte";
  import type { MapView } from "../api/shapes";
  import { getDesk } from "../fight/desk.svelte";
  import ImprovisingTools from "../gm/ImprovisingTools.svelte";
  import Marks from "../talk/Marks.svelte";
  import MarkTools from "../talk/MarkTools.svelte";
  import Barriers from "./Barriers.svelte";
  import { Camera } from "./camera.svelte";
  import Fog from "./Fog.svelte";
  import Legend from "./Legend.svelte";
  import PreviewMarks from "./PreviewMarks.svelte";
  import Rulers from "./Rulers.svelte";
  import Shots from "./Shots.svelte";
  import SquarePicker from "./SquarePicker.svelte";
  import { centre, explored, place, SIDE } from "./squares";
  import Terrain from "./Terrain.svelte";
  import Tokens from "./Tokens.svelte";
  import TokenTip from "./TokenTip.svelte";
  import Viewport from "./Viewport.svelte";
  import Zones from "./Zones.svelte";

  const { map }: { map: MapView } = $props();
  const desk = getDesk();
  const camera = untrack(() => new Camera(map.width * SIDE, map.height * SIDE));

  // Under the fog, a player's screen is not spent on the dark.
  $effect(() => {
    const box = explored(map.rows, map.evac.map(place));
    if (box) untrack(() => camera.confine(...box));
  });

  // Whoever is acting, and their targets. As a string, it changes only when they do.
  const subject = $derived.by(() => {
    const { action, targets } = desk.aim;
    const struck = desk.table.news.flatMap(({ kind, target }) => (kind === "attack" ? target : []));
    const ids = [...desk.subjects, ...(action ? targets : struck)];
    return ids.flatMap((id) => desk.view.combatants[id ?? ""]?.at ?? []).join(" ");
  });
  $effect(() => {
    const points = subject.split(" ").flatMap((square) => (square ? centre(square) : []));
    untrack(() => camera.follow(points));
  });

  let hovered = $state.raw<{ id: string; anchor: Element }>();

  function onpointerover({ target, pointerType, buttons }: PointerEvent) {
    const anchor = (target as Element).closest<SVGElement>("[data-creature]");
    const resting = anchor && pointerType !== "touch" && !buttons;
    hovered = resting ? { id: anchor.dataset.creature!, anchor } : undefined;
  }
</script>

<Viewport
  {camera}
  glides
  buttons={desk.role === "watcher" ? "none" : "column"}
  role="group"
  {onpointerover}
  onpointerdown={() => (hovered = undefined)}
  onpointerleave={() => (hovered = undefined)}
>
  <Terrain
    rows={map.rows}
    evac={map.evac}
    plan={{ picture: map.plan.picture }}
    parts={map.picture_parts}
  />
  {#if (map.plan.picture || map.picture_parts.length) && desk.aim.action}
    <rect class="dusk" width={map.width * SIDE} height={map.height * SIDE} />
  {/if}
  <Zones zones={map.zones} />
  <Fog {map} />
  <Barriers plan={map.plan} />
  <Rulers width={map.width} height={map.height} />
  {#if desk.aim.action?.takes === "square"}<SquarePicker {map} {camera} />{/if}
  {#if desk.aim.preview}<PreviewMarks preview={desk.aim.preview} />{/if}
  <Tokens {map} {camera} />
  <Shots />
  {#if desk.table.live.connected}<Marks {map} {camera} />{/if}

  {#snippet overlay()}
    {#if hovered && !desk.aim.action}
      {const creature = $derived(desk.view.combatants[hovered.id])}
      {#if creature}{#key hovered.id}<TokenTip {creature} anchor={hovered.anchor} />{/key}{/if}
    {/if}
  {/snippet}
  {#snippet tools()}
    {#if desk.table.live.connected}<MarkTools />{/if}
    {#if desk.view.gm}<ImprovisingTools gm={desk.view.gm} compact />{/if}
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
