<!-- @component On the GM's map: the area of each trigger that is armed. -->
<script lang="ts">
  import { Zap } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { getGrid } from "../map/cells/grid";
  import { inReadingOrder } from "../map/cells/places";

  const screen = getScreen();
  const grid = getGrid();
  const armed = $derived(screen.view.gm?.triggers.filter(({ armed }) => armed) ?? []);
</script>

{#each armed as { id, name, sentence, area: squares } (id)}
  {const places = $derived(inReadingOrder(squares))}
  {#if places[0]}
    {const { x, y } = $derived(grid.centre(places[0]))}
    <g role="img" aria-label="{name}: {sentence}" data-trigger={id}>
      <path class="ground" d={grid.outline(places)} />
      <g transform="translate({x - 17} {y - 17})">
        <Zap size={9} />
        <text x="11" y="8">{name}</text>
      </g>
    </g>
  {/if}
{/each}

<style>
  g {
    color: var(--rare);
    pointer-events: none;
  }

  .ground {
    fill: currentColor;
    fill-opacity: 0.1;
    stroke: currentColor;
    stroke-dasharray: 2 4;
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  text {
    fill: currentColor;
    font: 600 9px var(--display);
    paint-order: stroke;
    stroke: var(--void);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
</style>
