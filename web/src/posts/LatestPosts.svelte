<!-- @component The end of the chat, for a scene in which people mostly talk. -->
<script lang="ts">
  import { MessageSquare } from "@lucide/svelte";
  import { getScreen } from "../fight/screen.svelte";
  import PostCard from "./PostCard.svelte";
  import { conversationAt } from "./conversation.svelte";
  import { nameOf } from "./voices";

  /** With `brief` it is one line, which leads to the whole chat. */
  const { brief }: { brief: boolean } = $props();
  const screen = getScreen();
  const chat = conversationAt(screen.table);
  const last = $derived(chat.messages.findLast(({ text, aside }) => text && !aside));
</script>

{#if brief}
  <button class="row" onclick={() => (screen.pane = "story")}>
    <MessageSquare size={15} color="var(--amber)" />
    <span class="clip">
      {#if last}<b>{nameOf(last)}</b> <bdi>{last.text}</bdi>{:else}Say something…{/if}
    </span>
  </button>
{:else if chat.messages.length}
  <section aria-label="Latest chat">
    <div>
      {#each chat.messages.slice(-3).toReversed() as message (message.id)}
        <PostCard {message} />
      {/each}
    </div>
  </section>
{/if}

<style>
  button {
    width: 100%;
    height: 36px;
    padding: 0 12px;
    background: #070b11e0;
  }

  section {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #0d141df0;
  }

  /* From the bottom up, so that it is the oldest that is cut off. */
  div {
    display: flex;
    flex-direction: column-reverse;
    max-height: 24dvh;
    overflow: hidden;
  }
</style>
