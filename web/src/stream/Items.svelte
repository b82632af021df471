<!-- @component Posts and entries, with the lines between them: a change of scene, and what is new. -->
<script lang="ts" module>
  import type { Item, Place } from "../api/story/stream";

  /** How far someone had read when they came back, and how much was new. */
  export type Marker = { read: Place; count: number };
</script>

<script lang="ts">
  import { key } from "../api/key.svelte";
  import { scenesAt } from "../api/scenes";
  import PostCard from "../posts/PostCard.svelte";
  import { conversationAt } from "../posts/conversation.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import LogEntry from "../log/LogEntry.svelte";
  import { keyOf } from "./stretch.svelte";

  const { items, marker, found }: { items: Item[]; marker?: Marker; found?: Place } = $props();
  const screen = getScreen();
  const chat = conversationAt(screen.table);
  const { fight } = $derived(screen.view);
  const entries = $derived(items.flatMap(({ entry }) => entry ?? []));

  // As in "The Lab begins." or "The party enters The Lab."
  const namesScene = (text: string) =>
    text.startsWith(fight.name) || text.endsWith(` ${fight.name}.`);
  const opening = $derived(
    entries.findLast(({ kind, text, undone }) => kind === "fight" && !undone && namesScene(text)),
  );

  const nameOf = (scene?: string | null) =>
    scenesAt(screen.table).scenes.find(({ id }) => id === scene)?.name ?? scene;

  // The GM's log holds every scene. A heading already says where the table has turned.
  const turns = $derived.by(() => {
    const placed = entries.filter(({ scene }) => scene);
    const moved = placed.filter(({ scene }, at) => at && scene !== placed[at - 1]!.scene);
    return new Set(moved.filter(({ kind }) => kind !== "fight"));
  });

  const firstNew = $derived.by(() => {
    if (!marker) return;
    const [entry, post] = marker.read;
    const own = key.seat?.id ?? null;
    return items.find((item) =>
      item.post ? item.place[1] > post && item.post.seat !== own : item.place[0] > entry,
    );
  });

  function answer(whisperer: string) {
    chat.to.text = whisperer;
    document.querySelector<HTMLElement>("[aria-label=Write] textarea")?.focus();
  }
</script>

<ol>
  {#each items as item (keyOf(item.place))}
    {const { entry, post } = $derived(item)}
    {const key = $derived(keyOf(item.place))}
    {const marks = $derived({
      "data-key": key,
      "data-found": found && key === keyOf(found) ? "" : undefined,
    })}
    {#if item === firstNew}<li class="unread caption">{marker?.count || ""} new</li>{/if}
    {#if post}
      {const whisperer = $derived(chat.whisperer(post))}
      <li {...marks}>
        <PostCard message={post} onreply={whisperer ? () => answer(whisperer) : undefined} />
      </li>
    {:else if entry}
      {#if turns.has(entry)}<li class="scene caption">In {nameOf(entry.scene)}</li>{/if}
      <LogEntry {entry} {...marks} />
      {#if entry === opening && fight.briefing}<li class="briefing muted">{fight.briefing}</li>{/if}
    {/if}
  {/each}
</ol>

<style>
  ol > :global([data-found]) {
    background: var(--amber-wash);
    outline: 1px solid var(--amber-line);
    outline-offset: -1px;
  }

  .unread {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 12px;
    color: var(--amber);

    &::before,
    &::after {
      flex: 1;
      border-top: 1px solid;
      content: "";
    }
  }

  .scene {
    padding: 8px 12px 2px;
  }

  .briefing {
    margin: 2px 12px 6px 18px;
    padding-left: 14px;
    border-left: 2px solid var(--line-strong);
    font-size: 12px;
  }
</style>
