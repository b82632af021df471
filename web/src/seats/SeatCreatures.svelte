<!-- @component The creatures that a seat plays, to add to and take from. -->
<script lang="ts">
  import { X } from "@lucide/svelte";
  import type { SeatView } from "../api/seats";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";

  const { seat, onchange }: { seat: SeatView; onchange: (ids: string[]) => void } = $props();
  const screen = getScreen();
  const { combatants, teams } = $derived(screen.view);
  const own = $derived(seat.combatants.filter((id) => combatants[id]));
  const others = (team: string) =>
    Object.keys(combatants).filter((id) => combatants[id]!.team === team && !own.includes(id));

  function give({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    onchange([...own, list.value]);
    list.value = "";
  }
</script>

{#each own as id (id)}
  {const creature = $derived(combatants[id]!)}
  <p class="row">
    <CreatureIcon {creature} size={22} />
    <span class="grow clip">{creature.name}</span>
    <button
      class="button quiet square"
      title="Take back"
      aria-label="Take back {creature.name}"
      onclick={() => onchange(own.filter((other) => other !== id))}
    >
      <X size={14} />
    </button>
  </p>
{/each}
<select aria-label="Give a creature" onchange={give}>
  <option value="">{own.length ? "Also plays…" : "Plays…"}</option>
  {#each teams as team (team.id)}
    <optgroup label={team.name}>
      {#each others(team.id) as id (id)}
        {const player = $derived(screen.table.playerOf(id))}
        <option value={id}>{combatants[id]!.name}{player ? ` (from ${player.name})` : ""}</option>
      {/each}
    </optgroup>
  {/each}
</select>

<style>
  p {
    --control: 28px;
    gap: 6px;
  }

  select {
    border-color: var(--line);
    color: var(--muted);
  }
</style>
