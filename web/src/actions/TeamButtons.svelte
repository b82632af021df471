<!-- @component For an action that takes several creatures: a button to take in each whole team. -->
<script lang="ts">
  import { Users } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";

  const screen = getScreen();
  const { aim } = screen;
  const { teams, combatants } = $derived(screen.view);
</script>

<div class="row wrap" role="group" aria-label="Whole teams">
  {#each teams as team (team.id)}
    {const members = $derived(
      Object.keys(combatants).filter((id) => combatants[id]?.team === team.id),
    )}
    <button
      type="button"
      class="button"
      title="The whole team"
      aria-pressed={members.every((id) => aim.chosen.includes(id))}
      onclick={() => aim.toggle(...members)}
    >
      <Users />
      {team.name}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 4px;
  }
</style>
