<!-- @component Switches between everyone who could act: team-mates, and those out of turn. -->
<script lang="ts">
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";

  const screen = getScreen();
  const { active, combatants } = $derived(screen.view);
  const outOfTurn = $derived(screen.actors.filter((id) => active.length && !active.includes(id)));
  const inTurn = $derived(screen.actors.filter((id) => !outOfTurn.includes(id)));
  const chosen = $derived(outOfTurn.find((id) => id === screen.actor) ?? "");
</script>

<div class="row" role="group" aria-label="Who acts">
  {#if inTurn.length > 1 || chosen}
    {#each inTurn as id (id)}
      {const creature = $derived(combatants[id]!)}
      <button
        title={creature.name}
        aria-label={creature.name}
        aria-pressed={id === screen.actor}
        onclick={() => screen.actAs(id)}
      >
        <CreatureIcon {creature} size={24} />
      </button>
    {/each}
  {/if}
  {#if outOfTurn.length}
    <select aria-label="Act out of turn" bind:value={() => chosen, (id) => screen.actAs(id)}>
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
