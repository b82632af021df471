<!-- @component Several things, each added from a menu and taken out by its own button. -->
<script lang="ts">
  import { X } from "@lucide/svelte";
  import type { Choice } from "../api/prep/library";
  import Field from "./Field.svelte";

  interface Props {
    label: string;
    values: string[];
    choices: Choice[];
    /** What the menu says when it has nothing to offer. */
    none?: string;
    repeats?: boolean;
    onchange: (values: string[]) => void;
  }
  const { label, values, choices, none = "Nothing to add", repeats, onchange }: Props = $props();
  const left = $derived(choices.filter(({ value }) => repeats || !values.includes(value)));

  function add(select: HTMLSelectElement) {
    onchange([...values, select.value]);
    select.value = "";
  }
</script>

<div class="stack">
  <Field {label}>
    <select disabled={!left.length} onchange={(event) => add(event.currentTarget)}>
      <option value="">
        {left.length ? "Add…" : values.length ? "Nothing more to add" : none}
      </option>
      {#each left as { value, label }}<option {value}>{label}</option>{/each}
    </select>
  </Field>
  {#if values.length}
    <div class="row wrap">
      {#each values as value, n}
        {const name = $derived(choices.find((each) => each.value === value)?.label ?? value)}
        <button
          class="button"
          aria-label="Take out {name}"
          onclick={() => onchange(values.toSpliced(n, 1))}
        >
          <span class="clip">{name}</span>
          <X size={13} />
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .stack {
    grid-column: 1 / -1;
    gap: 4px;
  }

  .row {
    gap: 4px;
  }

  button {
    max-width: 100%;
  }
</style>
