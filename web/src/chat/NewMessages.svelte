<!-- @component A television has no tabs, so it shows each new post for a while. -->
<script lang="ts">
  import { getScreen } from "../fight/screen.svelte";
  import ChatMessage from "./ChatMessage.svelte";
  import { conversationAt } from "./conversation.svelte";

  const SHOWN_MS = 15_000;

  const screen = getScreen();
  const chat = conversationAt(screen.table);
  const { unread } = $derived(chat);
  const count = $derived(unread.length);

  $effect(() => {
    if (screen.role !== "watcher" || !count) return;
    const timer = setTimeout(() => chat.markRead(), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if screen.role === "watcher" && count}
  <div role="log" aria-label="Chat">
    {#each unread.slice(-3) as message (message.id)}<ChatMessage {message} />{/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    bottom: 16px;
    left: 16px;
    z-index: 1;
    width: 300px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    zoom: 1.45;
  }
</style>
