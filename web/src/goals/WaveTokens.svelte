<!-- @component For the GM: faint tokens where reinforcements will come in, with their round. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import { getGrid } from "../map/cells/grid";
  import { standAt } from "../map/tokens/walk";
  import LateShape from "./LateShape.svelte";
  import { when } from "./waves";

  const screen = getScreen();
  const grid = getGrid();
  const { gm } = $derived(screen.view);
</script>

{#if gm}
  {#each gm.waves.toReversed() as wave}
    {#each wave.members as { id, name, icon, size, at } (id)}
      {#if at}
        <g
          role="img"
          aria-label="{name}, to arrive at {at}: {when(wave).toLowerCase()}"
          style:translate={standAt(grid, at, size)}
          style:scale={grid.body(size).scale}
        >
          <LateShape {gm} team={wave.team} {icon} />
          {#if wave.round}<text x="19" y="18">R{wave.round}</text>{/if}
        </g>
      {/if}
    {/each}
  {/each}
{/if}

<style>
  g {
    opacity: 0.6;
    pointer-events: none;
  }

  text {
    fill: var(--text);
    stroke: var(--void);
    stroke-width: 3;
    font: 700 10px var(--display);
    paint-order: stroke;
    text-anchor: end;
  }
</style>
