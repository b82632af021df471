<!-- @component On the GM's map: the area of each trigger that is armed. -->
<script lang="ts">
  import { Zap } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { area, border, place, SIDE } from "../map/squares";

  const screen = getScreen();
  const armed = $derived(screen.view.gm?.triggers.filter(({ armed }) => armed) ?? []);
</script>

{#each armed as { id, name, sentence, area: squares } (id)}
  {const places = $derived(
    squares.map(place).toSorted((a, b) => a.row - b.row || a.column - b.column),
  )}
  {#if places[0]}
    <g role="img" aria-label="{name}: {sentence}" data-trigger={id}>
      <path class="ground" d={area(places)} />
      <path class="edge" d={border(places)} />
      <g transform="translate({places[0].column * SIDE + 3} {places[0].row * SIDE + 3})">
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
    opacity: 0.1;
  }

  .edge {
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
