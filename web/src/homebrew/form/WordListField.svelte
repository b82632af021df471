<!-- @component A list of words, or of other entries. -->
<script lang="ts">
  import AddChoice from "./AddChoice.svelte";
  import RemoveButton from "./RemoveButton.svelte";
  import { getForm, loosely } from "./schema";
  import type { Part } from "./schema";

  const { schema, value, label, blanks, onchange }: Part = $props();
  const form = getForm();
  const member = $derived(form.resolve(schema.items ?? {}));
  const choices = $derived(form.choices(member));
  const words = $derived([value ?? schema.default ?? []].flat().map(String));
  // A second grenade is another grenade, but a property is had only once.
  const left = $derived(choices.filter(({ value }) => member.names || !words.includes(value)));

  const named = (word: string) =>
    choices.find(({ value }) => loosely(value) === loosely(word))?.label ?? word;
</script>

<div class="row wrap">
  {#each words as word, place}
    <span class="row">
      {named(word)}
      <RemoveButton label={named(word)} onclick={() => onchange(words.toSpliced(place, 1))} />
    </span>
  {/each}
  <AddChoice
    {label}
    choices={left}
    free={blanks || !(member.enum || member.names)}
    onadd={(word) => onchange([...words, word])}
  />
</div>

<style>
  div {
    gap: 6px;
  }

  span {
    gap: 0;
    padding-left: 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
