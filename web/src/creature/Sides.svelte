<!-- @component On a sheet: giving up, and for the GM, routing someone or bringing them into the fight. -->
<script lang="ts">
  import { Flag, LogOut, Swords } from "@lucide/svelte";
  import { words } from "../actions/command-lines";
  import type { CreatureView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";

  const { id, creature }: { id: string; creature: CreatureView } = $props();
  const screen = getScreen();
  const { gm, teams, combatants, phase, question } = $derived(screen.view);
  const team = $derived(teams.find((team) => team.id === creature.team));
  const others = $derived(teams.filter((each) => each !== team && !each.neutral));
  // Those of its team who are in the same position, itself too.
  const alike = $derived(
    Object.keys(combatants).filter((each) => {
      const { team, aside, down } = combatants[each]!;
      return team === creature.team && aside === creature.aside && !down;
    }),
  );
  const several = $derived(alike.length > 1 && !team?.neutral);
  // A creature comes before a team of the same name.
  const wholeTeam = $derived(creature.team in combatants ? alike.join() : creature.team);
  let side = $state("");
  let sure = $state(false);

  const engage = (who: string) =>
    screen.run(words("gm: engage", JSON.stringify(who), side && `team=${side}`));
  const say = (verb: string, who: string) => screen.run(`gm: ${verb} ${JSON.stringify(who)}`);
</script>

{#if !creature.down && !question}
  {#if gm && creature.aside}
    <div class="row wrap">
      <button class="button" onclick={() => engage(id)}><Swords /> Engage</button>
      {#if several}
        <button class="button" onclick={() => engage(alike.join())}>
          Engage all {alike.length}
        </button>
      {/if}
      <select aria-label="Fights for" bind:value={side}>
        <option value="">{team?.neutral ? "for its own side" : `for ${team?.name}`}</option>
        {#each others as { id, name } (id)}<option value={id}>for {name}</option>{/each}
      </select>
    </div>
  {:else if gm}
    <div class="row wrap">
      {#if gm.fleeing.includes(id)}
        <button class="button" onclick={() => engage(id)}><Swords /> Rally</button>
        <button class="button" onclick={() => say("get-away", id)}>
          <LogOut /> Let it get away
        </button>
      {:else if phase === "fighting"}
        <button class="button" onclick={() => say("rout", id)}><LogOut /> Flee</button>
      {/if}
      <button class="button" onclick={() => say("surrender", id)}><Flag /> Surrender</button>
      {#if several}
        <button class="button" onclick={() => say("surrender", wholeTeam)}>
          All of {team?.name} surrender
        </button>
      {/if}
    </div>
  {:else if screen.mine.includes(id) && !creature.aside && phase === "fighting"}
    <div class="row wrap">
      {#if sure}
        <p class="grow muted">You take no more turns until the GM says so.</p>
        <button class="button quiet" onclick={() => (sure = false)}>Fight on</button>
        <button
          class="button primary"
          onclick={() => screen.run(`${id}: surrender`).then(() => (sure = false))}
        >
          Give up
        </button>
      {:else}
        <button class="button quiet" onclick={() => (sure = true)}><Flag /> Surrender</button>
      {/if}
    </div>
  {/if}
{/if}
