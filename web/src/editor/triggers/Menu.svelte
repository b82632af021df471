<!-- @component One of some choices. A value that is not among them is still shown. -->
<script lang="ts">
  import type { Choice } from "../../api/prep/library";
  import Field from "../Field.svelte";

  interface Props {
    label: string;
    value: string;
    choices: Choice[];
    wide?: boolean;
    optional?: boolean;
    /** What it says when it has nothing to offer. */
    none?: string;
    onchange: (value: string) => void;
  }
  const { label, value, choices, wide, optional, none, onchange }: Props = $props();
  const empty = $derived(choices.length ? "Choose…" : (none ?? "There is none yet"));

  /** It shows the value that it is given, even where a choice does not change that at once. */
  function choose(select: HTMLSelectElement) {
    const chosen = select.value;
    select.value = value;
    onchange(chosen);
  }
</script>

<Field {label} {wide}>
  <select {value} onchange={(event) => choose(event.currentTarget)}>
    {#if optional || !value}<option value="">{optional ? "None" : empty}</option>{/if}
    {#if value && !choices.some((each) => each.value === value)}<option>{value}</option>{/if}
    {#each choices as choice}<option value={choice.value}>{choice.label}</option>{/each}
  </select>
</Field>
