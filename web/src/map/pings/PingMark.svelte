<!-- @component A square that is pointed at, or a line to it. It is one size at any zoom. -->
<script lang="ts">
  import type { Camera } from "../camera.svelte";
  import { getGrid } from "../cells/grid";

  interface Props {
    start: string | null;
    end: string;
    label: (string | null)[];
    camera: Camera;
    shared?: boolean;
  }
  const { start, end, label, camera, shared = false }: Props = $props();
  const grid = getGrid();
  const from = $derived(start && grid.centre(start));
  const to = $derived(grid.centre(end));
  const scale = $derived(1 / camera.transform.k);
</script>

<g class={{ shared }} data-mark={end}>
  {#if from}
    <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke-width={3 * scale} />
    <circle class="end" cx={from.x} cy={from.y} r={5 * scale} />
  {/if}
  <g transform="translate({to.x} {to.y}) scale({scale})">
    <circle class="end" r="5" />
    {#if shared}<circle class="ring" r="16" /><circle class="ring ripple" r="40" />{/if}
    <text class="figure" y={shared ? -24 : -14}>{label.filter(Boolean).join(" · ")}</text>
  </g>
</g>

<style>
  g {
    color: var(--text);
    pointer-events: none;
  }

  .shared,
  .shared g {
    color: var(--rare);
  }

  line {
    stroke: currentColor;
    stroke-linecap: round;
  }

  .end {
    fill: currentColor;
  }

  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
  }

  .ripple {
    opacity: 0;
    animation: ripple 1s ease-out infinite;
  }

  text {
    fill: currentColor;
    font-size: 15px;
    paint-order: stroke;
    stroke: var(--void);
    stroke-linejoin: round;
    stroke-width: 5;
    text-anchor: middle;
  }

  @keyframes ripple {
    from {
      opacity: 1;
      scale: 0.3;
    }
  }
</style>
