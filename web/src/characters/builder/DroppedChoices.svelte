<script lang="ts">
  import { X } from "@lucide/svelte";
  import { getBuilder } from "./builder.svelte";

  const builder = getBuilder();
</script>

{#if builder.dropped.length}
  <div class="dropped" role="alert">
    <div class="row">
      <strong class="grow">This changed too</strong>
      <button class="button" onclick={() => builder.revise("undo")}>Take it back</button>
      <button
        class="button quiet square"
        aria-label="Dismiss"
        onclick={() => (builder.dropped = [])}
      >
        <X />
      </button>
    </div>
    <ul class="muted">
      {#each builder.dropped as text}<li>{text}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  .dropped {
    padding: 0 0 2px 10px;
    border-left: 2px solid var(--bad);
    font-size: 12px;
  }

  ul {
    max-height: 114px;
    overflow-y: auto;
  }
</style>
