<!-- @component The handout that the GM is showing. A player can put it away; the GM is reminded. -->
<script lang="ts">
  import { MonitorUp } from "@lucide/svelte";
  import { storyRoutes, handoutsAt, type Handout } from "../api/story";
  import { key } from "../api/key.svelte";
  import type { Table } from "../api/table.svelte";
  import { Draft } from "../browser/draft.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Banner from "../fight/Banner.svelte";
  import HandoutDialog from "./HandoutDialog.svelte";

  const { table }: { table: Table } = $props();
  const heldUp = $derived(handoutsAt(table).filter(({ showing }) => showing === "held-up"));
  const handout = $derived(heldUp[0]);
  const showing = $derived(`${handout?.id} ${handout?.times}`);
  const putAway = new Draft(`handout put away`, sessionStorage);

  const stop = (id: string) =>
    attempt(() => storyRoutes(table).changeHandout(id, { showing: "given" }));

  function where({ to }: Handout) {
    if (!to) return "It is on the players’ screens.";
    const names = table.seats.filter(({ id }) => to.includes(id)).map(({ name }) => name);
    return names.length ? `It is shown only to ${names.join(", ")}.` : "It is shown to nobody.";
  }
</script>

{#if !key.seat}
  {#each heldUp as each (each.id)}
    <Banner Picture={MonitorUp} title={each.title} about={where(each)}>
      <button class="button" onclick={() => stop(each.id)}>Stop showing it</button>
    </Banner>
  {/each}
{:else if handout && putAway.text !== showing}
  <HandoutDialog {handout} onclose={() => (putAway.text = showing)} />
{/if}
