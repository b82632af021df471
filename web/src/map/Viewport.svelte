<!-- @component A map's drawing as a camera sees it, and the buttons that zoom. -->
<script lang="ts">
  import { Maximize, Minus, Plus } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import type { SVGAttributes } from "svelte/elements";
  import type { Camera } from "./camera.svelte";
  import type { Look } from "./looks/look";
  import TerrainPatterns from "./terrain/TerrainPatterns.svelte";

  interface Props extends SVGAttributes<SVGSVGElement> {
    camera: Camera;
    look: Look;
    /** Whether the camera's own moves are animated. */
    glides?: boolean;
    /** How the buttons lie. A phone has them in a row. */
    buttons: "row" | "column" | "none";
    tools?: Snippet;
    overlay: Snippet;
    children: Snippet;
  }
  const { camera, look, glides, buttons, tools, overlay, children, ...attributes }: Props =
    $props();
  const { x, y, k } = $derived(camera.transform);

  const ZOOMS = [
    { name: "Zoom in", Picture: Plus, onclick: () => camera.zoomBy(1.4) },
    { name: "Zoom out", Picture: Minus, onclick: () => camera.zoomBy(1 / 1.4) },
    { name: "Show the whole map", Picture: Maximize, onclick: () => camera.showAll() },
  ];
</script>

<div class="viewport">
  <svg aria-label="Map" {...attributes} {@attach camera.attach}>
    <TerrainPatterns {look} />
    <g
      class={{ gliding: glides && camera.gliding }}
      style:transform="translate({x}px, {y}px) scale({k})"
    >
      {@render children()}
    </g>
  </svg>
  {@render overlay()}
  {#if buttons !== "none"}
    <div class="controls" style:--direction={buttons}>
      {#each ZOOMS as { name, Picture, onclick } (name)}
        <button class="button quiet square" title={name} aria-label={name} data-repeats {onclick}>
          <Picture />
        </button>
      {/each}
      {@render tools?.()}
    </div>
  {/if}
</div>

<style>
  .viewport {
    position: relative;
    flex: 1;
    min-height: 0;
    background: radial-gradient(ellipse, #0e1826, var(--void));
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    outline-offset: -2px;
    cursor: grab;
    text-rendering: geometricPrecision; /* or else every step of a zoom lays the labels out again */
    touch-action: none;
    user-select: none;

    &:not(:focus-visible) {
      outline: none;
    }
  }

  .gliding {
    transition: transform 220ms ease-out;
  }

  .controls {
    --control: 30px;
    position: absolute;
    right: 8px;
    bottom: 8px;
    display: flex;
    flex-direction: var(--direction);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--panel) 90%, transparent);

    @media (width < 900px) {
      bottom: 2px;
      flex-direction: row;
    }
  }
</style>
