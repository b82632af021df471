<!-- @component The figures behind a token's bars and badges. -->
<script lang="ts">
  import type { CreatureView } from "../../api/types";
  import StatusBadge from "../../creature/StatusBadge.svelte";
  import Bars from "../../creature/Bars.svelte";
  import Tooltip from "../../ui/Tooltip.svelte";

  const REST_MS = 350;

  const { creature, anchor }: { creature: CreatureView; anchor: Element } = $props();
  const weapon = $derived(creature.weapons.find((card) => card.in_hand));

  // A pointer that is only passing over a crowd should not hide it.
  let rested = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (rested = true), REST_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if rested}<Tooltip {anchor}>
    <div class="stack">
      <p><span class="figure">{creature.name}</span> <span class="muted">{weapon?.name}</span></p>
      <Bars bars={creature.bars} />
      {#if creature.badges.length}
        <p class="badges row wrap">
          {#each creature.badges as status}<StatusBadge {status} />{/each}
        </p>
      {/if}
    </div>
  </Tooltip>{/if}

<style>
  div {
    gap: 5px;
    min-width: 190px;
  }

  .figure {
    margin-right: 4px;
    font-size: 13px;
  }

  .badges {
    gap: 3px;
  }
</style>
