<!-- @component What is landing on the map's tokens, objects and ground. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import { getGrid } from "../map/cells/grid";
  import ImpactMark from "./ImpactMark.svelte";
  import { Landing } from "./landing.svelte";

  const MOST_IN_AN_AREA = 40;
  const SPREAD_MS = 250;

  const screen = getScreen();
  const grid = getGrid();
  const landing = new Landing(screen.table);

  /** Spread evenly over them, in the same order. */
  const some = (squares: string[]) =>
    squares.filter((_, i) => i % Math.ceil(squares.length / MOST_IN_AN_AREA) === 0);
</script>

<g aria-hidden="true" pointer-events="none">
  {#each landing.marks as mark (mark)}
    {const { look, on, area } = $derived(mark)}
    {const at = $derived(screen.named(on)?.at)}
    {#if area.length}
      <path data-impact-area={look} style:color="var(--{look})" d={grid.outline(area)} />
      {#each some(area) as square, i}
        {const { x, y } = $derived(grid.centre(square))}
        <g
          transform="translate({x} {y}) scale(0.42)"
          style:--delay="{(SPREAD_MS * i) / some(area).length}ms"
        >
          <ImpactMark {look} bare />
        </g>
      {/each}
    {:else if at}
      {const size = $derived(screen.view.combatants[on!]?.size ?? 1)}
      {const { x, y } = $derived(grid.centre(at, size))}
      <g transform="translate({x} {y}) scale({grid.body(size).scale})"><ImpactMark {look} /></g>
    {/if}
  {/each}
</g>

<style>
  path {
    animation: wash 1400ms both;
    fill: currentColor;
    fill-opacity: 0.22;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  @keyframes wash {
    from,
    to {
      opacity: 0;
    }

    12%,
    65% {
      opacity: 1;
    }
  }
</style>
