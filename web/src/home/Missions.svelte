<script lang="ts">
  import type { Encounter, GameView } from "../api/types";
  import BundledMissionCard from "./BundledMissionCard.svelte";

  interface Props {
    games: GameView[];
    onpick: (mission: Encounter, game: string) => Promise<void>;
  }
  const { games, onpick }: Props = $props();
</script>

{#if games.some(({ missions }) => missions.length)}
  <section class="stack" aria-label="Missions">
    <div class="title row wrap">
      <h2>Play a mission</h2>
      <p class="muted">An evening’s play, with a squad ready to go.</p>
    </div>
    <div class="cards">
      {#each games as game (game.id)}
        {#each game.missions as mission (mission.id)}
          <BundledMissionCard
            {mission}
            game={game.name}
            onpick={(picked) => onpick(picked, game.id)}
          />
        {/each}
      {/each}
    </div>
  </section>
{/if}

<style>
  .title {
    align-items: baseline;
    gap: 0 12px;
  }

  h2 {
    font-size: 19px;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
    gap: 12px;
  }
</style>
