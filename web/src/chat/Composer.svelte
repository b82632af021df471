<script lang="ts">
  import { Dices, SendHorizontal } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { conversationAt } from "./conversation.svelte";

  const LONGEST = 1000;

  const screen = getScreen();
  const chat = conversationAt(screen.table);
  const { typed, to } = chat;
  const players = $derived(screen.table.seats.filter(({ watcher }) => !watcher));
  let input: HTMLInputElement;

  $effect(() => chat.followWhisper());

  function onsubmit(event: Event) {
    event.preventDefault();
    chat.send(typed.text);
  }

  function startRoll() {
    if (!typed.text.startsWith("/")) typed.text = `/roll ${typed.text}`;
    input.focus();
  }
</script>

<form class="stack" {onsubmit}>
  {#if chat.refusal}<p role="alert">{chat.refusal}</p>{/if}
  <div class="row">
    <select class={["grow", { aside: to.text }]} aria-label="Who reads it" bind:value={to.text}>
      <option value="">To everyone</option>
      <option value="gm">{screen.role === "gm" ? "GM only" : "To the GM only"}</option>
      {#each screen.role === "gm" ? players : [] as { id, name } (id)}
        <option value={id}>To {name} only</option>
      {/each}
    </select>
    <button type="button" class="button" onclick={startRoll}><Dices /> Roll dice</button>
  </div>
  <div class="row">
    <input
      class="grow"
      aria-label="Message"
      placeholder={to.text ? "Whisper, or /roll 2d6" : "Say something, /roll 2d6 or /w NAME"}
      autocomplete="off"
      enterkeyhint="send"
      maxlength={LONGEST}
      bind:this={input}
      bind:value={typed.text}
    />
    <button class="button square" aria-label="Send the message" data-repeats>
      <SendHorizontal />
    </button>
  </div>
</form>

<style>
  form {
    gap: 6px;
    padding: 8px 10px;
    border-top: 1px solid var(--line);
  }

  div {
    gap: 6px;
  }

  .aside {
    border-color: var(--rare);
    color: var(--rare);
  }

  p {
    color: var(--bad);
    font-size: 12px;
  }
</style>
