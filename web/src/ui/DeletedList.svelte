<!-- @component Those of a list that were deleted, and can be brought back. -->
<script lang="ts">
  import { ArchiveRestore, Trash } from "@lucide/svelte";

  interface Props {
    all: { id: string; name: string; game: string; deleted: boolean }[];
    onrestore: (id: string) => void;
  }
  const { all, onrestore }: Props = $props();
  const deleted = $derived(all.filter((each) => each.deleted));
</script>

{#if deleted.length}
  <details>
    <summary class="button quiet"><Trash /> Deleted ({deleted.length})</summary>
    <ul>
      {#each deleted as { id, name, game } (id)}
        <li class="row">
          <span class="grow clip">{name} <span class="muted">· {game}</span></span>
          <button class="button quiet" onclick={() => onrestore(id)}>
            <ArchiveRestore /> Restore
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  li {
    padding: 4px 8px 4px 16px;
    border-top: 1px solid var(--line);
  }
</style>
