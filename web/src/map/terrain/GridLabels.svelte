<!-- @component The letters and numbers that name the squares. -->
<script lang="ts">
  import { columnName, SIDE } from "../squares";

  const { width, height }: { width: number; height: number } = $props();
</script>

<g aria-hidden="true">
  {#each { length: width }, column}<text x={(column + 0.5) * SIDE} y="-8">
      {columnName(column)}
    </text>{/each}
  {#each { length: height }, row}<text x="-14" y={(row + 0.5) * SIDE + 4}>{row + 1}</text>{/each}
</g>

<style>
  g {
    fill: var(--faint);
    font: 500 12px var(--display);
    text-anchor: middle;
  }
</style>
