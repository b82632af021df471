<script lang="ts">
  import type { Snippet } from "svelte";
  import * as api from "../api/client";
  import type { CampaignSummary } from "../api/types";
  import DeletedList from "../ui/DeletedList.svelte";
  import { attempt, notices } from "../ui/notices.svelte";
  import CampaignRow from "./CampaignRow.svelte";

  const LATEST = 4;

  interface Props {
    campaigns: CampaignSummary[];
    /** The way to start another. */
    children: Snippet;
  }
  let { campaigns = $bindable(), children }: Props = $props();
  let all = $state(false);
  const kept = $derived(campaigns.filter((campaign) => !campaign.deleted));

  const change = (request: Promise<unknown>) =>
    attempt(async () => {
      await request;
      campaigns = await api.campaigns();
    });

  const restore = (id: string) => change(api.campaign(id).change({ deleted: false }));

  async function rename({ id, name: old }: CampaignSummary, name: string) {
    const call = (name: string) => change(api.campaign(id).change({ name }));
    if (await call(name)) notices.current = { text: `Renamed “${old}”.`, undo: () => call(old) };
  }

  async function remove({ id, name }: CampaignSummary) {
    if (await change(api.campaign(id).delete()))
      notices.current = { text: `Deleted “${name}”.`, undo: () => restore(id) };
  }
</script>

<section class="stack" aria-label="Campaigns">
  <div class="row">
    <h2 class="grow">Campaigns</h2>
    {@render children()}
  </div>
  {#if !kept.length}
    <p class="muted">
      A campaign keeps your party, its scenes and its story from one evening to the next. Start one
      and invite the players, or try a single fight below.
    </p>
  {/if}
  <ul class="stack">
    {#each all ? kept : kept.slice(0, LATEST) as campaign (campaign.id)}
      <CampaignRow
        {campaign}
        onrename={(name) => rename(campaign, name)}
        ondelete={() => remove(campaign)}
      />
    {/each}
  </ul>
  {#if !all && kept.length > LATEST}
    <div>
      <button class="button quiet" onclick={() => (all = true)}>Show all {kept.length}</button>
    </div>
  {/if}
  <DeletedList all={campaigns} onrestore={restore} />
</section>

<style>
  h2 {
    font-size: 19px;
  }
</style>
