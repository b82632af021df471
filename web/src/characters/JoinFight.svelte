<!-- @component From a character's page: the campaigns it can join, and the fights it can start. -->
<script lang="ts">
  import { memberships } from "../api/characters";
  import type { CharacterSummary, Membership } from "../api/characters";
  import { games, startCampaign } from "../api/client";
  import type { Card, Encounter } from "../api/types";
  import BundledEncounterCard from "../home/BundledEncounterCard.svelte";
  import { campaignLink } from "../route.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";
  import JoinButton from "./JoinButton.svelte";

  const { character, onclose }: { character: CharacterSummary; onclose: () => void } = $props();
  let running = $state.raw<Membership[]>([]);
  let encounters = $state.raw<Card[]>([]);

  attempt(async () => {
    const [found, all] = await Promise.all([memberships({ character: character.id }), games()]);
    running = found;
    encounters = all.find(({ id }) => id === character.rules)?.encounters ?? [];
  });

  const go = ({ id }: { id: string }) => void (location.hash = campaignLink(id));
  const start = async (encounter: Encounter) =>
    go(await startCampaign(encounter, { party: [character.id], fill: true }));
</script>

<Dialog title="{character.name} joins a fight" {onclose}>
  {#if running.length}
    <h3 class="caption">Campaigns under way</h3>
    <ul class="stack">
      {#each running as membership}
        {const { id, name, party } = $derived(membership.campaign!)}
        <li class="row" aria-label={name}>
          <div class="grow">
            <a class="figure" href={campaignLink(id)}>{name}</a>
            <p class="clip muted">{party.join(", ")}</p>
          </div>
          <JoinButton {membership} campaign={id} onjoined={go} />
        </li>
      {/each}
    </ul>
  {/if}
  <h3 class="caption">A new campaign, with ready-made allies</h3>
  {#each encounters as encounter (encounter.id)}<BundledEncounterCard
      {encounter}
      onpick={start}
    />{/each}
</Dialog>

<style>
  a {
    color: var(--amber);
    font-size: 15px;
    text-decoration: none;
  }
</style>
