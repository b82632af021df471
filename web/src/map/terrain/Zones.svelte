<!-- @component Areas that last, each in the colour of the team that made it. -->
<script lang="ts">
  import type { MapView } from "../../api/types";
  import { teamLook } from "../../creature/teams";
  import { getScreen } from "../../fight/screen.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { getGrid } from "../cells/grid";
  import { inReadingOrder } from "../cells/places";

  const { zones }: { zones: MapView["zones"] } = $props();
  const screen = getScreen();
  const grid = getGrid();
</script>

{#each zones as { label, icon, team, squares }}
  {const places = $derived(inReadingOrder(squares))}
  {#if places[0]}
    {const { x, y } = $derived(grid.centre(places[0]))}
    <g role="img" aria-label={label} style:color={teamLook(screen.view, team).colour}>
      <path class="ground" d={grid.outline(places)} />
      <g transform="translate({x - 16} {y - 16})">
        <Icon word={icon} size={12} />
        <text x="15" y="10">{label}</text>
      </g>
    </g>
  {/if}
{/each}

<style>
  g {
    pointer-events: none;
  }

  .ground {
    fill: currentColor;
    fill-opacity: 0.14;
    stroke: currentColor;
    stroke-dasharray: 6 4;
    stroke-width: 2;
  }

  text {
    fill: currentColor;
    font: 600 11px var(--display);
    paint-order: stroke;
    stroke: var(--void);
    stroke-linejoin: round;
    stroke-width: 3;
  }
</style>
