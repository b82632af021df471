<!-- @component Areas that last, each in the colour of the team that made it. -->
<script lang="ts">
  import type { MapView } from "../../api/types";
  import { teamLook } from "../../creature/teams";
  import { getScreen } from "../../fight/screen.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { area, border, place, SIDE } from "../squares";

  const { zones }: { zones: MapView["zones"] } = $props();
  const screen = getScreen();
</script>

{#each zones as { label, icon, team, squares }}
  {const places = $derived(
    squares.map(place).toSorted((a, b) => a.row - b.row || a.column - b.column),
  )}
  {#if places[0]}
    <g role="img" aria-label={label} style:color={teamLook(screen.view, team).colour}>
      <path class="ground" d={area(places)} />
      <path class="edge" d={border(places)} />
      <g transform="translate({places[0].column * SIDE + 4} {places[0].row * SIDE + 4})">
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
    opacity: 0.14;
  }

  .edge {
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
