<!-- @component A picture that is moved and zoomed behind the outline that its token will have. -->
<script lang="ts">
  import { ZoomIn, ZoomOut } from "@lucide/svelte";
  import { PORTRAIT_SIDE } from "../creature/teams";
  import { CLOSEST, Crop, SIDE } from "./crop.svelte";

  const STEP = 16;
  const CLOSER = 1.15;

  const { picture, shape }: { picture: HTMLCanvasElement; shape: string } = $props();
  const crop = $derived(new Crop(picture));
  const hint = $props.id();
  let canvas: HTMLCanvasElement;

  /** The portrait as it is cropped now, as a `data:` address. */
  export const address = () => canvas.toDataURL("image/webp", 0.95);

  const keys: Record<string, () => void> = {
    ArrowLeft: () => crop.move(-STEP, 0),
    ArrowRight: () => crop.move(STEP, 0),
    ArrowUp: () => crop.move(0, -STEP),
    ArrowDown: () => crop.move(0, STEP),
    "+": () => (crop.scale *= CLOSER),
    "=": () => (crop.scale *= CLOSER),
    "-": () => (crop.scale /= CLOSER),
  };

  function onkeydown(event: KeyboardEvent) {
    if (!keys[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]!();
  }
</script>

<div class="frame">
  <canvas width={SIDE} height={SIDE} bind:this={canvas} {@attach crop.draw}></canvas>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <svg
    viewBox="0 0 {SIDE} {SIDE}"
    role="application"
    tabindex="0"
    aria-label="Crop"
    aria-describedby={hint}
    {onkeydown}
    {@attach crop.follow}
    {@attach (svg: SVGElement) => svg.focus()}
  >
    <g transform="translate({SIDE / 2} {SIDE / 2}) scale({SIDE / PORTRAIT_SIDE})">
      <path class="outside" d="M-20-20h40v40h-40z{shape}" />
      <path class="outline" d={shape} />
    </g>
  </svg>
</div>
<div class="row">
  <ZoomOut color="var(--muted)" />
  <input
    class="grow"
    type="range"
    aria-label="Zoom"
    min="0"
    max={Math.log2(CLOSEST)}
    step="0.05"
    bind:value={() => Math.log2(crop.scale), (doublings) => (crop.scale = 2 ** doublings)}
  />
  <ZoomIn color="var(--muted)" />
</div>
<p id={hint} class="muted">Drag or use the arrow keys to move it. Pinch or scroll to zoom.</p>

<style>
  .frame {
    display: grid;
    flex: none;
    align-self: center;
    justify-self: center;
    width: min(100%, 46dvh);
    background: var(--void);

    > * {
      grid-area: 1 / 1;
      width: 100%;
    }
  }

  svg {
    cursor: grab;
    touch-action: none;
  }

  .outside {
    fill: var(--void);
    fill-opacity: 0.6;
    fill-rule: evenodd;
  }

  .outline {
    fill: none;
    stroke: var(--text);
    stroke-width: 0.15;
  }

  input {
    padding: 0;
    accent-color: var(--amber);
  }
</style>
