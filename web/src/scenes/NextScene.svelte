<!-- @component Takes the party on: to a scene that the campaign has, or to a new one. -->
<script lang="ts">
  import { ArrowRight } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { fetchRoster, type CharacterSummary } from "../api/characters";
  import { Refusal, type Party } from "../api/client";
  import { working } from "../api/progress.svelte";
  import { sceneRoutes, scenesAt } from "../api/scenes";
  import { lossesAt } from "../api/story/story";
  import type { Encounter } from "../api/types";
  import ChooseParty from "../characters/ChooseParty.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import NewScenes from "./NewScenes.svelte";
  import SceneRows from "./SceneRows.svelte";
  import { goTo, showTable } from "./travel";
  import WhoGoes from "./WhoGoes.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const screen = getScreen();
  const { table, view } = screen;
  const { scenes, party, onTable } = $derived(scenesAt(table));
  const others = $derived(scenes.filter(({ id }) => id !== onTable));
  const here = $derived(scenes.find(({ id }) => id === onTable)?.party ?? []);
  const { dying, nobodyLeft: noneHere } = $derived(lossesAt(table));
  const nobodyLeft = $derived(noneHere && party.length === here.length);
  let who = $state(untrack(() => (here.length ? here : party).map(({ value }) => value)));
  let warned = $state(false);
  let asking = $state.raw<{ encounter: Encounter; characters: CharacterSummary[] }>();
  const nobodyTicked = $derived(party.length > 0 && !who.length);

  function done() {
    showTable(screen);
    onclose();
  }

  async function onpick(encounter: Encounter) {
    if (nobodyLeft) {
      const { characters } = await fetchRoster();
      const ours = characters.filter(({ rules, deleted }) => rules === view.rules && !deleted);
      asking = { encounter, characters: ours };
    } else {
      if (nobodyTicked) throw new Refusal("Tick those who go.");
      await sceneRoutes(table).add(encounter, who);
      done();
    }
  }

  async function startAfresh(encounter: Encounter, party: Party) {
    table.accept(await working(table.api.nextFight(encounter, party)));
    done();
  }
</script>

<Dialog title="The next scene" width={860} {onclose}>
  {#if nobodyLeft && dying.length && !warned}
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
    {#if nobodyLeft}
      <p class="muted">
        Nobody is left of the party. Choose a new scene, and then who goes on. To use a scene that
        the campaign has already, add characters first.
      </p>
    {:else}
      {#if party.length}
        <WhoGoes {party} bind:who />
        <p class="muted">They go on as they are now, with their wounds and supplies.</p>
      {:else}
        <p class="muted">Nobody is in the party yet, so a scene’s ready-made squad will be.</p>
      {/if}
      {#if others.length}
        <h3 class="caption">In this campaign</h3>
        <SceneRows scenes={others} atFirst={4}>
          {#snippet actions(scene)}
            {const there = $derived(scene.party.map(({ value }) => value))}
            <button
              class="button"
              disabled={nobodyTicked || (who.length > 0 && who.every((id) => there.includes(id)))}
              onclick={async () => (await goTo(screen, scene, who)) && onclose()}
            >
              Go there <ArrowRight />
            </button>
          {/snippet}
        </SceneRows>
      {/if}
    {/if}
    <NewScenes adding={false} {onpick} />
  {/if}
</Dialog>

{#if asking}
  {const { encounter, characters } = $derived(asking)}
  <ChooseParty
    {characters}
    reason="Nobody is left of the party. Whoever goes on starts unhurt."
    onstart={(party) => startAfresh(encounter, party)}
    onclose={() => (asking = undefined)}
  />
{/if}
