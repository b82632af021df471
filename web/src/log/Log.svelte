<script lang="ts">
  import { ArrowDown } from "@lucide/svelte";
  import { tick, untrack } from "svelte";
  import { scenesAt } from "../api/scenes";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";
  import CopyLog from "./CopyLog.svelte";
  import { History } from "./history.svelte";
  import LogEntry from "./LogEntry.svelte";

  const AT_THE_END = 32;
  const NEAR_THE_TOP = 300;

  /** A glance has no tools: it is for a television, or a phone that is waiting for its turn. */
  const { glance = false }: { glance?: boolean } = $props();
  const screen = getScreen();
  const { log, fight } = $derived(screen.view);
  const history = new History();
  // As in "The Lab begins." or "The party enters The Lab."
  const namesScene = (text: string) =>
    text.startsWith(fight.name) || text.endsWith(` ${fight.name}.`);
  const opening = $derived(
    history.entries.findLast(
      ({ kind, text, undone }) => kind === "fight" && !undone && namesScene(text),
    ),
  );

  const nameOf = (scene?: string | null) =>
    scenesAt(screen.table).scenes.find(({ id }) => id === scene)?.name ?? scene;

  // The GM's log holds every scene. A heading already says where the table has turned.
  const turns = $derived.by(() => {
    const placed = history.entries.filter(({ scene }) => scene);
    const moved = placed.filter(({ scene }, at) => at && scene !== placed[at - 1]!.scene);
    return new Set(moved.filter(({ kind }) => kind !== "fight"));
  });

  let panel: HTMLElement;
  let following = $state(true);
  let lastRead = $state(0);
  const latest = $derived(log.at(-1)?.number ?? 0);
  const unread = $derived(Math.max(0, latest - lastRead));

  $effect.pre(() => {
    const entries = log;
    untrack(() => history.update(entries, !following));
  });

  // Whoever gives a command wants to see what came of it.
  $effect(() => {
    void screen.table.sent;
    following = true;
  });

  $effect(() => {
    void history.entries;
    if (!following) return;
    lastRead = latest;
    panel.scrollTop = panel.scrollHeight;
  });

  let lastTop = 0;
  function onscroll() {
    if (!panel) return; // its last scroll may be told of after it has gone
    const { scrollTop, scrollHeight, clientHeight } = panel;
    // Only going up stops it following: an entry may have come since the last scroll to the end.
    if (scrollHeight - scrollTop - clientHeight < AT_THE_END) following = true;
    else if (scrollTop < lastTop) following = false;
    if (scrollTop < Math.min(lastTop, NEAR_THE_TOP)) readEarlier();
    lastTop = scrollTop;
  }

  function readEarlier() {
    if (!history.hasMore || history.loading) return;
    attempt(async () => {
      const earlier = await history.earlier(screen.view.id);
      if (!panel) return;
      const below = panel.scrollHeight - panel.scrollTop;
      history.prepend(earlier);
      await tick();
      panel.scrollTop = panel.scrollHeight - below;
    });
  }
</script>

<section aria-label="Log" bind:this={panel} {onscroll}>
  {#if history.hasMore}
    <button class="earlier button quiet" disabled={history.loading} onclick={readEarlier}>
      Earlier entries
    </button>
  {/if}
  <ol>
    {#each history.entries as entry (entry.number)}
      {#if turns.has(entry)}<li class="scene caption">In {nameOf(entry.scene)}</li>{/if}
      <LogEntry {entry} />
      {#if entry === opening && fight.briefing}<li class="briefing muted">{fight.briefing}</li>{/if}
    {/each}
  </ol>
  {#if !glance}<CopyLog name="log" read={screen.table.api.log} />{/if}
  {#if !following}
    <div class="back">
      <button class="button" onclick={() => (following = true)}>
        <ArrowDown size={14} />
        {unread ? `${unread} new` : "Latest"}
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 6px 0 2px;
    overflow-y: auto;
    /* Safari does not anchor, so every browser's place is kept by hand. */
    overflow-anchor: none;
  }

  .scene {
    padding: 8px 12px 2px;
  }

  .earlier {
    flex: none;
    align-self: center;
    font-size: 12px;
  }

  .back {
    position: sticky;
    bottom: 6px;
    display: flex;
    align-items: end;
    align-self: center;
    height: 0;

    .button {
      flex: none;
      border-radius: 99px;
      background: var(--raised);
      font-size: 12px;
      box-shadow: 0 2px 10px rgb(0 0 0 / 50%);
    }
  }

  .briefing {
    margin: 2px 12px 6px 18px;
    padding-left: 14px;
    border-left: 2px solid var(--line-strong);
    font-size: 12px;
  }
</style>
