<script lang="ts">
  import { Info } from "@lucide/svelte";
  import type { MapView } from "../../api/types";
  import { teamLook } from "../../creature/teams";
  import { getScreen } from "../../fight/screen.svelte";
  import Popover from "../../ui/Popover.svelte";
  import { lookOf } from "../looks/looks";
  import Walls from "./Walls.svelte";
  import Swatch from "./Swatch.svelte";
  import { getGrid } from "../cells/grid";

  const { map }: { map: MapView } = $props();
  const screen = getScreen();
  const grid = getGrid();

  const BARRIERS = [
    ["walls", "Wall"],
    ["windows", "Window"],
    ["doors", "Closed door"],
    ["open_doors", "Open door"],
  ] as const;
  const barriers = $derived(BARRIERS.filter(([kind]) => map.plan[kind]?.length));
  // A drawn map has few kinds of square, and its own walls and doors.
  const squares = $derived(
    Object.entries(map.legend).filter(
      ([sign]) => !barriers.length || map.rows.some((row) => row.includes(sign)),
    ),
  );
</script>

{#snippet entry(name: string, sign: string, evac = false)}
  <li class="row">
    <svg viewBox="0 0 40 40"><Swatch look={lookOf(map)} shape={grid.shape} {sign} {evac} /></svg>
    {name}
  </li>
{/snippet}

<Popover class="button quiet square" title="Legend" aria-label="Legend" placement="left-end">
  {#snippet button()}<Info />{/snippet}
  <ul>
    {#each squares as [sign, name] (sign)}{@render entry(name, sign)}{/each}
    {#each barriers as [kind, name] (kind)}
      <li class="row">
        <svg viewBox="0 0 40 40">
          <Walls plan={{ [kind]: [[0.1, 0.5, 0.9, 0.5]] }} width={40} height={40} />
        </svg>
        {name}
      </li>
    {/each}
    {#if map.evac.length}{@render entry("Evac zone", ".", true)}{/if}
    {#each screen.view.teams as { id, name } (id)}
      {const { shape, colour } = $derived(teamLook(screen.view, id))}
      <li class="row">
        <svg viewBox="-22 -22 44 44">
          <path d={shape} fill="none" stroke={colour} stroke-width="2.5" />
        </svg>
        {name}
      </li>
    {/each}
  </ul>
</Popover>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 14px;
    font-size: 12px;
    line-height: 1.2;
  }

  svg {
    width: 28px;
    height: 28px;
  }
</style>
