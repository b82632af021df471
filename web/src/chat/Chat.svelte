<script lang="ts">
  import { chatRoutes } from "../api/chat";
  import { getScreen } from "../fight/screen.svelte";
  import CopyLog from "../log/CopyLog.svelte";
  import ChatMessage from "./ChatMessage.svelte";
  import Composer from "./Composer.svelte";
  import { conversationAt } from "./conversation.svelte";

  const { table, view } = getScreen();
  const chat = conversationAt(table);
  const { messages, waiting } = $derived(chat);

  $effect(() => chat.markRead());

  let section: HTMLElement;

  function answer(whisperer: string) {
    chat.to.text = whisperer;
    section.querySelector<HTMLElement>("[aria-label=Write] textarea")?.focus();
  }

  function follow(node: HTMLElement) {
    void [messages, waiting.length];
    node.scrollTop = node.scrollHeight;
  }
</script>

<section aria-label="Chat" bind:this={section}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
  <div role="log" aria-label="Messages" tabindex="0" {@attach follow}>
    {#each messages as message (message.id)}
      {const whisperer = $derived(chat.whisperer(message))}
      <ChatMessage {message} onreply={whisperer ? () => answer(whisperer) : undefined} />
    {:else}
      <p class="empty muted">
        Nobody has said anything yet. Write below, or roll dice with <code>/roll 2d6+1</code>.
      </p>
    {/each}
    {#each waiting as { id, text } (id)}
      <p class="waiting muted">{text} <span class="tag">Sending</span></p>
    {/each}
    {#if messages.length}<CopyLog name="chat" read={chatRoutes(view.id).transcript} />{/if}
  </div>
  <Composer />
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  div {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 6px 0 2px;
    overflow-y: auto;
    outline-offset: -2px;
  }

  .empty,
  .waiting {
    padding: 6px 12px;
  }
</style>
