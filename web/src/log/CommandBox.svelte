<!-- @component Takes the same lines as the terminal, with completion and history. -->
<script lang="ts">
  import { ChevronRight, CornerDownLeft } from "@lucide/svelte";
  import { untrack } from "svelte";
  import { reasonFor } from "../api/client";
  import type { Completion } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { Draft } from "../browser/draft.svelte";
  import Completions from "./Completions.svelte";

  const { table, view } = getScreen();
  const typed = new Draft(`${view.id} command`);
  const id = $props.id();
  let input: HTMLInputElement;
  let refusal = $state("");
  let completions = $state.raw<Completion[]>([]);
  let marked = $state(-1);
  const history: string[] = [];
  let recalled = 0;

  function write(line: string) {
    typed.text = line;
    refusal = "";
    completions = [];
    marked = -1;
  }

  async function suggest(line: string) {
    typed.text = line;
    refusal = "";
    marked = -1;
    const found = line ? await table.api.completions(line).catch(() => []) : [];
    if (typed.text === line && !refusal && document.activeElement === input) completions = found;
  }

  function accept({ line }: Completion) {
    write(line);
    suggest(/[\s=]$/.test(line) ? line : `${line} `);
  }

  async function onsubmit(event: Event) {
    event.preventDefault();
    const line = typed.text;
    const chosen = completions[marked];
    if (chosen) return accept(chosen);
    if (!line.trim()) return;
    try {
      await table.send(line);
      recalled = history.push(line);
    } catch (error) {
      write(typed.text);
      refusal = reasonFor(error);
    }
  }

  // The line may have been typed before a reload, and sent since.
  $effect(() => {
    const text = table.played?.text;
    untrack(() => text === typed.text && write(""));
  });

  function mark(step: number) {
    marked = marked + step < 0 ? completions.length - 1 : (marked + step) % completions.length;
  }

  function recall(step: number) {
    recalled = Math.min(history.length, Math.max(0, recalled + step));
    write(history[recalled] ?? "");
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const best = completions[Math.max(marked, 0)];
    if (event.key === "Escape") write(typed.text);
    else if (event.key === "Tab" && !event.shiftKey && best) accept(best);
    else if (step && best) mark(step);
    else if (step) recall(step);
    else return;
    event.preventDefault();
  }

  function focusOnSlash(event: KeyboardEvent) {
    if (event.key !== "/" || (event.target as Element).closest("input, select, dialog")) return;
    event.preventDefault();
    input.focus();
  }
</script>

<svelte:window onkeydown={focusOnSlash} />

<form {onsubmit}>
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  {#if completions.length}<Completions {id} {completions} {marked} onpick={accept} />{/if}
  <div class="row">
    <ChevronRight color="var(--faint)" />
    <input
      class="grow"
      role="combobox"
      aria-label="Command"
      aria-autocomplete="list"
      aria-controls={id}
      aria-expanded={completions.length > 0}
      aria-activedescendant={marked < 0 ? undefined : `${id}-${marked}`}
      placeholder="A command, or roll 2d6+1"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:this={input}
      bind:value={() => typed.text, suggest}
      {onkeydown}
      onblur={() => (completions = [])}
    />
    <button class="button square" aria-label="Send"><CornerDownLeft /></button>
  </div>
</form>

<style>
  form {
    position: relative;
    padding: 8px 10px 8px 6px;
    border-top: 1px solid var(--line);
  }

  div {
    gap: 4px;
  }

  p {
    padding: 0 6px 6px;
    color: var(--bad);
    font-size: 12px;
  }
</style>
