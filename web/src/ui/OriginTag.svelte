<script lang="ts">
  import type { Card } from "../api/types";

  const MEANINGS = {
    book: "From the game's rulebook",
    srd: "From the System Reference Document",
    house: "Written for Omnitable, not from the rulebook",
    homebrew: "From one of this table's homebrew packs",
  };
  const { origin }: { origin: Card["origin"] | null } = $props();
</script>

{#if origin}<span class={["tag", origin]} title={MEANINGS[origin]}>{origin}</span>{/if}

<style>
  .homebrew {
    border-color: color-mix(in srgb, var(--rare) 45%, transparent);
    color: var(--rare);
  }
</style>
