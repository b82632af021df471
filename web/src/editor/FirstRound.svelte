<!-- @component An order for the first round, in place of a roll: for an ambush, say. -->
<script lang="ts">
  import { ArrowUp } from "@lucide/svelte";
  import Section from "../ui/Section.svelte";
  import Switch from "../ui/Switch.svelte";
  import { getEditing } from "./editing.svelte";

  const editing = getEditing();
  const { draft, choices } = $derived(editing);
  const names = $derived(
    new Map(
      [...editing.mission.squad.map((each) => ({ ...each, team: draft.party })), ...draft.pieces]
        .filter(({ neutral }) => !neutral)
        .map((piece) =>
          choices.team_turns ? [piece.team, piece.team] : [piece.id, editing.lookOf(piece).name],
        ),
    ),
  );
  // Whoever is not listed goes after those who are.
  const order = $derived(
    [...new Set([...draft.order, ...names.keys()])].filter((each) => names.has(each)),
  );
  const raised = (n: number) => order.toSpliced(n - 1, 2, order[n]!, order[n - 1]!);
</script>

{#if order.length > 1}
  <Section title="Who goes first">
    <Switch
      label="Set the order, with no roll"
      on={draft.order.length > 0}
      onchange={(on) => editing.change({ order: on ? order : [] })}
    />
    {#if draft.order.length}
      <ol aria-label="Order">
        {#each order as id, n (id)}
          <li class="row">
            <span class="figure muted">{n + 1}</span>
            <span class="grow clip">{names.get(id)}</span>
            <button
              class="button quiet square"
              aria-label="Move {names.get(id)} up"
              disabled={!n}
              onclick={() => editing.change({ order: raised(n) })}
            >
              <ArrowUp size={14} />
            </button>
          </li>
        {/each}
      </ol>
    {/if}
  </Section>
{/if}

<style>
  .figure {
    width: 18px;
    text-align: right;
  }
</style>
