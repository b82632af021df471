<!-- @component One cell, drawn as the map on the page draws it. It goes inside an SVG. -->
<script lang="ts">
  import { Grid, type CellShape } from "../cells/grid";
  import type { Look } from "../looks/look";
  import Terrain from "./Terrain.svelte";

  const {
    shape,
    look,
    sign,
    evac,
  }: { shape: CellShape; look: Look; sign: string; evac?: boolean } = $props();
  const grid = $derived(new Grid({ width: 1, height: 1, shape }));
</script>

<svg viewBox="0 0 {grid.extent.width} {grid.extent.height}">
  <Terrain {grid} {look} rows={[sign]} evac={evac ? ["A1"] : []} />
</svg>
