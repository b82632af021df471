<script lang="ts">
  import { onDestroy, untrack, type Snippet } from "svelte";
  import { key } from "../api/key.svelte";
  import { Table } from "../api/table.svelte";
  import Away from "../seats/Away.svelte";
  import Eyes from "../seats/Eyes.svelte";
  import Summons from "../seats/Summons.svelte";
  import Television from "../seats/Television.svelte";
  import Message from "../ui/Message.svelte";
  import Fight from "./Fight.svelte";

  interface Props {
    id: string;
    /** Another page, during which the player keeps their seat and is called back for their turn. */
    instead?: Snippet;
  }
  const { id, instead }: Props = $props();
  const table = new Table(untrack(() => id));
  table.live.open();
  onDestroy(() => table.close());
</script>

{#if table.live.denied}
  <Message title="This campaign cannot be opened">
    <p class="muted">{table.live.denied}</p>
    {#if !key.seat}<a class="button" href="#home">All campaigns</a>{/if}
  </Message>
{:else if instead}
  <Away {table}>{@render instead()}</Away>
{:else if table.view && key.seat?.watcher}
  <Television {table} />
{:else if table.view}
  <Fight {table} />
{:else}
  <Message title="Connecting to the table…" />
{/if}
{#if table.due}{#key table.due}<Summons due={table.due} away={!!instead} />{/key}{/if}
{#if key.eyes && key.seat}<Eyes seat={key.seat} />{/if}
