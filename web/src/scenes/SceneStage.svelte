<!-- @component A scene with no map and no fight: its backdrop, its words, and who is there. -->
<script lang="ts">
  import { narrow } from "../browser/narrow";
  import LatestPosts from "../posts/LatestPosts.svelte";
  import RosterCard from "../creature/RosterCard.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import Backdrop from "./Backdrop.svelte";
  import ObjectCards from "../objects/ObjectCards.svelte";

  const screen = getScreen();
  const { name, scene, fight, combatants, teams } = $derived(screen.view);
  const words = $derived(scene ? fight.briefing : "The party is gathering.");
  const party = $derived(teams.find((team) => team.party)?.id);
  const cards = (ours: boolean) =>
    Object.entries(combatants).filter(([, { team }]) => (team === party) === ours);
  const besideTheStory = $derived(
    screen.pane === "story" || (screen.pane === "actions" && !narrow.current),
  );
</script>

<div class="scene">
  <Backdrop id={fight.backdrop} seed={fight.name || name} />
  <div class="content">
    <div class="words">
      <h2>{fight.name || name}</h2>
      {#if words}<p>{words}</p>{/if}
    </div>
    <div class="people" role="group" aria-label="Roster">
      <!-- What the party has come to see goes first, since not every card may fit. -->
      {#each cards(false) as [id, creature] (id)}<RosterCard {id} {creature} />{/each}
      <ObjectCards />
      {#each cards(true) as [id, creature] (id)}<RosterCard {id} {creature} />{/each}
    </div>
  </div>
  {#if !besideTheStory}
    <div class="chat"><LatestPosts brief={narrow.current} /></div>
  {/if}
</div>

<style>
  .scene {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;

    @media (width < 900px) {
      flex-direction: column;
    }
  }

  .content {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    gap: 16px;
    min-width: 0;
    min-height: 0;
    padding: 16px;
    overflow-y: auto;

    @media (width < 900px) {
      gap: 8px;
      padding: 8px;
    }
  }

  .words {
    align-self: start;
    max-width: min(100%, 560px);
    padding: 12px 16px;
    border-left: 2px solid var(--info);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: #070b11d0;
    backdrop-filter: blur(6px);

    @media (width < 900px) {
      padding: 8px 10px;
    }
  }

  h2 {
    font-size: clamp(15px, 1.7vw, 24px);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  p {
    margin-top: 4px;
    font-size: clamp(13px, 1.1vw, 15px);
    white-space: pre-wrap;
  }

  .people {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 6px;

    @media (width < 900px) {
      grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    }

    /* These cards have no ground of their own, and could not be read on a bright picture. */
    > :global(:is(.down, .aside)) {
      background: var(--void) !important;
    }
  }

  .chat {
    position: relative;
    flex: none;

    @media (width >= 900px) {
      align-self: end;
      width: min(300px, 38%);
      margin: 0 16px 16px 0;
    }
  }
</style>
