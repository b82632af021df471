<!-- @component Words that only the GM reads. -->
<script lang="ts">
  import { StickyNote } from "@lucide/svelte";

  const { text }: { text: string } = $props();
</script>

<div role="note" aria-label="GM’s note" title="Only the GM reads this">
  <StickyNote size={14} color="var(--rare)" />
  <p>{text}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
    padding: 6px 8px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--rare) 10%, transparent);
    font-size: 12px;

    :global(svg) {
      margin-top: 2px;
    }
  }

  p {
    white-space: pre-wrap;
  }
</style>
