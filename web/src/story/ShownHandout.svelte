<!-- @component The handout that the GM is showing. A player can put it away; the GM is reminded. -->
<script lang="ts">
  import { MonitorUp } from "@lucide/svelte";
  import { storyRoutes, handoutsAt } from "../api/story";
  import { key } from "../api/key.svelte";
  import type { Table } from "../api/table.svelte";
  import { Draft } from "../browser/draft.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Banner from "../fight/Banner.svelte";
  import HandoutDialog from "./HandoutDialog.svelte";

  const { table }: { table: Table } = $props();
  const handout = $derived(handoutsAt(table).find(({ showing }) => showing === "held-up"));
  const showing = $derived(`${handout?.id} ${handout?.times}`);
  const putAway = new Draft(`handout put away`, sessionStorage);

  const stop = (id: string) =>
    attempt(() => storyRoutes(table).changeHandout(id, { showing: "given" }));
</script>

{#if handout && !key.seat}
  <Banner Picture={MonitorUp} title={handout.title} about="It is on the players’ screens.">
    <button class="button" onclick={() => stop(handout.id)}>Stop showing it</button>
  </Banner>
{:else if handout && putAway.text !== showing}
  <HandoutDialog {handout} onclose={() => (putAway.text = showing)} />
{/if}
