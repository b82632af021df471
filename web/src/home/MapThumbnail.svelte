<!-- @component An encounter's map in miniature, with a dot where each creature starts. -->
<script lang="ts">
  import type { MapTable } from "../api/prep/maps";
  import type { Encounter } from "../api/types";
  import { Grid } from "../map/cells/grid";
  import { SIDE } from "../map/cells/places";
  import { lookOf } from "../map/looks/looks";

  const FILLS = { "123": "cover-edge", g: "glass", "+": "door", "s~": "line-strong" };

  interface Drawn {
    map?: MapTable;
    party?: string;
    combatants?: Record<string, { at?: string; team?: string }>;
  }
  const { encounter }: { encounter: Encounter } = $props();
  const { map, party, combatants = {} } = $derived(encounter as Drawn);
  const rows = $derived(map?.grid?.trim().split(/\s+/) ?? []);
  const creatures = $derived(Object.values(combatants));
  const ours = $derived(party ?? creatures[0]?.team);
  const runs = $derived([map?.walls, map?.windows, map?.doors].flatMap((each) => each ?? []));
  const lines = $derived(runs.map((run) => `M${run.map((n) => n * SIDE).join(" ")}`).join(""));
  // On a large map, a dot of a creature's own size could not be seen.
  const radius = $derived(Math.max(19, (rows[0]?.length ?? 0) * 0.6, rows.length * 0.9));
  const look = $derived(lookOf(map));
  const grid = $derived(new Grid({ ...map, width: rows[0]?.length ?? 0, height: rows.length }));
</script>

<svg viewBox="0 0 {grid.extent.width} {grid.extent.height}" aria-hidden="true">
  <path
    class="inside"
    fill={look.ground}
    stroke={look.wall.rim}
    d={grid.outlineOf(rows, ".123g+/s~")}
  />
  {#each Object.entries(FILLS) as [signs, colour] (signs)}
    <path d={grid.outlineOf(rows, signs)} fill="var(--{colour})" opacity="0.5" />
  {/each}
  <path d={lines} fill="none" stroke="var(--wall-edge)" vector-effect="non-scaling-stroke" />
  {#each creatures as { at, team }}
    {#if at}
      {const { x, y } = $derived(grid.centre(at))}
      <circle cx={x} cy={y} r={radius} fill="var(--team-{team === ours ? 0 : 1})" />
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .inside {
    paint-order: stroke;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
