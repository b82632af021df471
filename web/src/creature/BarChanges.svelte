<!-- @component What the last command did to a creature's bars, rising from 0,0 as SVG text. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import type { CampaignView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { signed } from "../text/numbers";

  const { id }: { id: string } = $props();
  const { table } = getScreen();

  const points = (view?: CampaignView) =>
    view?.combatants[id]?.bars.reduce((sum, bar) => sum + (bar.exact ? bar.now : NaN), 0) ?? NaN;

  // Bars also come and go when the GM changes what players see, and that harms nobody.
  const barCount = (view?: CampaignView) => view?.combatants[id]?.bars.length;
  const change = $derived(
    barCount(table.view) === barCount(table.before) ? points(table.view) - points(table.before) : 0,
  );
  const missed = $derived(table.news.some(({ target, tone }) => target === id && tone === "miss"));
</script>

{#key table.before}
  {#if !prefersReducedMotion.current && (change || missed)}
    <text class={{ lost: change < 0, gained: change > 0 }}>
      {change ? signed(change) : "Miss"}
    </text>
  {/if}
{/key}

<style>
  text {
    animation: rise 1400ms 150ms ease-out;
    fill: var(--text);
    font: 800 22px var(--display);
    opacity: 0;
    paint-order: stroke;
    pointer-events: none;
    stroke: var(--void);
    stroke-linejoin: round;
    stroke-width: 5;
    text-anchor: middle;
  }

  .lost {
    fill: var(--bad);
  }

  .gained {
    fill: var(--good);
  }

  @keyframes rise {
    10%,
    70% {
      opacity: 1;
    }

    to {
      translate: 0 -34px;
    }
  }
</style>
