<!-- @component Cells of wall, with the glass and the doors that are set in them. -->
<script lang="ts">
  import type { Grid } from "../cells/grid";
  import { patchesWith, type Block } from "../cells/patches";
  import type { Look } from "../looks/look";
  import { fittingPaths, wallPaths } from "./wall-paths";
  import { tile } from "./tiles";

  const {
    grid,
    rows,
    block,
    look,
    sheer,
  }: { grid: Grid; rows: string[]; block: Block; look: Look; sheer: boolean } = $props();
  const { top, face, rim, trim, roughness } = $derived(look.wall);
  const walls = $derived(
    patchesWith(rows, "#", block).map((patch) => wallPaths(grid, rows, patch, roughness)),
  );
  const fitted = (sign: string) =>
    patchesWith(rows, sign, block).map((patch) => fittingPaths(grid, rows, patch));
</script>

<g fill="none" style:--rim={rim}>
  {#each fitted("g") as { spans, posts }}
    <path class="shadow" d={spans} stroke-width="9" />
    <path class="frame" d={spans} />
    <path class="pane" d={spans} />
    <path class="glint" d={spans} />
    <path class="mullions" d={posts} />
  {/each}
  {#each fitted("/") as { spans, posts }}
    <path class="sill" d={spans} />
    <path class="track" d={spans} />
    <path class="jambs" d={posts} />
  {/each}
  {#each fitted("+") as { spans, posts, middles }}
    <path class="shadow" d={spans} stroke-width="15" />
    <path class="door" d={spans} />
    <path class="leaves" d={spans} />
    <path class="join" d={middles} />
    <path class="jambs" d={posts} />
  {/each}
</g>

<g opacity={sheer ? 0.75 : undefined} stroke-linejoin="round">
  {#each walls as { top: d, bulges }}<path class="shadow cast" d={d + bulges} />{/each}
  {#each walls as { top: d, bulges }}
    {#if bulges}<path d={bulges} fill={top} />{/if}
    <path {d} fill={tile(grid, "wall", look)} />
  {/each}
  {#each walls as { faces, trims, rims }}
    <path d={faces} fill={face} />
    <path d={trims} fill="none" {...trim} />
    <path class="rim" d={rims} stroke={rim} />
  {/each}
</g>

<style>
  .shadow {
    stroke: #00000052;
    translate: 3px 5px;
  }

  .cast {
    fill: #00000052;
    stroke: none;
    translate: 5px 7px;
  }

  .rim {
    fill: none;
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  .frame {
    stroke: var(--glass);
    stroke-width: 11;
  }

  .pane {
    stroke: color-mix(in srgb, var(--glass) 32%, var(--void));
    stroke-width: 8.5;
  }

  .glint {
    stroke: var(--glass);
    stroke-dasharray: 0 9 9 3 3 16;
    stroke-width: 1.5;
  }

  .mullions {
    stroke: var(--rim);
    stroke-dasharray: 1.5 9;
    stroke-width: 13;
  }

  .sill {
    stroke: #0006;
    stroke-width: 14;
  }

  .track {
    stroke: var(--door);
    stroke-dasharray: 2 4;
    stroke-width: 2;
  }

  .door {
    stroke: var(--door);
    stroke-width: 17;
  }

  .leaves {
    stroke: color-mix(in srgb, var(--door) 55%, var(--void));
    stroke-width: 14;
  }

  .join {
    stroke: var(--void);
    stroke-width: 17;
  }

  .jambs {
    stroke: color-mix(in srgb, var(--door) 70%, var(--text));
    stroke-width: 22;
  }
</style>
