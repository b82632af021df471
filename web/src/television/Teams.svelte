<!-- @component A fight with no map: the party on one side, and everyone else on the other. -->
<script lang="ts">
  import { teamLook } from "../creature/teams";
  import { getScreen } from "../fight/screen.svelte";
  import CreatureCard from "./CreatureCard.svelte";
  import Pages from "./Pages.svelte";

  /** More than this many on a side go in two columns. */
  const ONE_COLUMN = 6;

  const screen = getScreen();
  const { teams, combatants } = $derived(screen.view);
  const membersOf = (id: string) => Object.entries(combatants).filter(([, c]) => c.team === id);
  const headcount = (ours: boolean) =>
    ours ? screen.party.length : Object.keys(combatants).length - screen.party.length;
  const most = $derived(Math.max(headcount(true), headcount(false)));
</script>

<div class="sides" style:--card-zoom={most <= 4 ? 1.4 : most === 5 ? 1.15 : 1}>
  {#each [true, false] as ours (ours)}
    {const side = $derived(teams.filter(({ party }) => party === ours))}
    <div class={["side", { many: headcount(ours) > ONE_COLUMN }]}>
      <Pages>
        {#each side as { id: team, name } (team)}
          <h2 class="clip" style:color={teamLook(screen.view, team).colour}>{name}</h2>
          <ul aria-label={ours ? "The party" : name}>
            {#each membersOf(team) as [id, creature] (id)}<CreatureCard {id} {creature} />{/each}
          </ul>
        {/each}
      </Pages>
    </div>
  {/each}
</div>

<style>
  .sides {
    display: flex;
    flex: 1;
    gap: 40px;
    min-width: 0;
    padding-bottom: 16px;
  }

  .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
  }

  h2 {
    padding: 8px 4px 0;
    font-size: 18px;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  ul {
    display: grid;
    gap: 8px;
    padding: 10px 4px 4px;
    zoom: var(--card-zoom);

    .many & {
      grid-template-columns: 1fr 1fr;
    }
  }

  .many {
    flex: 1.6;
  }
</style>
