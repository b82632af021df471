<script lang="ts">
  import type { BarView } from "../api/types";
  import { figure } from "../text/numbers";
  import { fullness } from "./bars";

  const { bars }: { bars: BarView[] } = $props();
</script>

<span class="bars">
  {#each bars as bar (bar.key)}
    <span class="muted">{bar.label}</span>
    <span class="track">
      <span style:width="{fullness(bar) * 100}%" style:background="var(--{bar.look})"></span>
    </span>
    <span class="figure" data-bar={bar.key}>
      {#if bar.exact}{figure(bar.now)}<small>/{bar.most}</small>{:else}<small>?</small>{/if}
    </span>
  {/each}
</span>

<style>
  .bars {
    display: grid;
    grid-template-columns: minmax(44px, auto) minmax(24px, 1fr) minmax(40px, auto);
    align-content: start;
    align-items: center;
    column-gap: 8px;
    font-size: 11px;
    line-height: 15px;
    white-space: nowrap;
  }

  .track {
    display: flex;
    height: 6px;
    background: var(--line);
    transform: skewX(-24deg);

    span {
      transition: width 400ms;
    }
  }

  .figure {
    font-size: 12px;
    text-align: right;
  }

  small {
    color: var(--faint);
    font-size: 11px;
  }
</style>
