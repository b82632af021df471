<!-- @component Chooses the shape of a map's cells. -->
<script lang="ts">
  import { TILINGS, type CellShape } from "./grid";

  const { shape, onchange }: { shape: CellShape; onchange: (shape: CellShape) => void } = $props();
</script>

<label class="row">
  <span class="grow">Shape of the cells</span>
  <select bind:value={() => shape, onchange}>
    {#each Object.entries(TILINGS) as [id, { name }] (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
