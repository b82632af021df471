<script lang="ts">
  import { BookOpen, FlaskConical, UsersRound } from "@lucide/svelte";
  import { fetchRoster } from "../api/characters";
  import type { CharacterSummary } from "../api/characters";
  import * as api from "../api/client";
  import type { CampaignSummary, Encounter, GameView, MissingGame } from "../api/types";
  import ChooseParty from "../characters/ChooseParty.svelte";
  import { campaignLink } from "../route.svelte";
  import ImportCampaign from "./ImportCampaign.svelte";
  import Logo from "../ui/Logo.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Campaigns from "./Campaigns.svelte";
  import BundledEncounterCard from "./BundledEncounterCard.svelte";
  import { library } from "./library.svelte";
  import MissingGames from "./MissingGames.svelte";
  import Missions from "./Missions.svelte";
  import NewCampaign from "./NewCampaign.svelte";
  import OwnEncounters from "./OwnEncounters.svelte";
  import OpenFile from "./OpenFile.svelte";

  let games = $state.raw<GameView[]>([]);
  let campaigns = $state.raw<CampaignSummary[]>([]);
  let missing = $state.raw<MissingGame[]>([]);
  let choosingParty = $state.raw<{ encounter: Encounter; characters: CharacterSummary[] }>();

  attempt(async () => {
    const found = api.games();
    try {
      [missing] = await Promise.all([api.missingGames(), readCampaigns(), library.read()]);
    } finally {
      games = await found;
    }
  });

  /** An imported campaign keeps its old date, which could leave it out of sight. */
  async function readCampaigns(first?: string) {
    const all = await api.campaigns();
    campaigns = all.toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
  }

  async function start(encounter: Encounter, party?: api.Party) {
    const { id } = await api.startCampaign(encounter, party);
    location.hash = campaignLink(id);
  }

  async function chooseParty(encounter: Encounter, game: string) {
    const characters = (await fetchRoster()).characters.filter(
      (c) => c.rules === game && !c.deleted,
    );
    if (characters.length) choosingParty = { encounter, characters };
    else await start(encounter);
  }

  /** A mission's squad gives way to the group's own, unless it is of the roster already. */
  function startOwn(encounter: Encounter) {
    const squad = Object.values(encounter.squad ?? {}) as Encounter[];
    const readyMade = encounter.scenes && !squad.some(({ id }) => id);
    return readyMade ? chooseParty(encounter, String(encounter.rules)) : start(encounter);
  }
</script>

<svelte:head><title>Omnitable</title></svelte:head>

<div class="page">
  <header class="row wrap">
    <Logo size={52} />
    <div class="name grow">
      <h1>Omnitable</h1>
      <p class="muted">You run the game. The table does the arithmetic, and shows its working.</p>
    </div>
    <nav class="row wrap">
      <a class="button" href="#characters"><UsersRound /> Characters</a>
      <a class="button" href="#homebrew"><FlaskConical /> Homebrew</a>
      <a class="button" href="#compendium"><BookOpen /> Compendium</a>
    </nav>
  </header>

  <main>
    <MissingGames {missing} />
    {#if games.length}
      <Campaigns bind:campaigns><NewCampaign {games} onstart={start} /></Campaigns>
    {/if}

    <Missions {games} onpick={chooseParty} />

    {#if games.length}<OwnEncounters {games} onpick={startOwn} />{/if}

    <section class="stack">
      <div class="row wrap">
        <h2 class="grow">Start a fight</h2>
        <ImportCampaign onimport={readCampaigns} />
        <OpenFile onpick={start} />
      </div>
      {#each games as game (game.id)}
        <section class="game" aria-label={game.name}>
          <div class="stack">
            <h3>{game.name}</h3>
            <p class="muted">{game.about}</p>
          </div>
          <div class="encounters">
            {#each game.encounters as encounter (encounter.id)}
              <BundledEncounterCard {encounter} onpick={(picked) => chooseParty(picked, game.id)} />
            {/each}
          </div>
        </section>
      {/each}
    </section>
  </main>

  <footer>An unofficial, non-commercial fan project.</footer>
</div>

{#if choosingParty}
  {const { encounter, characters } = $derived(choosingParty)}
  <ChooseParty
    {characters}
    onstart={(party) => start(encounter, party)}
    onclose={() => (choosingParty = undefined)}
  />
{/if}

<style>
  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 32px;
    min-height: 100dvh;
    padding: 36px max(16px, 50vw - 560px) 20px;
    background: radial-gradient(900px 340px at 25% 0, #16304a99, transparent) no-repeat;
  }

  header {
    gap: 16px;
  }

  @media (width < 480px) {
    nav {
      flex: 100%;
      gap: 6px;
    }

    nav a {
      flex: auto;
      padding: 0 6px;
    }
  }

  .name {
    flex-basis: 240px;
  }

  h1 {
    font-size: 28px;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  main {
    display: flex;
    flex-direction: column;
    gap: 28px;
  }

  h2 {
    min-width: max-content;
    font-size: 19px;
  }

  .game {
    display: grid;
    grid-template-columns: 240px 1fr;
    gap: 12px 28px;
    padding: 16px 0 8px;
    border-top: 1px solid var(--line);

    @media (width < 800px) {
      grid-template-columns: 1fr;
    }
  }

  h3 {
    color: var(--info);
    font-size: 17px;
  }

  .encounters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 12px;
  }

  footer {
    color: var(--faint);
    font-size: 12px;
  }
</style>
