<!-- @component A control under its label. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, wide, children }: { label: string; wide?: boolean; children: Snippet } = $props();
</script>

<label class={{ wide }}><span class="muted clip">{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;

    :global(input, select, textarea) {
      width: 100%;
      text-align: left;
    }

    :global(textarea) {
      height: auto;
      min-height: 54px;
      max-height: 200px;
      padding: 6px 8px;
      resize: vertical;
      field-sizing: content;
    }
  }

  .wide {
    grid-column: 1 / -1;
  }

  span {
    font-size: 11.5px;
  }
</style>
