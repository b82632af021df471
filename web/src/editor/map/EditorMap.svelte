<!-- @component The map, to be painted on and stood on. -->
<script lang="ts">
  import { flushSync, untrack } from "svelte";
  import { Camera } from "../../map/camera.svelte";
  import GridLabels from "../../map/terrain/GridLabels.svelte";
  import { area, ARROWS, centre, placeAt, SIDE, squareName } from "../../map/squares";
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
  import { corner } from "./walls";
  import EditorTokens from "../creatures/EditorTokens.svelte";
  import { coversSquares, isBrush } from "./tools";

  /** On a larger map, a stroke is only shaded until it ends, since redrawing would lag. */
  const REDRAWN_UP_TO = 5000;

  const { width, height }: { width: number; height: number } = $props();
  const editing = getEditing();
  const camera = untrack(() => new Camera(width * SIDE, height * SIDE));
  const gesture = untrack(() => new Gesture(editing, { width, height }));

  const { tool } = $derived(editing);
  const { cursor, trail, ghost } = $derived(gesture);
  const shaded = $derived(width * height > REDRAWN_UP_TO && coversSquares(tool));
  const draft = $derived({ ...editing.draft, ...(!shaded && gesture.changes) });
  const { map, evac, entry } = $derived(draft);
  const rows = $derived(rowsOf(map!));
  let nearest = $state.raw<number[]>();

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

  function point(event: MouseEvent) {
    gesture.move(camera.under(event));
    nearest = corner(camera.under(event));
  }

  function place(event: MouseEvent) {
    event.preventDefault();
    point(event);
    if (event.type === "drop" && tool.kind === "spot") gesture.dab();
    else if (gesture.place() && !narrow.current) editing.panel = "creatures";
  }

  function onkeydown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (step) {
      const { column, row } = cursor ?? { column: -step[0], row: -step[1] };
      const to = gesture.pointAt({ column: column + step[0], row: row + step[1] });
      gesture.move(to);
      camera.reveal(to);
      nearest = corner(to);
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
  buttons="row"
  role="application"
  aria-describedby="map-keys"
  tabindex={0}
  {onkeydown}
>
  <GridLabels {width} {height} />
  <g
    class={{ brushing: isBrush(tool), placing: tool.kind === "place" }}
    role="presentation"
    {onpointerdown}
    onpointermove={(event) => event.isPrimary && point(event)}
    onpointerup={() => gesture.release()}
    onpointercancel={() => gesture.cancel()}
    onpointerleave={() => (gesture.cursor = nearest = undefined)}
    onclick={place}
    ondragover={(event) =>
      ["place", "spot"].includes(tool.kind) && (event.preventDefault(), point(event))}
    ondrop={place}
    {@attach keepPresses}
  >
    <Terrain {rows} evac={squaresIn(evac)} plan={map!} />
    <EntrySquares squares={[...new Set(squaresIn(entry))]} />
    <rect class="glass" x="-10" y="-10" width={width * SIDE + 20} height={height * SIDE + 20} />
    <MapParts {draft} />
    <EditorTokens moving={gesture.held?.piece.id} />
  </g>
  <g class="marks">
    {#if trail && shaded}
      <path class="stroke" d={area(stroke(trail.map(placeAt), editing.shape))} />
    {/if}
    {#if trail && tool.kind === "spot" && tool.block}
      <path class="stroke" d={area(stroke(trail.map(placeAt), "box"))} />
    {/if}
    {#if tool.kind === "line" && nearest}
      <circle cx={nearest[0]! * SIDE} cy={nearest[1]! * SIDE} r="5" fill="var(--amber)" />
    {:else if ghost}
      {const { x, y } = $derived(centre("A1", ghost.size))}
      <g
        class={{ barred: !ghost.fits }}
        transform="translate({x + ghost.at.column * SIDE} {y +
          ghost.at.row * SIDE}) scale({ghost.size})"
      >
        <rect class="cursor" x={-SIDE / 2} y={-SIDE / 2} width={SIDE} height={SIDE} rx="3" />
        {#if ghost.fits}<g opacity="0.75">
            <EditorToken team={ghost.team} icon={ghost.icon} />
          </g>{/if}
      </g>
    {:else if cursor}
      <path class={["cursor", { idle: tool.kind === "select" }]} d={area([cursor])} />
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
