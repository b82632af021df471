<script lang="ts">
  import { EyeOff, Pencil, Reply } from "@lucide/svelte";
  import { tick } from "svelte";
  import { key } from "../api/key.svelte";
  import type { Post } from "../api/story/posting";
  import { StoredValue } from "../browser/stored-value";
  import { getScreen } from "../fight/screen.svelte";
  import LogEntry from "../log/LogEntry.svelte";
  import PostEditor, { type Editing } from "./PostEditor.svelte";
  import PostFrame from "./PostFrame.svelte";
  import PostWords from "./PostWords.svelte";
  import { nameOf } from "./voices";

  const { message, onreply }: { message: Post; onreply?: () => void } = $props();
  const { table, view } = getScreen();
  const { id, at, by, seat, aside, text, roll, voice, speaker, edits, edited } = $derived(message);
  const name = $derived(nameOf(message));

  const audience = $derived.by(() => {
    if (aside === "gm") return "GM only";
    if (seat) return "To the GM";
    if (aside === table.seat?.id) return "To you";
    return `To ${table.seats.find(({ id }) => id === aside)?.name ?? "a former seat"}`;
  });
  const today = $derived(new Date(at).toDateString() === new Date().toDateString());
  const when = $derived(
    new Date(at).toLocaleString([], today ? { timeStyle: "short" } : { dateStyle: "medium" }),
  );

  const own = $derived(seat === (key.seat?.id ?? null) && !key.viewingAs);
  const draft = $derived(new StoredValue<Editing>(`${view.id} edit ${id}`));
  const editing = $derived(own && !!draft.value);
  let editor = $state<PostEditor>();

  async function edit() {
    draft.value = { text, edits };
    await tick();
    editor?.focus();
  }
</script>

{#snippet details()}
  {#if speaker}<bdi class="small clip">{seat ? by : "GM"}</bdi>{/if}
  <time class="small" datetime={at}>{when}</time>
  {#if edited}<span class="small" title={new Date(edited).toLocaleString()}>edited</span>{/if}
  {#if own && !editing}
    <button class="edit button quiet square" aria-label="Edit this post" onclick={edit}>
      <Pencil size={13} />
    </button>
  {/if}
{/snippet}

<article class={{ aside }}>
  <PostFrame {voice} {name} {speaker} {details}>
    {#if aside}
      <p class="audience row">
        <EyeOff size={12} />
        <span class="clip">{audience}</span>
        {#if onreply}
          <button class="button quiet" aria-label="Answer {by}" onclick={onreply}>
            <Reply size={14} /> Answer
          </button>
        {/if}
      </p>
    {/if}
    {#if editing}
      <PostEditor post={message} {draft} bind:this={editor} />
    {:else if text}
      <PostWords post={message} lead={voice === "emote" ? name : undefined} />
    {/if}
    {#if roll}<ul><LogEntry entry={roll} /></ul>{/if}
  </PostFrame>
</article>

<style>
  .aside {
    background: color-mix(in srgb, var(--rare) 7%, transparent);
    box-shadow: inset 2px 0 var(--rare);
  }

  .audience {
    gap: 4px;
    color: var(--rare);
    font: 11px/18px var(--body);
  }

  .small {
    color: var(--muted);
    font-size: 11px;

    &:not(.clip) {
      flex: none;
    }
  }

  button {
    --control: 24px;
    margin: -2px 0 -2px auto;
    padding: 0 6px;
    font-size: 11px;
  }

  @media (hover: hover) {
    article:not(:hover, :focus-within) .edit {
      opacity: 0;
    }
  }

  /* Its mark hangs in the margin, where no typed word can be. */
  ul {
    margin: 0 -10px 0 -34px;
    color: var(--text);
    font-family: var(--body);
  }
</style>
