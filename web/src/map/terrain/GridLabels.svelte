<!-- @component The letters and numbers that name the squares. -->
<script lang="ts">
  import { getGrid } from "../cells/grid";
  import { columnName } from "../cells/places";

  const grid = getGrid();
</script>

<g aria-hidden="true">
  {#each { length: grid.width }, column}<text x={grid.centre({ column, row: 0 }).x} y="-8">
      {columnName(column)}
    </text>{/each}
  {#each { length: grid.height }, row}<text x="-14" y={grid.centre({ column: 0, row }).y + 4}>
      {row + 1}
    </text>{/each}
</g>

<style>
  g {
    fill: var(--faint);
    font: 500 12px var(--display);
    text-anchor: middle;
  }
</style>
