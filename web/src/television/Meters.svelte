<!-- @component A creature's bars, told apart by colour, since small labels cannot be read from afar. -->
<script lang="ts">
  import type { BarView } from "../api/types";
  import { fullness } from "../creature/bars";
  import { figure } from "../text/numbers";

  const { bars }: { bars: BarView[] } = $props();
</script>

<div>
  {#each bars as bar (bar.key)}
    <span class="track">
      <span style:width="{fullness(bar) * 100}%" style:background="var(--{bar.look})"></span>
    </span>
    <span class="figure" data-bar={bar.key}>
      <span class="unseen">{bar.label}</span>
      {#if bar.exact}{figure(bar.now)}<small>/{bar.most}</small>{:else}&nbsp;{/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 8px;
    font-size: 15px;
    line-height: 15px;
    text-align: right;
  }

  .track {
    display: flex;
    height: 8px;
    background: #ffffff1f;
    transform: skewX(-24deg);

    span {
      transition: width 600ms;
    }
  }

  small {
    color: var(--muted);
    font-size: 12px;
    line-height: 1;
  }
</style>
