<!-- @component Lays a grid over a picture, by numbers or by marking the cells that are printed on it. -->
<script lang="ts">
  import { ArrowDownRight, ZoomIn } from "@lucide/svelte";
  import { flushSync, untrack } from "svelte";
  import { LONGEST_SIDE } from "../../api/prep/maps";
  import Dialog from "../../ui/Dialog.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { Grid, type CellShape } from "../cells/grid";
  import { apart, SIDE, type Place, type Point } from "../cells/places";
  import ShapeChoice from "../cells/ShapeChoice.svelte";
  import FitPicture from "./FitPicture.svelte";
  import { boxed, cellsBetween, centredOn, fitted, isStretched } from "./fitting";
  import { through, unstretched, type Fit, type Fitted, type Pixels } from "./fitting";

  interface Props {
    pixels: Pixels;
    first: Fit;
    onfit: (result: Fitted) => void;
    onclose: () => void;
  }
  const { pixels, first, onfit, onclose }: Props = $props();
  const size = $derived({ x: pixels.width, y: pixels.height });
  let fit = $state.raw(untrack(() => first));
  let stretched = $state(untrack(() => isStretched(first)));
  const result = $derived(fitted(pixels, fit));
  const usable = $derived([result.width, result.height].every((n) => n >= 1 && n <= LONGEST_SIDE));

  // Three cells, since an error in one would be repeated across the whole picture.
  const TRACED = 3;
  const block = $derived(new Grid({ width: TRACED, height: TRACED, shape: fit.shape }));
  const { noun } = $derived(block.tiling);
  const Noun = $derived(noun[0]!.toUpperCase() + noun.slice(1));

  /** The middles of up to two cells, and how many columns and rows apart they are. */
  let marks = $state.raw<Point[]>([]);
  let between = $state.raw<Place>();

  function use(next: Fit) {
    [fit, marks, between] = [next, [], undefined];
  }

  function ondrag(from: Point, to: Point) {
    const next = boxed(block, from, to, stretched);
    const least = Math.max(size.x, size.y) / LONGEST_SIDE;
    if (Math.min(next.scale.x, next.scale.y) > least) use(next);
    typing = undefined;
  }

  /** A third press moves the nearer mark, and so does one in the same cell. */
  function onpress(at: Point) {
    const [far] = marks.toSorted((a, b) => apart(b, at) - apart(a, at));
    typing = undefined;
    if (far && apart(far, at) > fit.scale.x / 2) {
      marks = [far, at];
      count(cellsBetween(fit, far, at));
    } else [fit, marks, between] = [centredOn(fit, at), [at], undefined];
  }

  function count(cells: Place) {
    [fit, between] = [through(fit, marks[0]!, marks[1]!, cells), cells];
    stretched = isStretched(fit);
  }

  const cellsAlong = (axis: keyof Point) =>
    (size[axis] / fit.scale[axis] / block.pitch[axis]) * SIDE;

  function divide(axis: keyof Point, cells: number) {
    const side = (fit.scale[axis] * cellsAlong(axis)) / cells;
    use({ ...fit, scale: stretched ? { ...fit.scale, [axis]: side } : { x: side, y: side } });
  }

  const shift = (axis: keyof Point, to: number) =>
    use({ ...fit, origin: { ...fit.origin, [axis]: to } });

  function reshape(shape: CellShape) {
    fit = { ...fit, shape };
    stretch(false);
  }

  function stretch(on: boolean) {
    stretched = on;
    if (!on) use(unstretched(fit));
  }

  let close = $state(false);
  let frame = $state<HTMLElement>();

  function showFarCorner() {
    flushSync(() => (close = true));
    frame?.scrollTo(frame.scrollWidth, frame.scrollHeight);
  }

  /** The box that is being typed in keeps what is typed, even while that is no number. */
  let typing = $state.raw<{ label: string; text: string }>();
  const shown = (n: number) => Math.round(n * 100) / 100;
</script>

{#snippet field(label: string, value: number, set: (n: number) => void, least?: number)}
  <label class="stack">
    <span class="caption">{label}</span>
    <input
      type="number"
      step="any"
      min={least}
      value={typing?.label === label ? typing.text : shown(value)}
      oninput={({ currentTarget: { value: text, valueAsNumber: n } }) => {
        typing = { label, text };
        if (n >= (least ?? -Infinity)) set(n);
      }}
      onblur={() => (typing = undefined)}
    />
  </label>
{/snippet}

<Dialog title="Fit a grid to the picture" width={960} {onclose}>
  <div class="row wrap kind">
    <ShapeChoice shape={fit.shape} onchange={reshape} />
    <Switch label="Stretched" on={stretched} onchange={stretch} />
  </div>
  <p class="muted hint" aria-live="polite">
    {#if between}
      If the lines drift between the two marks, correct how many columns and rows apart they are.
    {:else if marks.length}
      Now press the centre of one that is far from it, both across and down.
    {:else}
      Say how many {noun} wide it is. If it has a grid of its own, drag a box over {TRACED} ×
      {TRACED} of its {noun}, then press the centres of two that are far apart.
    {/if}
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <div class="frame" tabindex="0" role="group" aria-label="The picture" bind:this={frame}>
    <FitPicture
      {pixels}
      fitted={usable ? result : undefined}
      {block}
      {marks}
      {close}
      {ondrag}
      {onpress}
    />
  </div>
  <div class="fields">
    {#if between}
      {const cells = $derived(between)}
      {@render field(
        "Columns apart",
        cells.column,
        (n) => count({ ...cells, column: Math.round(n) }),
        0,
      )}
      {@render field("Rows apart", cells.row, (n) => count({ ...cells, row: Math.round(n) }), 0)}
    {:else}
      {@render field(`${Noun} across`, cellsAlong("x"), (n) => divide("x", n), 1)}
      {@render field(`${Noun} down`, cellsAlong("y"), (n) => divide("y", n), 1)}
    {/if}
    {@render field("Shift right, px", fit.origin.x, (n) => shift("x", n))}
    {@render field("Shift down, px", fit.origin.y, (n) => shift("y", n))}
  </div>
  <div class="row wrap">
    <p class={["grow size", usable ? "muted" : "bad"]} role="status">
      {result.width} × {result.height}
      {noun}.
      {#if !usable}A map has from 1 to {LONGEST_SIDE} on a side.{/if}
    </p>
    <button class="button" aria-pressed={close} onclick={() => (close = !close)}>
      <ZoomIn /> Look closer
    </button>
    <button class="button" onclick={showFarCorner}><ArrowDownRight /> Far corner</button>
    <button class="button primary use" disabled={!usable} onclick={() => onfit(result)}>
      Use this grid
    </button>
  </div>
</Dialog>

<style>
  .kind {
    column-gap: 24px;
  }

  /* The picture must not move between two presses. */
  .hint {
    flex: none;
    min-height: 2.8em;

    @media (width < 600px) {
      min-height: 5.6em;
      font-size: 12px;
    }
  }

  .frame {
    flex: none;
    height: clamp(200px, 100dvh - 400px, 620px);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--void);

    @media (width < 600px) {
      height: clamp(200px, 100dvh - 620px, 620px);
    }
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 8px;
  }

  label {
    gap: 4px;
  }

  .size {
    @media (width < 600px) {
      flex-basis: 100%;
    }
  }

  .use {
    @media (width < 600px) {
      flex: 1;
      justify-content: center;
    }
  }

  .bad {
    color: var(--bad);
  }
</style>
