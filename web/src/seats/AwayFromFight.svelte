<!-- @component A player's other page, such as the builder, under what the GM asks or shows. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Table } from "../api/table.svelte";
  import CalledChecks from "../story/CalledChecks.svelte";
  import ShownHandout from "../story/ShownHandout.svelte";

  const { table, children }: { table: Table; children: Snippet } = $props();
</script>

<div class="away">
  <aside aria-label="From the GM">
    {#if table.view}<CalledChecks {table} /><ShownHandout {table} />{/if}
  </aside>
  {@render children()}
</div>

<style>
  @media screen {
    .away {
      display: flex;
      flex-direction: column;
      height: 100dvh;

      > :global(:not(aside)) {
        flex: 0 1 auto;
        min-height: 0;
      }
    }

    aside {
      flex: none;
      max-height: 35dvh;
      overflow-y: auto;
    }
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
