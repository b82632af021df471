<!-- @component The ground. Each kind of square is a few long paths, so a large map stays light. -->
<script lang="ts">
  import type { PicturePart, Plan } from "../../api/maps";
  import MapPicture from "./MapPicture.svelte";
  import Walls from "./Walls.svelte";
  import type { Grid } from "../cells/grid";
  import { placesWith, SIDE, type Place } from "../cells/places";

  const PLAIN = { "~": "rubble", "1": "cover-1", "2": "cover-2", "3": "cover-3" };
  const IN_WALLS = { g: "glass", "+": "shut", "/": "open" };

  const props: {
    grid: Grid;
    rows: string[];
    evac: string[];
    plan?: Plan | null;
    parts?: PicturePart[];
  } = $props();
  const { grid } = $derived(props);
  const pictured = $derived(!!(props.plan?.picture || props.parts?.length));
  // Every view brings new rows. As one string, they count as changed only when they are.
  const drawing = $derived(props.rows.join("\n"));
  const rows = $derived(drawing.split("\n"));
  const walls = $derived(grid.outlineOf(rows, "#"));

  /** Glass and doors lie along the wall that they are set in. */
  function runsDown({ column, row }: Place) {
    const solid = (across: number, down: number) =>
      Number("#g+/".includes(rows[row + down]?.[column + across] ?? "."));
    return solid(0, -1) + solid(0, 1) > solid(-1, 0) + solid(1, 0);
  }
</script>

{#snippet fill(tile: string, places: Place[])}
  <path d={grid.outline(places)} fill="url(#tile-{tile})" />
{/snippet}

<g aria-hidden="true">
  <path
    class="floor"
    d={grid.outlineOf(rows, ".#123gs~+/?")}
    fill={pictured ? "var(--floor)" : "url(#tile-floor)"}
  />
  {#if pictured}
    <MapPicture picture={props.plan?.picture} parts={props.parts} {grid} />
    <!-- What is painted is drawn for a dark floor, and would be lost on a bright picture. -->
    <path class="wash" d={grid.outlineOf(rows, "~sg/")} />
  {/if}
  <path class="evac" d={grid.outline(props.evac)} fill="url(#tile-evac)" />

  {#each Object.entries(PLAIN) as [sign, tile] (sign)}
    {@render fill(tile, placesWith(rows, sign))}
  {/each}
  {#each Object.entries(IN_WALLS) as [sign, tile] (sign)}
    {const places = $derived(placesWith(rows, sign))}
    {@render fill(`${tile}-down`, places.filter(runsDown))}
    {@render fill(
      `${tile}-across`,
      places.filter((one) => !runsDown(one)),
    )}
  {/each}

  <path class="shade" d={walls} />
  <path class="edge" d={walls} fill="url(#tile-wall)" fill-opacity={pictured ? 0.6 : 1} />

  {#if props.plan}<Walls plan={props.plan} {...grid.extent} />{/if}

  {#each placesWith(rows, "s") as at}
    <use href="#smoke" x={grid.centre(at).x - SIDE / 2} y={grid.centre(at).y - SIDE / 2} />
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

  .shade {
    fill: none;
    stroke: var(--void);
    stroke-linecap: square;
    stroke-width: 8;
    opacity: 0.4;
  }

  .edge {
    stroke: var(--wall-edge);
    stroke-linecap: square;
    stroke-width: 1.5;
  }

  .evac {
    stroke: var(--good);
    stroke-dasharray: 6 4;
    stroke-width: 2;
  }
</style>
