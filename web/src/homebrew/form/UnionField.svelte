<!-- @component A value that may take one of several shapes. -->
<script lang="ts">
  import Field from "./Field.svelte";
  import { getForm, nameOfOption, optionFor } from "./schema";
  import type { Part } from "./schema";

  const part: Part = $props();
  const form = getForm();
  const options = $derived(form.options(part.schema));
  let last = $state(0);
  const chosen = $derived(
    part.value === undefined ? options[last]! : optionFor(options, part.value),
  );
  const brief = $derived(["line", "flag"].includes(form.shape(chosen, part.value)));

  function choose(place: number) {
    last = place;
    part.onchange(form.starter(options[place]!) || undefined);
  }
</script>

<div class={brief ? "row" : "stack"}>
  <select
    aria-label="Kind of {part.label}"
    value={options.indexOf(chosen)}
    onchange={({ currentTarget }) => choose(Number(currentTarget.value))}
  >
    {#each options as option, place}<option value={place}>{nameOfOption(option)}</option>{/each}
  </select>
  <Field {...part} schema={{ default: part.schema.default, ...chosen }} />
</div>

<style>
  div {
    gap: 6px;
  }

  select {
    flex: none;
    width: 110px;
    background-color: var(--raised);
  }
</style>
