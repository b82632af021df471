<!-- @component The ground. Each kind of square is a few long paths, so a large map stays light. -->
<script lang="ts">
  import type { PicturePart, Plan } from "../../api/maps";
  import MapPicture from "./MapPicture.svelte";
  import Walls from "./Walls.svelte";
  import { area, border, keysOf, patches, place, placesWith, SIDE, type Place } from "../squares";

  const PLAIN = { "~": "rubble", "1": "cover-1", "2": "cover-2", "3": "cover-3" };
  const IN_WALLS = { g: "glass", "+": "shut", "/": "open" };

  const props: { rows: string[]; evac: string[]; plan?: Plan | null; parts?: PicturePart[] } =
    $props();
  const pictured = $derived(!!(props.plan?.picture || props.parts?.length));
  // Every view brings new rows. As one string, they count as changed only when they are.
  const drawing = $derived(props.rows.join("\n"));
  const rows = $derived(drawing.split("\n"));
  const walls = $derived(placesWith(rows, "#"));
  const edges = $derived.by(() => {
    const inside = keysOf(walls);
    return patches(walls).map((patch) => border(patch, inside));
  });
  const evac = $derived(props.evac.map(place));

  /** Glass and doors lie along the wall that they are set in. */
  function runsDown({ column, row }: Place) {
    const solid = (across: number, down: number) =>
      Number("#g+/".includes(rows[row + down]?.[column + across] ?? "."));
    return solid(0, -1) + solid(0, 1) > solid(-1, 0) + solid(1, 0);
  }
</script>

{#snippet fill(tile: string, places: Place[])}
  {#each patches(places) as patch}<path d={area(patch)} fill="url(#tile-{tile})" />{/each}
{/snippet}

<g aria-hidden="true">
  <rect
    class="floor"
    width={(rows[0]?.length ?? 0) * SIDE}
    height={rows.length * SIDE}
    fill={pictured ? "var(--floor)" : "url(#tile-floor)"}
  />
  {#if pictured}
    <MapPicture
      picture={props.plan?.picture}
      parts={props.parts}
      columns={rows[0]?.length ?? 0}
      rows={rows.length}
    />
    <!-- What is painted is drawn for a dark floor, and would be lost on a bright picture. -->
    {#each patches(placesWith(rows, "~sg/")) as patch}<path class="wash" d={area(patch)} />{/each}
  {/if}
  {@render fill("evac", evac)}
  <path class="evac" d={border(evac)} />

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

  {#each edges as d}<path class="shade" {d} />{/each}
  <g fill-opacity={pictured ? 0.6 : 1}>{@render fill("wall", walls)}</g>
  {#each edges as d}<path class="edge" {d} />{/each}

  {#if props.plan}<Walls plan={props.plan} columns={rows[0]?.length ?? 0} rows={rows.length} />{/if}

  {#each placesWith(rows, "s") as { column, row }}
    <use href="#smoke" x={column * SIDE} y={row * SIDE} />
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
