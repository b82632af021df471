<!-- @component The creatures that a seat plays, to add to and take from. -->
<script lang="ts">
  import { X } from "@lucide/svelte";
  import { partyAt } from "../api/party";
  import type { SeatView } from "../api/seats";
  import type { CreatureView } from "../api/types";
  import CreatureIcon from "../creature/CreatureIcon.svelte";
  import { getScreen } from "../fight/screen.svelte";

  interface Props {
    seat: SeatView;
    onchange: (change: { combatants: string[] } | { away: string[] }) => void;
  }
  const { seat, onchange }: Props = $props();
  const screen = getScreen();
  const { combatants, teams } = $derived(screen.view);
  const own = $derived(seat.combatants.filter((id) => combatants[id]));
  const others = (team: string) =>
    Object.keys(combatants).filter((id) => combatants[id]!.team === team && !own.includes(id));
  const absent = $derived(partyAt(screen.table).filter(({ where }) => where !== "here"));
  const toGive = $derived(absent.filter(({ id }) => !seat.away.includes(id)));
  const from = (player?: SeatView) => (player ? ` (from ${player.name})` : "");

  function give({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    const isAway = list.selectedOptions[0]?.dataset.away !== undefined;
    onchange(isAway ? { away: [...seat.away, list.value] } : { combatants: [...own, list.value] });
    list.value = "";
  }
</script>

{#snippet played(creature: CreatureView, takeBack: () => void, where = "")}
  <p class="row">
    <CreatureIcon {creature} size={22} />
    <span class="grow clip">{creature.name} <span class="muted">{where}</span></span>
    <button
      class="button quiet square"
      title="Take back"
      aria-label="Take back {creature.name}"
      onclick={takeBack}
    >
      <X size={14} />
    </button>
  </p>
{/snippet}

{#each own as id (id)}
  {@render played(combatants[id]!, () =>
    onchange({ combatants: own.filter((each) => each !== id) }),
  )}
{/each}
{#each absent.filter(({ id }) => seat.away.includes(id)) as { id, creature, where } (id)}
  {@render played(
    creature,
    () => onchange({ away: seat.away.filter((each) => each !== id) }),
    where === "bench" ? "sitting out" : "elsewhere",
  )}
{/each}
<select aria-label="Give a creature" onchange={give}>
  <option value="">{own.length || seat.away.length ? "Also plays…" : "Plays…"}</option>
  {#each teams as team (team.id)}
    <optgroup label={team.name}>
      {#each others(team.id) as id (id)}
        <option value={id}>{combatants[id]!.name}{from(screen.table.playerOf(id))}</option>
      {/each}
    </optgroup>
  {/each}
  {#if toGive.length}
    <optgroup label="Not here">
      {#each toGive as { id, creature } (id)}
        {const player = $derived(screen.table.seats.find(({ away }) => away.includes(id)))}
        <option value={id} data-away>{creature.name}{from(player)}</option>
      {/each}
    </optgroup>
  {/if}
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
