<!-- @component The map, to be painted on and stood on. -->
<script lang="ts">
  import { flushSync, untrack } from "svelte";
  import { Camera } from "../../map/camera.svelte";
  import GridLabels from "../../map/terrain/GridLabels.svelte";
  import { setGrid } from "../../map/cells/grid";
  import { squareName } from "../../map/cells/places";
  import { lookOf } from "../../map/looks/looks";
  import Terrain from "../../map/terrain/Terrain.svelte";
  import Viewport from "../../map/Viewport.svelte";
  import { narrow } from "../../browser/narrow";
  import EditorToken from "../creatures/EditorToken.svelte";
  import { getEditing } from "../editing.svelte";
  import MapParts from "../objects/MapParts.svelte";
  import type { Part } from "../parts.svelte";
  import EntrySquares from "./EntrySquares.svelte";
  import { Gesture } from "./gesture.svelte";
  import { rowsOf, squaresIn, stroke } from "./painting";
  import EditorTokens from "../creatures/EditorTokens.svelte";
  import { coversSquares, isBrush } from "./tools";

  /** On a larger map, a stroke is only shaded until it ends, since redrawing would lag. */
  const REDRAWN_UP_TO = 5000;

  const editing = getEditing();
  const grid = setGrid(untrack(() => editing.grid));
  const camera = new Camera(grid.extent.width, grid.extent.height);
  const gesture = new Gesture(editing, grid);

  const { tool } = $derived(editing);
  const { cursor, corner, trail, ghost } = $derived(gesture);
  const shaded = $derived(grid.width * grid.height > REDRAWN_UP_TO && coversSquares(tool));
  const draft = $derived({ ...editing.draft, ...(!shaded && gesture.changes) });
  const { map, evac, entry } = $derived(draft);
  const look = $derived(lookOf(map!));
  const rows = $derived(rowsOf(map!));
  const passed = $derived(trail?.map((point) => grid.placeAt(point)) ?? []);

  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    if (!event.isPrimary) return gesture.cancel(); // a second finger means a pinch
    if (event.button || event.shiftKey) return;
    // A box that is left may change the id of the very thing that is pressed.
    flushSync(() => document.querySelector<HTMLElement>("input:focus")?.blur());
    const pressed = (event.target as Element).closest<SVGElement>("[data-id], [data-part]");
    const { id, part, key = "" } = pressed?.dataset ?? {};
    const piece = editing.draft.pieces.find((each) => each.id === id);
    gesture.press(
      camera.under(event),
      piece,
      part ? { kind: part as Part["kind"], id: key } : undefined,
    );
    if (gesture.underWay) event.currentTarget.setPointerCapture(event.pointerId);
  }

  const point = (event: MouseEvent) => gesture.move(camera.under(event));

  function place(event: MouseEvent) {
    event.preventDefault();
    point(event);
    if (event.type === "drop" && tool.kind === "spot") gesture.dab();
    else if (gesture.place() && !narrow.current) editing.panel = "creatures";
  }

  function onkeydown(event: KeyboardEvent) {
    const to = gesture.arrowed(event.key);
    if (to) {
      gesture.move(to);
      camera.reveal(to);
    } else if (event.key === "Enter" || event.key === " ") gesture.dab();
    else return event.key === "Escape" && gesture.cancel();
    event.preventDefault();
  }

  /** Keeps from the camera the presses that paint or drag. It listens on the node above. */
  function keepPresses(node: Element) {
    const keep = (event: Event) => gesture.underWay && event.stopPropagation();
    node.addEventListener("mousedown", keep);
    node.addEventListener("touchstart", keep, { passive: true });
  }
</script>

<Viewport
  {camera}
  {look}
  buttons="row"
  role="application"
  aria-describedby="map-keys"
  tabindex={0}
  {onkeydown}
>
  <GridLabels />
  <g
    class={{ brushing: isBrush(tool), placing: tool.kind === "place" }}
    role="presentation"
    {onpointerdown}
    onpointermove={(event) => event.isPrimary && point(event)}
    onpointerup={() => gesture.release()}
    onpointercancel={() => gesture.cancel()}
    onpointerleave={() => (gesture.cursor = gesture.corner = undefined)}
    onclick={place}
    ondragover={(event) =>
      ["place", "spot"].includes(tool.kind) && (event.preventDefault(), point(event))}
    ondrop={place}
    {@attach keepPresses}
  >
    <Terrain {camera} {grid} {look} {rows} evac={squaresIn(evac)} plan={map!} />
    <EntrySquares {grid} squares={[...new Set(squaresIn(entry))]} />
    <rect
      class="glass"
      x="-10"
      y="-10"
      width={grid.extent.width + 20}
      height={grid.extent.height + 20}
    />
    <MapParts {draft} />
    <EditorTokens moving={gesture.held?.piece.id} />
  </g>
  <g class="marks">
    {#if trail && shaded}
      <path class="stroke" d={grid.outline(stroke(grid, passed, editing.shape))} />
    {/if}
    {#if trail && tool.kind === "spot" && tool.block}
      <path class="stroke" d={grid.outline(stroke(grid, passed, "box"))} />
    {/if}
    {#if tool.kind === "line" && corner}
      <circle cx={corner.x} cy={corner.y} r="5" fill="var(--amber)" />
    {:else if ghost}
      {const { x, y } = $derived(grid.centre(ghost.at, ghost.size))}
      {const { outline, scale } = $derived(grid.body(ghost.size))}
      <g class={{ barred: !ghost.fits }} transform="translate({x} {y})">
        <path class="cursor" d={outline} />
        {#if ghost.fits}<g opacity="0.75" transform="scale({scale})">
            <EditorToken team={ghost.team} icon={ghost.icon} />
          </g>{/if}
      </g>
    {:else if cursor}
      <path class={["cursor", { idle: tool.kind === "select" }]} d={grid.each([cursor])} />
    {/if}
  </g>

  {#snippet overlay()}
    <p id="map-keys" hidden>The arrow keys choose a square, and Enter uses the tool on it.</p>
    <p class="square figure" role="status">{cursor ? squareName(cursor) : ""}</p>
  {/snippet}
</Viewport>

<style>
  .glass {
    fill: transparent;
  }

  .brushing {
    cursor: crosshair;
  }

  .placing {
    cursor: copy;
  }

  .marks {
    pointer-events: none;
  }

  .stroke {
    fill: var(--amber);
    opacity: 0.4;
  }

  .cursor {
    fill: var(--amber-wash);
    stroke: var(--amber);
    stroke-width: 2;

    .barred & {
      stroke: var(--bad);
    }

    :global(svg:not(:focus-visible)) &.idle {
      display: none;
    }
  }

  p.square {
    position: absolute;
    bottom: 6px;
    left: 12px;
    color: var(--muted);
    pointer-events: none;
  }
</style>
