<!-- @component The handout that the GM is showing. A player can put it away. -->
<script lang="ts">
  import { handoutsAt } from "../api/story/story";
  import { key } from "../api/key.svelte";
  import type { Table } from "../api/table.svelte";
  import { Draft } from "../browser/draft.svelte";
  import HandoutDialog from "./HandoutDialog.svelte";

  const { table }: { table: Table } = $props();
  const handout = $derived(handoutsAt(table).find(({ showing }) => showing === "held-up"));
  const showing = $derived(`${handout?.id} ${handout?.times}`);
  const putAway = new Draft(`handout put away`, sessionStorage);
</script>

{#if key.seat && handout && putAway.text !== showing}
  <HandoutDialog {handout} onclose={() => (putAway.text = showing)} />
{/if}
