<!-- @component The goal in words, and what is to be used, defeated or kept alive. -->
<script lang="ts">
  import { getEditing } from "./editing.svelte";
  import Field from "./Field.svelte";
  import ListPicker from "./ListPicker.svelte";
  import { choicesOf } from "./names";

  const editing = getEditing();
  const { draft } = $derived(editing);
  const mortal = $derived(choicesOf(editing, ["creature", "body"]));
  const party = $derived([
    ...draft.pieces.filter((each) => each.team === draft.party).map(({ id }) => id),
    ...editing.around.squad.map(({ value }) => value),
  ]);
  const but = (ids: string[], kept: string[]) =>
    mortal.filter(({ value }) => kept.includes(value) || !ids.includes(value));
</script>

<ListPicker
  label="Using all of these"
  none="There is no object yet"
  values={draft.use}
  choices={choicesOf(editing, ["object"])}
  onchange={(use) => editing.change({ use })}
/>
<ListPicker
  label="Defeating all of these"
  none="There is no enemy yet"
  values={draft.defeat}
  choices={but([...party, ...draft.protect], draft.defeat)}
  onchange={(defeat) => editing.change({ defeat })}
/>
<ListPicker
  label="It loses if one of these goes down"
  none="There is nobody yet"
  values={draft.protect}
  choices={but(draft.defeat, draft.protect)}
  onchange={(protect) => editing.change({ protect })}
/>
<Field label="The goal, as the players read it">
  <textarea
    maxlength="500"
    placeholder="Shut the reactor down, and keep the doctor alive."
    bind:value={() => draft.goal, (goal) => editing.change({ goal }, "goal")}></textarea>
</Field>
