<!-- @component What the party does not see. The GM's screen only shades it. -->
<script lang="ts">
  import type { MapView } from "../../api/types";
  import { getScreen } from "../../fight/screen.svelte";
  import { getGrid } from "../cells/grid";

  const { map }: { map: MapView } = $props();
  const screen = getScreen();
  const grid = getGrid();
  // Every view brings new rows. As one string, they count as changed only when they are.
  const drawing = $derived(map.fog?.join("\n") ?? "");
  const rows = $derived(drawing.split("\n"));
</script>

{#if drawing}
  <g class={{ sheer: screen.view.gm }} aria-hidden="true">
    <path data-fog="out of sight" d={grid.outlineOf(rows, "-?")} />
    <path data-fog="unexplored" d={grid.outlineOf(rows, "?")} />
    <!-- The party knows where it has to get to. -->
    <path class="evac" d={grid.outline(map.evac)} />
  </g>
{/if}

<style>
  g {
    fill: var(--void);
    pointer-events: none;
  }

  [data-fog="out of sight"] {
    fill-opacity: 0.6;
  }

  .evac {
    fill: none;
    stroke: var(--good);
    stroke-dasharray: 6 4;
    stroke-width: 2;
  }

  .sheer path {
    fill-opacity: 0.3;
  }
</style>
