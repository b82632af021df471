<!-- @component What is left of the turn and, unless `brief`, of ammunition and supplies. -->
<script lang="ts">
  import type { CreatureView } from "../api/types";
  import Gauge from "../creature/Gauge.svelte";

  const { creature, brief }: { creature: CreatureView; brief: boolean } = $props();
</script>

<!-- It may scroll sideways, which a keyboard can do only from within. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class={["all row", { brief }]} role="group" aria-label="Gauges" tabindex="0">
  <div class="turn row" role="group" aria-label="Left to spend">
    {#each creature.budget as gauge}<Gauge {gauge} />{/each}
  </div>
  {#if !brief}
    {#each creature.weapons as { name, in_hand, gauge }}
      {#if in_hand && gauge}<Gauge {gauge} label="{name} · {gauge.label}" />{/if}
    {/each}
    {#each creature.supplies as gauge}<Gauge {gauge} />{/each}
  {/if}
</div>

<style>
  .all {
    gap: 20px;
    min-height: 40px;
    padding: 0 14px;
    outline-offset: -2px;
    overflow-x: auto;
    mask: linear-gradient(to left, transparent, #000 14px);
    scrollbar-width: none;

    /* A phone draws no scroll bar, and a gun's heat is not to be missed. */
    @media (width < 900px) and (height >= 760px) {
      flex-wrap: wrap;
      gap: 3px 16px;
      padding: 3px 10px 6px;
      mask: none;
    }
  }

  .brief {
    flex: none;

    /* On a short phone, the odds need the room. */
    @media (width < 900px) and (height < 700px) {
      display: none;
    }
  }

  .turn {
    --pip: var(--info);
    --pip-height: 7px;
    flex: none;
    gap: 14px;

    &:empty {
      display: none;
    }
  }
</style>
