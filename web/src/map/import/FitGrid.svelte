<!-- @component Lays a grid over a plain picture, by numbers or by dragging across its squares. -->
<script lang="ts">
  import { ZoomIn } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { LONGEST_SIDE } from "../../api/maps";
  import { Picture } from "../../api/pictures.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { fitted, type Fit, type Pixels } from "./fitting";
  import type { Point } from "../cells/places";

  interface Props {
    pixels: Pixels;
    first: Fit;
    onfit: (result: ReturnType<typeof fitted>) => void;
    onclose: () => void;
  }
  const { pixels, first, onfit, onclose }: Props = $props();
  const { width, height } = $derived(pixels);
  const image = new Picture(() => pixels.id);
  let fit = $state(untrack(() => first));
  let close = $state(false);
  const result = $derived(fitted(pixels, fit));
  const usable = $derived([result.columns, result.rows].every((n) => n >= 1 && n <= LONGEST_SIDE));

  const lines = $derived.by(() => {
    if (!usable) return "";
    const places = (corner: number, length: number) =>
      Array.from(
        { length: Math.ceil(length / fit.side) + 2 },
        (_, n) => (corner % fit.side) + n * fit.side,
      ).filter((place) => place >= 0 && place <= length);
    const down = places(fit.x, width).map((x) => `M${x} 0v${height}`);
    return [...down, ...places(fit.y, height).map((y) => `M0 ${y}h${width}`)].join("");
  });

  // Three squares, since an error in one would be repeated across the whole picture.
  const TRACED = 3;
  let box = $state<{ from: Point; to: Point }>();

  function under({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const toPicture = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return { x, y };
  }

  function start(event: PointerEvent) {
    if (event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    box = { from: under(event), to: under(event) };
  }

  function finish() {
    if (!box) return;
    const { from, to } = box;
    const side = (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / 2 / TRACED;
    if (side > Math.max(width, height) / LONGEST_SIDE) {
      const corner = (axis: keyof Point) => ((from[axis] + to[axis] - TRACED * side) / 2) % side;
      [fit, typing] = [{ side, x: corner("x"), y: corner("y") }, undefined];
    }
    box = undefined;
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
  <p class="muted">
    Say how many squares wide it is or, if it has a grid of its own, drag a box over
    {TRACED} × {TRACED} of its squares.
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <div class={["frame", { close }]} tabindex="0" role="group" aria-label="The picture">
    {#if image.url}
      <svg
        role="img"
        aria-label="The picture under the grid"
        viewBox="0 0 {width} {height}"
        onpointerdown={start}
        onpointermove={(event) => box && (box.to = under(event))}
        onpointerup={finish}
        onpointercancel={() => (box = undefined)}
      >
        <image href={image.url} {width} {height} />
        {#if box}
          {const { from, to } = $derived(box)}
          <path class="box" d="M{from.x} {from.y}H{to.x}V{to.y}H{from.x}z" />
        {:else}
          <path class="under" d={lines} />
          <path d={lines} />
        {/if}
      </svg>
    {:else}
      <p class="muted">{image.problem ?? "Fetching the picture…"}</p>
    {/if}
  </div>
  <div class="fields">
    {@render field("Squares across", width / fit.side, (n) => (fit.side = width / n), 1)}
    {@render field("Squares down", height / fit.side, (n) => (fit.side = height / n), 1)}
    {@render field("Shift right, px", fit.x, (n) => (fit.x = n))}
    {@render field("Shift down, px", fit.y, (n) => (fit.y = n))}
  </div>
  <div class="row wrap">
    <p class={["grow", usable ? "muted" : "bad"]} role="status">
      {result.columns} × {result.rows} squares.
      {#if !usable}A map has from 1 to {LONGEST_SIDE} on a side.{/if}
    </p>
    <button class="button" aria-pressed={close} onclick={() => (close = !close)}>
      <ZoomIn /> Look closer
    </button>
    <button class="button primary" disabled={!usable} onclick={() => onfit(result)}>
      Use this grid
    </button>
  </div>
</Dialog>

<style>
  .frame {
    height: clamp(200px, 100dvh - 340px, 620px);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--void);

    p {
      padding: 16px;
    }
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  .close svg {
    width: 300%;
    height: auto;
    touch-action: auto;
  }

  path {
    fill: none;
    stroke: var(--info);
    vector-effect: non-scaling-stroke;
  }

  .under {
    stroke: #0006;
    stroke-width: 2.5;
  }

  .box {
    fill: var(--amber-glow);
    stroke: var(--amber);
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 8px;
  }

  label {
    gap: 4px;
  }

  .bad {
    color: var(--bad);
  }
</style>
