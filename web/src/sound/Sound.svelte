<!-- @component All that a campaign's screen plays, whichever of its pages is open. -->
<script lang="ts">
  import type { Table } from "../api/table.svelte";
  import Chime from "./Chime.svelte";
  import Loop from "./Loop.svelte";
  import { speaker } from "./speaker.svelte";

  const { table }: { table: Table } = $props();
  const { on, chimes } = $derived(speaker.settings);
  const wake = () => speaker.wake();
</script>

<svelte:window onclickcapture={wake} ontouchendcapture={wake} onkeydowncapture={wake} />

{#if on}<Loop {table} />{/if}
<!-- What is waiting as the page opens is not news, so all of that must have arrived. -->
{#if chimes && table.seat && table.topics.calls}<Chime {table} />{/if}
