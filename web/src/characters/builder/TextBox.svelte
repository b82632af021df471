<!-- @component Text that is saved when the field is left and, if it is free text, at each pause. -->
<script lang="ts">
  import { getForm } from "./form";

  // Half of a die code or a list of keywords would be refused.
  const FREE_TEXT = ["name", "about", "belongings"];

  interface Props {
    id: string;
    key: string;
    value: string;
    usual?: string;
    long?: boolean;
  }
  const { id, key, value, usual, long = false }: Props = $props();
  const { typing } = getForm();
  /** A line as it was typed. The table's tidier version waits until the field is left. */
  let line = $state<string>();
  const shown = $derived(typing.text(key) ?? line ?? value);

  function oninput({ currentTarget }: Event & { currentTarget: { value: string } }) {
    const soon = long || FREE_TEXT.includes(key);
    typing.type(key, shown, currentTarget.value, { soon, precious: long });
    if (!long) line = currentTarget.value;
  }

  function save() {
    typing.save(key);
    line = undefined;
  }

  /** When someone else's words arrive, the caret stays with the words around it. */
  function show(area: HTMLTextAreaElement) {
    const [was, { selectionStart, selectionEnd }] = [area.value, area];
    if (was === shown) return;
    const moved = (at: number) =>
      shown.startsWith(was.slice(0, at)) ? at : Math.max(0, at + shown.length - was.length);
    area.value = shown;
    if (area === document.activeElement)
      area.setSelectionRange(moved(selectionStart), moved(selectionEnd));
  }
</script>

{#if long}
  <textarea {id} {oninput} onblur={save} {@attach show}></textarea>
{:else}
  <input
    {id}
    autocomplete="off"
    placeholder={usual}
    value={shown}
    {oninput}
    onchange={save}
    onblur={save}
  />
{/if}

<style>
  input,
  textarea {
    width: 100%;
  }

  textarea {
    height: 220px;
    padding: 8px;
    resize: vertical;
  }
</style>
