<script lang="ts">
  import { Flag } from "@lucide/svelte";
  import { games } from "../api/client";
  import { notices } from "../ui/notices.svelte";
  import Section from "../ui/Section.svelte";
  import Switch from "../ui/Switch.svelte";
  import { getEditing } from "./editing.svelte";
  import FirstRound from "./FirstRound.svelte";
  import GoalFields from "./GoalFields.svelte";
  import { squaresIn } from "./map/painting";
  import { EVAC, SELECT } from "./map/tools";
  import Opening from "./Opening.svelte";

  const MOST_ROUNDS = 1000;
  const editing = getEditing();
  const { draft, map } = $derived(editing);
  const zone = $derived(squaresIn(draft.evac).length);

  function holdOut(input: HTMLInputElement) {
    const rounds = Math.min(MOST_ROUNDS, Math.max(1, Math.round(input.valueAsNumber) || 1));
    input.valueAsNumber = rounds;
    editing.change({ rounds });
  }

  /** A ruling that the encounter leaves open stays as a running campaign has it. */
  function rule(key: string, value: string) {
    const { [key]: _, ...others } = draft.options;
    editing.change({ options: value ? { ...others, [key]: value } : others });
  }

  function switchTo(rules: string) {
    if (draft.pieces.length)
      notices.current = {
        text: "The map is kept, but not the other game’s creatures. Undo brings them back.",
      };
    editing.tool = SELECT;
    editing.change({
      rules,
      pieces: [],
      options: {},
      order: [],
      rest: {},
      defeat: [],
      protect: [],
      morale: {},
    });
  }
</script>

<Section title="Briefing">
  <textarea
    aria-label="Briefing"
    placeholder="What the players are told as they arrive."
    maxlength="4000"
    bind:value={() => draft.briefing, (briefing) => editing.change({ briefing }, "briefing")}
  ></textarea>
</Section>

<Section title="Your notes">
  <textarea
    aria-label="Your notes on the scene"
    placeholder="How to run the scene. Only you read this."
    maxlength="4000"
    bind:value={() => draft.note, (note) => editing.change({ note }, "note")}></textarea>
</Section>

<Opening />

<Section title="How the party wins">
  <p class="muted">The last side standing always wins. The party can also win by:</p>
  <div class="row">
    <Switch
      label="Holding out"
      on={!!draft.rounds}
      onchange={(on) => editing.change({ rounds: on ? 5 : null })}
    />
    {#if draft.rounds}
      <label class="row">
        for
        <input
          type="number"
          aria-label="Rounds to hold out"
          min="1"
          max={MOST_ROUNDS}
          value={draft.rounds}
          onchange={(event) => holdOut(event.currentTarget)}
        />
        rounds
      </label>
    {/if}
  </div>
  {#if map}
    <div class="row">
      <Switch
        label="Reaching an evac zone"
        on={zone > 0 || editing.tool === EVAC}
        onchange={(on) => {
          editing.tool = on ? EVAC : SELECT;
          if (!on) editing.change({ evac: [] });
        }}
      />
      {#if zone}<span class="row muted"><Flag size={13} /> {zone}</span>{/if}
    </div>
    {#if !zone && editing.tool === EVAC}<p class="muted">Now paint the zone on the map.</p>{/if}
  {/if}
  <GoalFields />
  <label class="row">
    The party is
    <select class="grow" bind:value={() => draft.party, (party) => editing.change({ party })}>
      {#each draft.teams as team}<option>{team}</option>{/each}
    </select>
  </label>
</Section>

<FirstRound />

<Section title="Game and rulings">
  {#await games() then all}
    <select aria-label="Game" disabled={editing.isMission} bind:value={() => draft.rules, switchTo}>
      {#each all as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {:catch}
    <p>{editing.choices.game}</p>
  {/await}
  {#each editing.choices.options as { key, label, value, choices } (key)}
    <label class="stack ruling">
      {label}
      <select bind:value={() => draft.options[key] ?? "", (chosen) => rule(key, chosen)}>
        <option value="">As usual: {choices.find((each) => each.value === value)?.label}</option>
        {#each choices as choice}<option value={choice.value}>{choice.label}</option>{/each}
      </select>
    </label>
  {/each}
</Section>

<style>
  textarea {
    height: 92px;
    padding: 6px 8px;
    resize: vertical;
  }

  p,
  .ruling {
    font-size: 12px;
  }

  input {
    width: 56px;
  }

  .ruling {
    gap: 2px;
  }

  select {
    text-overflow: ellipsis;
  }
</style>
