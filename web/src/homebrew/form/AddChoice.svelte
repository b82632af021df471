<!-- @component Adds one of some choices or, if it is `free`, a typed word. -->
<script lang="ts">
  import type { Choice } from "./schema";

  interface Props {
    label: string;
    choices: Choice[];
    free?: boolean;
    prompt?: string;
    onadd: (value: string) => void;
  }
  const { label, choices, free, prompt = "Add…", onadd }: Props = $props();
  const list = $props.id();

  function add({ currentTarget: box }: { currentTarget: { value: string } }) {
    const word = box.value.trim();
    box.value = "";
    if (word) onadd(word);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add(event);
  }
</script>

{#if free}
  <input aria-label="Add to {label}" placeholder={prompt} {list} onchange={add} {onkeydown} />
  <datalist id={list}>
    {#each choices as { value }}<option {value}></option>{/each}
  </datalist>
{:else if choices.length}
  <select aria-label="Add to {label}" onchange={add}>
    <option value="">{prompt}</option>
    {#each choices as choice}<option value={choice.value}>{choice.label}</option>{/each}
  </select>
{/if}

<style>
  input,
  select {
    width: 136px;
    max-width: 100%;
    border: 1px dashed var(--amber-line);
  }

  select,
  input::placeholder {
    color: var(--amber);
  }

  option {
    color: var(--text);
  }
</style>
