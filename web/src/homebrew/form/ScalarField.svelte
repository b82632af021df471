<!-- @component A word, a number, dice or some prose. -->
<script lang="ts">
  import { getForm, loosely, titled, typeOf } from "./schema";
  import type { Part } from "./schema";

  const LONGEST_LINE = 200;

  const { schema, value, label, path, required, blanks, onchange }: Part = $props();
  const form = getForm();
  const list = $props.id();
  const choices = $derived(form.choices(schema));
  const counts = $derived(typeOf(schema) !== "string" || Array.isArray(schema.type));
  const usual = $derived(String(schema.default ?? ""));
  const shared = $derived({
    "aria-label": label,
    "aria-invalid": Boolean(form.problemAt(path)),
  });

  // What was typed stays as it is for as long as it means the same: "1." is on its way to 1.5.
  let typed = $state("");
  const text = $derived(meaning(typed) === value ? typed : String(value ?? ""));

  function meaning(text: string) {
    if (!text.trim()) return undefined;
    const number = text.trim().replace("−", "-");
    return counts && /^[+-]?\d{1,15}([.,]\d{0,2}|\.\d+)?$/.test(number)
      ? Number(number.replace(",", "."))
      : text;
  }

  const oninput = ({ currentTarget }: { currentTarget: { value: string } }) =>
    onchange(meaning((typed = currentTarget.value)));
</script>

{#if (schema.enum || schema.names) && !blanks}
  {const known = $derived(
    choices.find((each) => [each.value, each.label].map(loosely).includes(loosely(value))),
  )}
  <select
    {...shared}
    class={{ unset: value === undefined }}
    value={known?.value ?? text}
    onchange={oninput}
  >
    {#if !required || value === undefined}
      <option value="">
        {usual ? `${schema.labels?.[usual] ?? titled(usual)} (usual)` : "None"}
      </option>
    {/if}
    {#if text && !known}<option>{text}</option>{/if}
    {#each choices as choice}<option value={choice.value}>{choice.label}</option>{/each}
  </select>
{:else if (schema.maxLength ?? 0) > LONGEST_LINE}
  <textarea {...shared} value={text} {oninput}></textarea>
{:else}
  <input
    {...shared}
    value={text}
    placeholder={usual}
    list={choices.length ? list : undefined}
    inputmode={!blanks && (schema.minimum ?? -1) >= 0 ? "decimal" : undefined}
    autocomplete="off"
    spellcheck="false"
    {oninput}
  />
  {#if choices.length}
    <datalist id={list}>
      {#each choices as { value }}<option {value}></option>{/each}
    </datalist>
  {/if}
{/if}

<style>
  input,
  select,
  textarea {
    width: 100%;

    &[aria-invalid="true"] {
      border-color: var(--bad);
    }
  }

  .unset {
    color: var(--faint);
  }

  option {
    color: var(--text);
  }

  textarea {
    height: auto;
    min-height: var(--control);
    padding-block: 6px;
    field-sizing: content;
    resize: vertical;
  }
</style>
