<!-- @component The GM's last word on one creature. -->
<script lang="ts">
  import { Eye, EyeOff, Move, Trash, Zap } from "@lucide/svelte";
  import type { CreatureView, GmView } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { words } from "../actions/command-lines";
  import { moveAction } from "./actions";
  import OverrideForm from "./OverrideForm.svelte";

  const { id, creature, gm }: { id: string; creature: CreatureView; gm: GmView } = $props();
  const screen = getScreen();

  const turn = $derived(
    screen.view.turns.find((each) => each.id === id && each.label === creature.name),
  );
  const gauges = $derived([
    ...creature.budget,
    ...[...creature.weapons, ...creature.powers].flatMap(({ name, gauge }) =>
      gauge ? [{ ...gauge, label: `${name}: ${gauge.label}` }] : [],
    ),
    ...creature.supplies,
  ]);
  const values = $derived(
    [
      ...creature.bars.flatMap(({ key, label, now, most }) => [
        { key, label, value: now },
        { key: `${key}.max`, label: `${label} maximum`, value: most },
      ]),
      ...gm.improvising.bars
        .filter(({ value }) => !creature.bars.some(({ key }) => key === value))
        .map(({ value, label }) => ({ key: value, label, value: "none" })),
      ...gauges.map(({ key, label, now }) => ({ key, label, value: now })),
      ...(turn && !screen.exploring
        ? [{ key: "initiative", label: "Initiative", value: turn.initiative ?? "none" }]
        : []),
      ...creature.sheet,
    ].filter(({ key }) => key),
  );
</script>

<div class="stack">
  <OverrideForm
    label="Damage or heal"
    verbs={{
      Damage: ({ points, type }) =>
        words("gm: damage", id, JSON.stringify(points), type && `type=${type}`),
      Heal: ({ points }) => words("gm: heal", id, JSON.stringify(points)),
    }}
  >
    <input
      name="points"
      required
      aria-label="Points or dice"
      placeholder="5 or 2d6"
      autocomplete="off"
    />
    {#if gm.damage_types.length}
      <select name="type" aria-label="Damage type">
        <option value="">Type</option>
        {#each gm.damage_types as type (type)}<option>{type}</option>{/each}
      </select>
    {/if}
  </OverrideForm>

  <OverrideForm
    label="Add a status"
    verbs={{
      Add: ({ status, rounds }) => words("gm: status", id, status, rounds && `rounds=${rounds}`),
    }}
  >
    <select name="status" required aria-label="Status">
      <option value="" hidden>Status</option>
      {#each gm.statuses as status (status.id)}<option value={status.id}>
          {status.label}
        </option>{/each}
    </select>
    <input name="rounds" type="number" min="1" aria-label="Rounds" placeholder="Rounds" />
  </OverrideForm>

  <OverrideForm
    label="Give a label"
    verbs={{
      Label: ({ text, rounds }) =>
        words("gm: label", id, JSON.stringify(text), rounds && `rounds=${rounds}`),
    }}
  >
    <input
      name="text"
      required
      maxlength="40"
      aria-label="Label"
      placeholder="Any words, such as Wet"
      autocomplete="off"
    />
    <input
      name="rounds"
      type="number"
      min="1"
      aria-label="Rounds of the label"
      placeholder="Rounds"
    />
  </OverrideForm>

  <OverrideForm
    label="Change the weapon"
    verbs={{
      Arm: ({ weapon, damage }) =>
        words("gm: arm", id, `weapon=${weapon}`, damage && `damage=${JSON.stringify(damage)}`),
    }}
  >
    <select name="weapon" required aria-label="Weapon">
      <option value="" hidden>Weapon</option>
      {#each gm.improvising.weapons as { value, label } (value)}<option {value}>
          {label}
        </option>{/each}
    </select>
    <input
      name="damage"
      class="brief"
      aria-label="Its damage, if not the usual"
      placeholder="Damage"
      autocomplete="off"
    />
  </OverrideForm>

  <OverrideForm
    label="Set a value"
    verbs={{
      Set: ({ key, to }) => words("gm: set", id, key, to),
      Adjust: ({ key, to }) => words("gm: adjust", id, key, to),
    }}
  >
    <select name="key" class="whole" required aria-label="Value">
      <option value="" hidden>Any value</option>
      {#each values as { key, label, value }}<option value={key}>{label} ({value})</option>{/each}
    </select>
    <input
      name="to"
      required
      aria-label="New value"
      placeholder="New value, or ±"
      autocomplete="off"
    />
  </OverrideForm>

  <OverrideForm
    label="Modify the next roll"
    verbs={{ Modify: ({ by, why }) => words("gm: modifier", id, by, why && JSON.stringify(why)) }}
  >
    <input name="why" aria-label="Reason" placeholder="Next roll: why" autocomplete="off" />
    <input name="by" type="number" required aria-label="Modifier" placeholder="±" />
  </OverrideForm>

  {#if gm.secrets.waiting.includes(id) && !creature.down && !screen.exploring}
    <button class="button" onclick={() => screen.run(`gm: spring ${id}`)}>
      <Zap /> Spring the ambush
    </button>
  {/if}

  <div class="row">
    {#if screen.view.map}
      <button class="button grow" onclick={() => screen.choose(moveAction(id, creature.name))}>
        <Move /> Move
      </button>
    {/if}
    <button
      class="button grow"
      onclick={() => screen.run(`gm: ${creature.hidden ? "reveal" : "hide"} ${id}`)}
    >
      {#if creature.hidden}<Eye /> Reveal{:else}<EyeOff /> Hide{/if}
    </button>
    <button class="button grow" onclick={() => screen.run(`gm: remove ${id}`)}>
      <Trash /> Remove
    </button>
  </div>
</div>

<style>
  div {
    gap: 5px;
  }

  input,
  select {
    flex: 1;
    width: 0;
  }

  .whole {
    flex-basis: 100%;
  }

  .brief,
  [type="number"] {
    flex: 0 0 5em;
    padding: 0;
    text-align: center;
  }
</style>
