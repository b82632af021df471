<!-- @component Everyone in a fight that is played by description, team by team. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import { narrow } from "../browser/narrow";
  import RosterCard from "./RosterCard.svelte";
  import { teamLook } from "./teams";
  import ObjectCards from "../objects/ObjectCards.svelte";

  const screen = getScreen();
  const { teams, combatants } = $derived(screen.view);
</script>

<div class="roster" role="group" aria-label="Roster">
  {#each teams as team (team.id)}
    {const members = $derived(Object.entries(combatants).filter(([, one]) => one.team === team.id))}
    {#if members.length}
      <section class="stack" style:--team={teamLook(screen.view, team.id).colour}>
        <h2 class="row caption">
          <span class="grow">{team.name}</span>
          {#if !team.neutral}
            {members.filter(([, one]) => !one.down && !one.aside).length} of {members.length}
            {narrow.current ? "" : members.some(([, one]) => one.aside) ? "fighting" : "standing"}
          {/if}
        </h2>
        <div class="cards">
          {#each members as [id, creature] (id)}<RosterCard {id} {creature} />{/each}
        </div>
      </section>
    {/if}
  {/each}
  {#if Object.keys(screen.view.objects).length}
    <section class="stack" style:--team="var(--muted)">
      <h2 class="row caption"><span>Objects</span></h2>
      <div class="cards"><ObjectCards /></div>
    </section>
  {/if}
</div>

<style>
  .roster {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    align-content: start;
    gap: 16px 24px;
    padding: 16px;
    overflow-y: auto;
    background: radial-gradient(ellipse at top, var(--floor), transparent);

    @media (width < 900px) {
      grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
      gap: 12px 8px;
      padding: 8px;
    }
  }

  h2 {
    padding-bottom: 6px;
    border-bottom: 1px solid color-mix(in srgb, var(--team) 40%, transparent);

    span {
      color: var(--team);
      font-size: 13px;
    }
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
    gap: 6px;
  }
</style>
