<!-- @component A streak for each attack that has just been made. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { getScreen } from "../../fight/screen.svelte";
  import { getGrid } from "../cells/grid";

  const APART_MS = 110;
  const screen = getScreen();
  const grid = getGrid();

  function position(id: string | null) {
    const at = screen.named(id)?.at;
    return at ? grid.centre(at, screen.view.combatants[id ?? ""]?.size) : undefined;
  }

  const shots = $derived(
    prefersReducedMotion.current ? [] : screen.table.news.filter(({ kind }) => kind === "attack"),
  );
</script>

{#each shots as { number, who, target, tone }, i (number)}
  {const [from, to] = $derived([position(who), position(target)])}
  {#if from && to}
    {const wide = $derived(tone === "miss" ? 22 : 0)}
    <g class={tone} data-shot style:--delay="{i * APART_MS}ms">
      <line x1={from.x} y1={from.y} x2={to.x + wide} y2={to.y - wide} pathLength="1" />
      {#if !wide}<circle cx={to.x} cy={to.y} r="24" />{/if}
    </g>
  {/if}
{/each}

<style>
  g {
    fill: none;
    pointer-events: none;
    stroke: var(--info);
    stroke-width: 3.5;
  }

  .critical {
    stroke: var(--rare);
    stroke-width: 5;
  }

  .miss {
    stroke: var(--muted);
    stroke-width: 2;
  }

  line {
    animation: streak 300ms var(--delay) linear;
    opacity: 0;
    stroke-dasharray: 0.35 2;
    stroke-linecap: round;
  }

  circle {
    animation: burst 350ms calc(var(--delay) + 200ms) ease-out;
    opacity: 0;
    transform-box: fill-box;
    transform-origin: center;
  }

  @keyframes streak {
    from {
      opacity: 1;
      stroke-dashoffset: 0.35;
    }

    to {
      opacity: 1;
      stroke-dashoffset: -1;
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.3;
    }
  }
</style>
