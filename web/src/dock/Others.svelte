<!-- @component Switches between everyone who could act: team-mates, and those out of turn. -->
<script lang="ts">
  import Emblem from "../creature/Emblem.svelte";
  import { getDesk } from "../fight/desk.svelte";

  const desk = getDesk();
  const { active, combatants } = $derived(desk.view);
  const outOfTurn = $derived(desk.actors.filter((id) => active.length && !active.includes(id)));
  const inTurn = $derived(desk.actors.filter((id) => !outOfTurn.includes(id)));
  const chosen = $derived(outOfTurn.find((id) => id === desk.actor) ?? "");
</script>

<div class="row" role="group" aria-label="Who acts">
  {#if inTurn.length > 1 || chosen}
    {#each inTurn as id (id)}
      {const creature = $derived(combatants[id]!)}
      <button
        title={creature.name}
        aria-label={creature.name}
        aria-pressed={id === desk.actor}
        onclick={() => desk.actAs(id)}
      >
        <Emblem {creature} size={24} />
      </button>
    {/each}
  {/if}
  {#if outOfTurn.length}
    <select aria-label="Act out of turn" bind:value={() => chosen, (id) => desk.actAs(id)}>
      <option value="">Out of turn…</option>
      {#each outOfTurn as id (id)}<option value={id}>{combatants[id]?.name}</option>{/each}
    </select>
  {/if}
</div>

<style>
  div {
    --control: 28px;
    gap: 3px;
    overflow-x: auto;

    @media (pointer: coarse) {
      --control: 32px;
    }

    @media (width < 900px) {
      justify-content: safe end;
      padding-top: 2px;
    }
  }

  button {
    display: grid;
    flex: 0 1 calc(var(--control) + 4px);
    place-content: center;
    height: var(--control);
    border: 1px solid var(--amber-line);
    border-radius: var(--radius);
    outline-offset: -2px;

    &:hover,
    &[aria-pressed="true"] {
      border-color: var(--amber);
      background: var(--amber-glow);
    }
  }

  select {
    min-width: 96px;
    border-color: var(--line);
    background-color: var(--panel);
    color: var(--muted);
    font-size: 12px;
  }
</style>
