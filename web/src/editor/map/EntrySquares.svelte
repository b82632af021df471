<!-- @component Where the party comes in, numbered in the order in which it takes the squares. -->
<script lang="ts">
  import type { Grid } from "../../map/cells/grid";

  const { grid, squares }: { grid: Grid; squares: string[] } = $props();
</script>

<g aria-hidden="true" data-entry={squares.join(" ")}>
  <path d={grid.each(squares)} />
  {#each squares as square, n}<text {...grid.centre(square)}>{n + 1}</text>{/each}
</g>

<style>
  g {
    fill: var(--team-0);
    pointer-events: none;
  }

  path {
    fill-opacity: 0.16;
    stroke: var(--team-0);
    stroke-dasharray: 4 4;
  }

  text {
    font: 600 16px var(--display);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
