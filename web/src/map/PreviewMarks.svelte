<!-- @component A preview on the map: the path, the area, and the line of fire with its cover. -->
<script lang="ts">
  import type { Preview } from "../api/types";
  import { getGrid } from "./cells/grid";
  import type { Point } from "./cells/places";

  const { preview }: { preview: Preview } = $props();
  const grid = getGrid();
  const { line, reason } = $derived(preview);
  const steps = $derived(preview.path.map((square) => grid.centre(square)));
  const through = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");
</script>

<g class={{ refused: reason }}>
  {#if preview.area.length}<path
      class="blast"
      data-preview="area"
      d={grid.outline(preview.area)}
    />{/if}
  {#if steps.length}
    <polyline data-preview="path" points={through(steps)} />
    {#each steps as { x, y }}<circle cx={x} cy={y} r="4" />{/each}
  {/if}
  {#if line}
    <polyline
      data-preview="line"
      class="fire"
      points={through([grid.centre(line.start), grid.centre(line.end)])}
    />
    {#if line.cover_at}<path class="cover" d={grid.each([line.cover_at])} />{/if}
  {/if}
</g>

<style>
  g {
    color: var(--text);
    pointer-events: none;
  }

  .refused {
    color: var(--bad);
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  circle {
    fill: currentColor;
    stroke: var(--void);
    stroke-width: 1.5;
  }

  .fire {
    stroke-dasharray: 9 7;
  }

  .cover {
    fill: color-mix(in srgb, var(--info) 25%, transparent);
    stroke: var(--info);
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .blast {
    fill: var(--bad);
    fill-opacity: 0.25;
    stroke: var(--bad);
    stroke-width: 2;
  }
</style>
