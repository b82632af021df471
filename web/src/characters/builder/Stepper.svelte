<script lang="ts">
  import { Minus, Plus } from "@lucide/svelte";
  import type { Field } from "../../api/characters";
  import { getForm } from "./form";

  const { field, id }: { field: Field; id?: string } = $props();
  const form = getForm();
  /** What was asked for last, until the table has answered. */
  let asked = $state<string>();
  const value = $derived(asked ?? form.typing.text(field.key) ?? field.value);

  async function send(wanted: string) {
    asked = wanted;
    await form.edit(field.key, wanted);
    if (asked === wanted) asked = undefined;
  }

  const allowed = (n: number) => n >= (field.least ?? -Infinity) && n <= (field.most ?? Infinity);
  const moved = (by: number) => Number(value || field.usual) + by;
</script>

{#snippet button(by: number, word: string, Picture: typeof Plus)}
  <button
    class="button quiet square"
    tabindex="-1"
    data-repeats
    aria-label="{word} {field.label}"
    disabled={!allowed(moved(by))}
    onclick={() => send(String(moved(by)))}
  >
    <Picture size={14} />
  </button>
{/snippet}

<div>
  {@render button(-1, "Lower", Minus)}
  <input
    {id}
    class="figure"
    type="number"
    aria-label={field.label}
    placeholder={field.usual}
    min={field.least}
    max={field.most}
    style:width="{Math.max(3.4, value.length + 1.4)}ch"
    {value}
    oninput={(event) => form.typing.type(field.key, value, event.currentTarget.value)}
    onchange={() => form.typing.save(field.key)}
    onblur={() => form.typing.save(field.key)}
  />
  {@render button(1, "Raise", Plus)}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    border-radius: var(--radius);
    background: var(--void);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  input {
    padding: 0;
    border: 0;
    background: none;
    font-size: 16px;
  }
</style>
