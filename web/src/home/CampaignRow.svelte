<script lang="ts">
  import { Pencil, Play, Trash } from "@lucide/svelte";
  import { untrack } from "svelte";
  import type { CampaignSummary } from "../api/types";
  import { campaignLink } from "../route.svelte";
  import ExportCampaign from "./ExportCampaign.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { StoredValue } from "../browser/stored-value";
  import { byPlayer, timeSince } from "../waiting/waits";

  interface Props {
    campaign: CampaignSummary;
    onrename: (name: string) => void;
    ondelete: () => void;
  }
  const { campaign, onrename, ondelete }: Props = $props();
  const typed = new StoredValue<string>(`${untrack(() => campaign.id)} name`);
  let renaming = $state(typed.value !== undefined);
  const name = $derived(typed.value ?? campaign.name);

  function close() {
    renaming = false;
    typed.value = undefined;
  }

  const progress = $derived.by(() => {
    const { game, name, fight, exploring, over, round } = campaign;
    if (!fight) return [game, "No scene yet"];
    const fighting = over ? "Fight over" : round && `Round ${round}`;
    return [game, fight !== name && fight, exploring ? "Exploring" : fighting];
  });
  const waits = $derived(
    byPlayer(campaign.awaited).map(({ who, since }) =>
      timeSince(since) ? `${who} (${timeSince(since)})` : who,
    ),
  );
  const played = $derived(
    new Date(campaign.played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
  );
</script>

<li class="link-card row">
  <a class="row grow" href={campaignLink(campaign.id)}>
    <Play size={20} />
    <span class="grow">
      <strong class="clip">{campaign.name}</strong>
      <span class="clip muted">
        {progress.filter(Boolean).join(" · ")}
      </span>
      {#if waits.length}<span class="waits clip">Waiting for {waits.join(", ")}</span>{/if}
    </span>
    <span class="more muted">
      <span class="clip">{campaign.party.join(", ")}</span>
      <time datetime={campaign.played}>{played}</time>
    </span>
  </a>
  <button
    class="button quiet square"
    title="Rename"
    aria-label="Rename {campaign.name}"
    onclick={() => (renaming = true)}
  >
    <Pencil />
  </button>
  <ExportCampaign {campaign} />
  <button
    class="button quiet square"
    title="Delete"
    aria-label="Delete {campaign.name}"
    onclick={ondelete}
  >
    <Trash />
  </button>

  {#if renaming}
    <Dialog title="Rename the campaign" onclose={close}>
      <form class="row" method="dialog" onsubmit={() => onrename(name)}>
        <input
          class="grow"
          aria-label="Name"
          required
          bind:value={() => name, (text) => (typed.value = text)}
          onfocus={(event) => event.currentTarget.select()}
        />
        <button class="button primary">Save</button>
      </form>
    </Dialog>
  {/if}
</li>

<style>
  li {
    gap: 2px;
    padding-right: 8px;
  }

  a {
    gap: 14px;
    padding: 10px 16px;
    color: var(--amber);
    text-decoration: none;
  }

  strong {
    font: 600 16px var(--display);
  }

  .clip {
    display: block;
  }

  .waits {
    color: var(--info);
    font-size: 12px;
  }

  .more {
    max-width: 45%;
    font-size: 12px;
    text-align: right;

    @media (width < 800px) {
      display: none;
    }
  }

  time {
    color: var(--faint);
  }
</style>
