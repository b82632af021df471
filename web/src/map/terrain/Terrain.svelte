<!-- @component The ground. Each kind of cell is a few long paths, so a large map stays light. -->
<script lang="ts">
  import type { PicturePart, Plan } from "../../api/prep/maps";
  import type { Camera } from "../camera.svelte";
  import type { Grid } from "../cells/grid";
  import { patchesRound, patchesWith } from "../cells/patches";
  import { place } from "../cells/places";
  import { Chance } from "../looks/chance";
  import type { Look } from "../looks/look";
  import MapPicture from "./MapPicture.svelte";
  import Overview from "./Overview.svelte";
  import PaintedWalls from "./PaintedWalls.svelte";
  import Walls from "./Walls.svelte";
  import { tile } from "./tiles";

  const MOST_IN_DETAIL = 128 * 96;
  const TILES = { "~": "difficult", "1": "cover-1", "2": "cover-2", "3": "cover-3" };

  interface Props {
    grid: Grid;
    /** Only what it shows is drawn. Without one, only the first cells are. */
    camera?: Camera;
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

  // As numbers, these change only when the camera comes to another patch.
  const { left, top, right, bottom } = $derived.by(() => {
    const [first = place("A1"), last = first] =
      props.camera?.sight.map((corner) => grid.placeAt(corner)) ?? [];
    return patchesRound(first, last);
  });
  const block = $derived({ left, top, right, bottom });
  const far = $derived((right - left) * (bottom - top) > MOST_IN_DETAIL);
</script>

<g aria-hidden="true">
  <path
    class="floor"
    data-shape={grid.shape}
    data-look={look.name}
    d={grid.edge}
    fill={pictured ? "var(--floor)" : far ? look.ground : tile(grid, "floor", look)}
  />
  {#if pictured}
    <MapPicture picture={props.plan?.picture} parts={props.parts} {grid} />
  {/if}
  <path class="evac" d={grid.outline(props.evac)} fill={tile(grid, "evac")} />

  {#if far}<Overview {grid} {rows} {look} />{:else}
    {#if pictured}
      <!-- What is painted is drawn for a dark floor, and would be lost on a bright picture. -->
      {#each patchesWith(rows, "~sg/", block) as patch}<path
          class="wash"
          d={grid.outline(patch)}
        />{/each}
    {/if}
    {#each Object.entries(TILES) as [sign, kind] (sign)}
      {#each patchesWith(rows, sign, block) as patch}
        <path d={grid.each(patch)} fill={tile(grid, kind, look)} />
      {/each}
    {/each}
    <PaintedWalls {block} {grid} {rows} {look} sheer={pictured} />
    {#each patchesWith(rows, "s", block).flat() as at}
      {const { x, y } = $derived(grid.centre(at))}
      <use href="#smoke" transform="translate({x} {y}) rotate({new Chance(at).about(25)})" />
    {/each}
  {/if}
  {#if props.plan}<Walls plan={props.plan} {...grid.extent} />{/if}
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
