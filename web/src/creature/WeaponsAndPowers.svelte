<!-- @component A creature's weapons, or its powers. -->
<script lang="ts">
  import type { Card } from "../api/types";
  import LinkedText from "../compendium/LinkedText.svelte";
  import OriginTag from "../ui/OriginTag.svelte";
  import Gauge from "./Gauge.svelte";

  const { cards }: { cards: Card[] } = $props();
</script>

{#each cards as { name, origin, text, in_hand, gauge }}
  <div>
    <p class="row">
      <strong class="grow"><LinkedText text={name} /></strong>
      {#if in_hand}<span class="tag held">In hand</span>{/if}
      <OriginTag {origin} />
    </p>
    <p class="muted">{text}</p>
    {#if gauge}<Gauge {gauge} />{/if}
  </div>
{/each}

<style>
  div {
    padding: 7px 9px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  strong {
    font: 600 13px var(--display);
  }

  .held {
    color: var(--info);
  }
</style>
