<!-- @component The button that brings a character into a campaign, or brings its sheet up to date. -->
<script lang="ts">
  import { Check, Plus, RefreshCw } from "@lucide/svelte";
  import * as api from "../api/characters";
  import type { CampaignView } from "../api/types";
  import { attempt } from "../ui/notices.svelte";

  interface Props {
    membership: api.Membership;
    campaign: string;
    onjoined: (view: CampaignView) => void;
  }
  const { membership, campaign, onjoined }: Props = $props();
  const { character, standing } = $derived(membership);
  const join = () =>
    attempt(async () => onjoined(await api.character(character.id).join(campaign)));
</script>

{#if standing === "current"}
  <span class="row muted"><Check color="var(--good)" /> In the party</span>
{:else if standing === "changed"}
  <button class="button" title="Wounds and spent supplies are kept" onclick={join}>
    <RefreshCw /> Use the new sheet
  </button>
{:else if membership.has_played && !membership.campaign}
  <span class="muted">Has left the party</span>
{:else}
  <button class="button" onclick={join}><Plus /> Add to the party</button>
{/if}

<style>
  span {
    flex: none;
  }
</style>
