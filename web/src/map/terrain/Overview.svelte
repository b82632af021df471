<!-- @component A large map from afar, in flat colours. Its art would be slow, and too small to see. -->
<script lang="ts">
  import type { Grid } from "../cells/grid";
  import { patchesWith } from "../cells/patches";
  import type { Look } from "../looks/look";

  const { grid, rows, look }: { grid: Grid; rows: string[]; look: Look } = $props();
  const fills = $derived({
    "~": "#00000059",
    s: "color-mix(in srgb, var(--smoke) 40%, transparent)",
    "123": "color-mix(in srgb, var(--cover-edge) 55%, var(--void))",
    g: "var(--glass)",
    "+/": "var(--door)",
    "#": look.wall.rim,
  });
</script>

{#each Object.entries(fills) as [signs, fill] (signs)}
  <g {fill}>
    {#each patchesWith(rows, signs) as patch}<path d={grid.outline(patch)} />{/each}
  </g>
{/each}
