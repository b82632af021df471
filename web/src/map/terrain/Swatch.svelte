<!-- @component One cell, drawn as the map on the page draws it. -->
<script lang="ts">
  import { Grid, type CellShape } from "../cells/grid";
  import Terrain from "./Terrain.svelte";

  const { shape, sign, evac }: { shape: CellShape; sign: string; evac?: boolean } = $props();
  const grid = $derived(new Grid({ width: 1, height: 1, shape }));
</script>

<Terrain {grid} rows={[sign]} evac={evac ? ["A1"] : []} />
