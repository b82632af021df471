<!-- @component The one box, which takes posts and the same commands as the terminal. -->
<script lang="ts">
  import { CornerDownLeft, Dices, SendHorizontal, SquareTerminal } from "@lucide/svelte";
  import { untrack } from "svelte";
  import type { Completion } from "../api/types";
  import { getScreen } from "../fight/screen.svelte";
  import { boxOf } from "./box.svelte";
  import Completions from "./Completions.svelte";
  import PostChoices from "./PostChoices.svelte";
  import WritingField from "./WritingField.svelte";

  const screen = getScreen();
  const box = boxOf(screen);
  const { chat } = box;
  const { isCommand } = $derived(box);
  const id = $props.id();
  let field: WritingField;
  let focused = false;
  let completions = $state.raw<Completion[]>([]);
  let marked = $state(-1);

  $effect(() => chat.followWhisper());
  $effect(() => {
    const line = screen.table.played?.text;
    untrack(() => box.clearPlayed(line));
  });

  let asked = 0;
  function dismiss() {
    [completions, marked] = [[], -1];
    asked += 1;
  }

  async function write(text: string) {
    box.text = text;
    marked = -1;
    const asking = ++asked;
    const found = await box.completions();
    if (asking === asked && focused) completions = found;
  }

  function accept({ line }: Completion) {
    dismiss();
    write(/[\s=]$/.test(line) ? line : `${line} `);
  }

  function send() {
    const chosen = completions[marked];
    if (chosen) return accept(chosen);
    dismiss();
    box.send();
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const best = completions[Math.max(marked, 0)];
    if (event.key === "Escape") dismiss();
    else if (event.key === "Tab" && !event.shiftKey && best) accept(best);
    else if (step && best) mark(step);
    else if (step && box.recall(step)) dismiss();
    else return;
    event.preventDefault();
  }

  function mark(step: number) {
    marked = marked + step < 0 ? completions.length - 1 : (marked + step) % completions.length;
  }

  function switchMode() {
    box.commandMode = !box.commandMode;
    dismiss();
    field.focus();
  }

  /** A roll of its own in an empty box, and otherwise one among the words. */
  function startRoll() {
    if (box.text.trim()) field.insert("[[", "]]");
    else box.text = "/roll ";
    field.focus();
  }

  function focusOnSlash(event: KeyboardEvent) {
    const typing = (event.target as Element).closest("input, textarea, select, dialog");
    if (event.key !== "/" || typing) return;
    event.preventDefault();
    field.focus();
    // What is typed next must not become the end of a half-written post.
    if (box.text && !box.isCommand) box.commandMode = true;
    else if (!box.text && !box.commandMode) write("/");
  }
</script>

<svelte:window onkeydown={focusOnSlash} />

<div class={["box stack", { command: isCommand }]} role="group" aria-label="Write">
  {#if completions.length}<Completions {id} {completions} {marked} onpick={accept} />{/if}
  {#if chat.refusal}<p role="alert">{chat.refusal}</p>{/if}
  <div class="choices row">
    {#if isCommand}
      <p class="clip">
        <b class="caption">Command</b>
        {#if box.actor}for {screen.named(box.actor)?.name}{:else}It is played, not posted.{/if}
      </p>
    {:else}
      <PostChoices />
      <button
        class="button quiet square"
        aria-label="Roll dice"
        title="Roll dice"
        onclick={startRoll}
      >
        <Dices />
      </button>
    {/if}
  </div>
  <div class="line row">
    <button
      class="button square"
      aria-label="Command mode"
      title="Command mode"
      aria-pressed={box.commandMode}
      data-repeats
      onclick={switchMode}
    >
      <SquareTerminal />
    </button>
    <WritingField
      aria-label={box.commandMode ? "Command" : "Message"}
      aria-autocomplete="list"
      aria-controls={completions.length ? id : undefined}
      aria-activedescendant={marked < 0 ? undefined : `${id}-${marked}`}
      placeholder={box.commandMode
        ? "A command, or roll 2d6"
        : `${chat.to.text ? "Whisper" : "Write"}, or type / for more`}
      autocomplete="off"
      autocapitalize={isCommand ? "off" : "sentences"}
      spellcheck={!isCommand}
      oneLine={isCommand}
      bind:this={field}
      bind:value={() => box.text, write}
      {onkeydown}
      onsend={send}
      onfocus={() => (focused = true)}
      onblur={() => ((focused = false), dismiss())}
    />
    <button
      class="button square"
      aria-label={isCommand ? "Play the command" : "Send the message"}
      data-repeats={isCommand ? undefined : ""}
      onclick={send}
    >
      {#if isCommand}<CornerDownLeft />{:else}<SendHorizontal />{/if}
    </button>
  </div>
</div>

<style>
  .box {
    position: relative;
    gap: 5px;
    padding: 6px 10px 8px;
    border-top: 1px solid var(--line);
  }

  .row {
    gap: 6px;
  }

  .choices {
    --control: 26px;
    height: var(--control);
    color: var(--muted);
    font-size: 12px;

    .button {
      width: 32px;
    }

    @media (pointer: coarse) {
      --control: 32px;
    }
  }

  .line {
    align-items: end;
  }

  .command {
    border-color: var(--amber-line);
    background: var(--amber-wash);

    .line {
      font-family: ui-monospace, monospace;
    }
  }

  b {
    margin-right: 4px;
    color: var(--amber);
  }

  [role="alert"] {
    color: var(--bad);
    font-size: 12px;
  }
</style>
