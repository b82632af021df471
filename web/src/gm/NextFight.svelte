<script lang="ts">
  import { fetchRoster, type CharacterSummary } from "../api/characters";
  import { games, type Party } from "../api/client";
  import { lossesAt } from "../api/story";
  import type { Card, Encounter } from "../api/types";
  import ChooseParty from "../characters/ChooseParty.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import BundledEncounterCard from "../home/BundledEncounterCard.svelte";
  import { library } from "../home/library.svelte";
  import OpenFile from "../home/OpenFile.svelte";
  import OwnEncounterCard from "../home/OwnEncounterCard.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/notices.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { table, view } = getScreen();
  let encounters = $state.raw<Card[]>([]);
  const { dying, nobodyLeft } = $derived(lossesAt(table));
  let warned = $state(false);
  let asking = $state.raw<{ encounter: Encounter; characters: CharacterSummary[] }>();

  // The fight just played goes last.
  const justPlayed = ({ name }: { name: string }) => Number(name === view.fight.name);
  const freshFirst = <T extends { name: string }>(all: T[]) =>
    all.toSorted((a, b) => justPlayed(a) - justPlayed(b));
  const own = $derived(
    library.all.filter(({ rules, deleted }) => rules === view.rules && !deleted),
  );

  attempt(async () => {
    const [all] = await Promise.all([games(), library.read()]);
    encounters = all.find(({ id }) => id === view.rules)?.encounters ?? [];
  });

  async function start(encounter: Encounter, party?: Party) {
    table.accept(await table.api.nextFight(encounter, party));
    onclose();
  }

  async function onpick(encounter: Encounter) {
    if (!nobodyLeft) return start(encounter);
    const { characters } = await fetchRoster();
    asking = {
      encounter,
      characters: characters.filter(({ rules, deleted }) => rules === view.rules && !deleted),
    };
  }
</script>

<Dialog title="The next fight" {onclose}>
  {#if dying.length && !warned}
    <p role="alert">
      {new Intl.ListFormat("en-GB").format(dying)}
      {dying.length > 1 ? "are" : "is"} dying, and would be left behind. Treat them first, or go on without
      them.
    </p>
    <div class="row wrap">
      <button class="button primary" onclick={onclose}>Go back</button>
      <button class="button" onclick={() => (warned = true)}>Leave them behind</button>
    </div>
  {:else}
    <p class="muted">
      {nobodyLeft
        ? "Nobody is left of the party. Choose the fight, and then who goes on."
        : "The party goes on as it is now, with its wounds and supplies."}
    </p>
    {#each freshFirst(own) as encounter (encounter.id)}
      <OwnEncounterCard {encounter} campaign={view.id} {onpick} />
    {/each}
    {#each freshFirst(encounters) as encounter (encounter.id)}
      <BundledEncounterCard {encounter} campaign={view.id} {onpick} />
    {/each}
    <div><OpenFile {onpick} /></div>
  {/if}
</Dialog>

{#if asking}
  {const { encounter, characters } = $derived(asking)}
  <ChooseParty
    {characters}
    reason="Nobody is left of the party. Whoever goes on starts unhurt."
    onstart={(party) => start(encounter, party)}
    onclose={() => (asking = undefined)}
  />
{/if}
