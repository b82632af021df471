<script lang="ts">
  import { onDestroy, untrack, type Snippet } from "svelte";
  import { key } from "../api/key.svelte";
  import { Table } from "../api/table.svelte";
  import { triedOut } from "../api/prep/trials";
  import DiscordAlert from "../discord/DiscordAlert.svelte";
  import TrialBar from "../editor/TrialBar.svelte";
  import { campaignLink, route } from "../route.svelte";
  import CampaignHome from "../campaign/CampaignHome.svelte";
  import AwayFromFight from "../seats/AwayFromFight.svelte";
  import ViewingAsSeat from "../seats/ViewingAsSeat.svelte";
  import TurnAlert from "../seats/TurnAlert.svelte";
  import Television from "../television/Television.svelte";
  import Sound from "../sound/Sound.svelte";
  import MessagePage from "../ui/MessagePage.svelte";
  import Fight from "./Fight.svelte";

  interface Props {
    id: string;
    /** For the GM, one to look at while the table is on another. */
    scene?: string;
    /** Another page, during which the player keeps their seat and is called back for their turn. */
    instead?: Snippet;
  }
  const { id, scene, instead }: Props = $props();
  const table = untrack(() => new Table(id, scene));
  table.live.open();
  onDestroy(() => table.close());
  const tried = $derived(triedOut(id));
  const atHome = $derived(route.atHome || !table.view?.scene);

  // Once that scene is on the table, or is gone, this screen follows the table again.
  $effect(() => {
    if (scene && table.view?.elsewhere === false && !table.busy) location.replace(campaignLink(id));
  });
</script>

{#if tried && !instead}<TrialBar {id} of={tried} />{/if}
{#if table.live.denied && tried}
  <MessagePage title="This trial is over" />
{:else if table.live.denied}
  <MessagePage title="This campaign cannot be opened">
    <p class="muted">{table.live.denied}</p>
    {#if !key.seat}<a class="button" href="#home">All campaigns</a>{/if}
  </MessagePage>
{:else if instead}
  <AwayFromFight {table}>{@render instead()}</AwayFromFight>
{:else if table.view && key.seat?.watcher}
  <Television {table} />
{:else if table.view && atHome}
  <CampaignHome {table} />
{:else if table.view}
  <Fight {table} />
{:else}
  <MessagePage title="Connecting to the table…" />
{/if}
{#if table.view && !table.live.denied}<Sound {table} />{/if}
{#if table.due}{#key table.due}<TurnAlert
      due={table.due}
      away={!!instead || route.atHome}
    />{/key}{/if}
<DiscordAlert {table} />
{#if key.viewingAs && key.seat}<ViewingAsSeat seat={key.seat} />{/if}
