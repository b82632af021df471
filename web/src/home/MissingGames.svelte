<!-- @component The games that the table cannot load, and what it is keeping for them. -->
<script lang="ts">
  import { TriangleAlert } from "@lucide/svelte";
  import type { MissingGame } from "../api/types";

  const { missing }: { missing: MissingGame[] } = $props();
</script>

{#each missing as game (game.id)}
  <p class="row" role="note"><TriangleAlert size={18} /> <span class="grow">{game.text}</span></p>
{/each}

<style>
  p {
    gap: 12px;
    padding: 10px 16px;
    border: 1px solid var(--amber-line);
    border-radius: var(--radius);
    background: var(--amber-wash);
    overflow-wrap: anywhere;
  }
</style>
