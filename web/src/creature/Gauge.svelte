<!-- @component Something to spend, in figures and, if there are few enough, in pips. -->
<script lang="ts">
  import type { Gauge } from "../api/types";

  const MOST_PIPS = 24;

  const { gauge, label = gauge.label }: { gauge: Gauge; label?: string } = $props();
  const { now, most, note } = $derived(gauge);
</script>

<span class="gauge" data-gauge={gauge.label}>
  <span class="words">
    <span class="muted">{label}</span>
    <span class="figure">
      {now}{#if most !== null}<small>/{most}</small>{/if}
    </span>
    {#if note}<span class="note">{note}</span>{/if}
  </span>
  {#if most}
    <span class="pips" style:min-width="{most > MOST_PIPS ? 0 : most * 6}px">
      {#if most > MOST_PIPS}
        <i class="full" style:flex={Math.max(now, 0)}></i><i style:flex={most - now}></i>
      {:else}
        {#each { length: most }, pip}<i class={{ full: pip < now }}></i>{/each}
      {/if}
    </span>
  {/if}
</span>

<style>
  .gauge {
    display: inline-grid;
    flex: none;
    gap: 2px;
    font-size: 11px;
    line-height: 16px;
    white-space: nowrap;
  }

  .words {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  .figure {
    font-size: 14px;
  }

  small {
    color: var(--faint);
    font-size: 11px;
  }

  .note {
    color: var(--info);
  }

  .pips {
    display: flex;
    gap: 2px;
    height: var(--pip-height, 4px);
    transform: skewX(-24deg);
  }

  i {
    flex: 1;
    background: var(--line-strong);
    opacity: 0.6;
  }

  .full {
    background: var(--pip, var(--muted));
    opacity: 1;
  }
</style>
