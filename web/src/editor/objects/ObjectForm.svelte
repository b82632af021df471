<script lang="ts">
  import { Plus, Zap } from "@lucide/svelte";
  import type { DraftObject } from "../../api/prep/library";
  import { place } from "../../map/cells/places";
  import { notices } from "../../ui/notices.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { getEditing } from "../editing.svelte";
  import Field from "../Field.svelte";
  import NumberBox from "../NumberBox.svelte";
  import { isSquare } from "../references";
  import CheckFields from "./CheckFields.svelte";
  import LootFields from "./LootFields.svelte";
  import { squareOf, triggersOf } from "./moving";
  import { shapeOf } from "./shape";

  const { thing }: { thing: DraftObject } = $props();
  const editing = getEditing();
  const { parts } = editing;
  const { draft, map, choices } = $derived(editing);
  const doors = $derived(new Set([...editing.saver.review.doors, thing.door ?? []].flat()));
  const amend = (changes: Partial<DraftObject>) =>
    parts.amendObject(thing, changes, Object.keys(changes).join());

  function move(input: HTMLInputElement) {
    const [typed, from] = [input.value.trim().toUpperCase(), squareOf(thing) ?? ""];
    if (isSquare(typed) && parts.move({ kind: "object", id: thing.id }, place(from), place(typed)))
      return;
    const wanted = thing.at ? "a free square" : "a door";
    notices.current = { text: `“${typed}” is not ${wanted} of this map.`, bad: true };
    input.value = from;
  }

  /** One that was only a lock needs a square of its own once it has no door. */
  function lock(door: string) {
    const at = thing.at ?? (door ? null : editing.freeSquares().nearest(place(thing.door!), 1));
    amend({ door: door || null, at: at === door ? null : at });
  }
</script>

<Field label="Name">
  <input
    maxlength="70"
    bind:value={() => thing.name, (name) => amend({ name })}
    onchange={() => parts.takeIdFromName(thing)}
  />
</Field>
<Field label="Word on its button">
  <input
    maxlength={choices.longest_action}
    placeholder={thing.health ? "None, unless it needs one" : "Use"}
    bind:value={() => thing.action, (action) => amend({ action })}
  />
</Field>
<CheckFields check={thing.check} onchange={(check) => amend({ check })} />
<Field label="Health">
  <NumberBox
    min={1}
    placeholder="Cannot be hurt"
    value={thing.health}
    onchange={(health) => amend({ health })}
  />
</Field>
<Field label="Picture">
  <select
    class="titled"
    bind:value={() => shapeOf(thing).icon, (icon) => amend({ icon: icon as DraftObject["icon"] })}
  >
    {#each choices.icons as icon (icon)}<option>{icon}</option>{/each}
  </select>
</Field>
{#if map}
  <Field label="Square">
    <input
      class="square"
      maxlength="6"
      autocomplete="off"
      value={squareOf(thing)}
      onchange={(event) => move(event.currentTarget)}
    />
  </Field>
  <Field label="Locks, until it is used">
    <select bind:value={() => thing.door ?? "", lock}>
      <option value="">No door</option>
      {#each doors as door (door)}<option value={door}>Door at {door}</option>{/each}
    </select>
  </Field>
{/if}
<div class="wide">
  <Switch
    label="Hidden until you reveal it"
    on={thing.hidden}
    onchange={(hidden) => parts.amendObject(thing, { hidden })}
  />
</div>
<LootFields loot={thing.loot} onchange={(loot) => amend({ loot })} />
<Field label="Your note" wide>
  <textarea
    maxlength="4000"
    placeholder="Only you read this."
    bind:value={() => thing.note, (note) => amend({ note })}></textarea>
</Field>
<div class="wide row wrap">
  {#each triggersOf(draft, choices.menus, thing) as { id, name } (id)}
    <button class="button" onclick={() => parts.choose({ kind: "trigger", id })}>
      <Zap size={14} /> <span class="clip">{name}</span>
    </button>
  {/each}
  <button class="button" onclick={() => parts.addTrigger(thing)}>
    <Plus size={14} /> Add a trigger
  </button>
</div>

<style>
  .wide {
    grid-column: 1 / -1;
    gap: 4px;
  }

  button {
    max-width: 100%;
  }

  .titled {
    text-transform: capitalize;
  }

  .square {
    text-transform: uppercase;
  }
</style>
