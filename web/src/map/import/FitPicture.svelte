<!-- @component A picture under a grid, on which cells are marked by dragging or by pressing. -->
<script lang="ts">
  import { Picture } from "../../api/pictures.svelte";
  import { Grid } from "../cells/grid";
  import { apart, SIDE, type Point } from "../cells/places";
  import type { Fitted, Pixels } from "./fitting";

  interface Props {
    pixels: Pixels;
    /** None while it is of no use. */
    fitted?: Fitted;
    /** The cells that a drag marks. */
    block: Grid;
    marks: Point[];
    close: boolean;
    ondrag: (from: Point, to: Point) => void;
    onpress: (at: Point) => void;
  }
  const { pixels, fitted, block, marks, close, ondrag, onpress }: Props = $props();
  const { width, height } = $derived(pixels);
  const image = new Picture(() => pixels.id);
  const id = $props.id();

  const STILL_WITHIN = 6; // points on the screen
  let box = $state<{ from: Point; to: Point; pressed: Point; dragged: boolean }>();

  const cellsOf = (columns: number, rows: number) =>
    Array.from({ length: columns * rows }, (_, n) => ({
      column: n % columns,
      row: Math.floor(n / columns),
    }));

  const traced = $derived(block.each(cellsOf(block.width, block.height)));

  function intoBox(from: Point, to: Point) {
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const corner = `translate(${Math.min(from.x, to.x)} ${Math.min(from.y, to.y)})`;
    return `${corner} scale(${across / block.extent.width} ${down / block.extent.height})`;
  }

  /** From the grid's own units to the picture's pixels. */
  function ontoPicture({ picture }: Fitted) {
    const scale = `scale(${width / picture.width / SIDE} ${height / picture.height / SIDE})`;
    return `${scale} translate(${-picture.left * SIDE} ${-picture.top * SIDE})`;
  }

  function under({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const toPicture = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return { x, y };
  }

  function start(event: PointerEvent) {
    if (event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    box = {
      from: under(event),
      to: under(event),
      pressed: { x: event.x, y: event.y },
      dragged: false,
    };
  }

  function move(event: PointerEvent) {
    if (!box) return;
    box.to = under(event);
    box.dragged ||= apart(event, box.pressed) > STILL_WITHIN;
  }

  function finish() {
    if (box?.dragged) ondrag(box.from, box.to);
    else if (box) onpress(box.from);
    box = undefined;
  }
</script>

<!-- A few rows are drawn once, and repeated. -->
{#snippet lines(map: Fitted)}
  {const grid = $derived(new Grid(map))}
  {const { period } = $derived(grid.tiling)}
  <g transform={ontoPicture(map)}>
    <defs>
      {#each { length: period }, row}
        <path id="{id}-{row}" d={grid.each(cellsOf(grid.width, 1).map((at) => ({ ...at, row })))} />
      {/each}
    </defs>
    {#each ["under", "lines"] as layer}
      <g class={layer}>
        {#each { length: grid.height }, row}
          <use href="#{id}-{row % period}" y={(row - (row % period)) * grid.pitch.y} />
        {/each}
      </g>
    {/each}
  </g>
{/snippet}

{#if image.url}
  <svg
    class={{ close }}
    role="img"
    aria-label="The picture under the grid"
    viewBox="0 0 {width} {height}"
    onpointerdown={start}
    onpointermove={move}
    onpointerup={finish}
    onpointercancel={() => (box = undefined)}
  >
    <image href={image.url} {width} {height} />
    {#if box?.dragged}
      {const { from, to } = $derived(box)}
      <path class="box" d="M{from.x} {from.y}H{to.x}V{to.y}H{from.x}z" />
      <g transform={intoBox(from, to)}>
        {#each ["under", "block"] as layer}<path class={layer} d={traced} />{/each}
      </g>
    {:else if fitted}
      {@render lines(fitted)}
    {/if}
    {#each marks as { x, y }}
      <path class="mark rim" d="M{x} {y}h0" /><path class="mark" d="M{x} {y}h0" />
    {/each}
  </svg>
{:else}
  <p class="muted">{image.problem ?? "Fetching the picture…"}</p>
{/if}

<style>
  p {
    padding: 16px;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    cursor: crosshair;
    fill: none;
    touch-action: none;
    user-select: none;
  }

  .close {
    width: max(300%, 1600px);
    height: auto;
    touch-action: auto;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .lines {
    stroke: var(--info);
  }

  .under {
    stroke: #0004;
    stroke-width: 2.5;
  }

  path.under {
    stroke: #000a;
    stroke-width: 4;
  }

  .box {
    fill: var(--amber-glow);
    stroke: var(--amber);
  }

  .block {
    stroke: var(--amber);
    stroke-width: 2;
  }

  .mark {
    stroke: var(--amber);
    stroke-linecap: round;
    stroke-width: 8;
  }

  .rim {
    stroke: var(--void);
    stroke-width: 12;
  }
</style>
