<!-- @component The ground. Each kind of cell is a few long paths, so a large map stays light. -->
<script lang="ts">
  import type { PicturePart, Plan } from "../../api/maps";
  import type { Grid } from "../cells/grid";
  import { patchesWith } from "../cells/places";
  import { Chance } from "../looks/chance";
  import type { Look } from "../looks/look";
  import MapPicture from "./MapPicture.svelte";
  import PaintedWalls from "./PaintedWalls.svelte";
  import Walls from "./Walls.svelte";

  const TILES = { "~": "difficult", "1": "cover-1", "2": "cover-2", "3": "cover-3" };

  interface Props {
    grid: Grid;
    look: Look;
    rows: string[];
    evac: string[];
    plan?: Plan | null;
    parts?: PicturePart[];
  }
  const props: Props = $props();
  const { grid, look } = $derived(props);
  const pictured = $derived(!!(props.plan?.picture || props.parts?.length));
  // Every view brings new rows. As one string, they count as changed only when they are.
  const drawing = $derived(props.rows.join("\n"));
  const rows = $derived(drawing.split("\n"));
</script>

<g aria-hidden="true">
  <path
    class="floor"
    data-shape={grid.shape}
    data-look={look.name}
    d={grid.edge}
    fill={pictured ? "var(--floor)" : "url(#tile-floor)"}
  />
  {#if pictured}
    <MapPicture picture={props.plan?.picture} parts={props.parts} {grid} />
    <!-- What is painted is drawn for a dark floor, and would be lost on a bright picture. -->
    {#each patchesWith(rows, "~sg/") as patch}<path class="wash" d={grid.outline(patch)} />{/each}
  {/if}
  <path class="evac" d={grid.outline(props.evac)} fill="url(#tile-evac)" />

  {#each Object.entries(TILES) as [sign, tile] (sign)}
    {#each patchesWith(rows, sign) as patch}
      <path d={grid.each(patch)} fill="url(#tile-{tile})" />
    {/each}
  {/each}
  <PaintedWalls {grid} {rows} {look} sheer={pictured} />
  {#if props.plan}<Walls plan={props.plan} {...grid.extent} />{/if}

  {#each patchesWith(rows, "s").flat() as at}
    {const { x, y } = $derived(grid.centre(at))}
    <use href="#smoke" transform="translate({x} {y}) rotate({new Chance(at).about(25)})" />
  {/each}
</g>

<style>
  .floor {
    stroke: var(--line-strong);
  }

  .wash {
    fill: var(--floor);
    fill-opacity: 0.7;
  }

  .evac {
    stroke: var(--good);
    stroke-dasharray: 6 4;
    stroke-width: 2;
  }
</style>
