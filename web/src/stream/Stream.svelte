<!-- @component The part of the pane that scrolls. It keeps its reader's place as items come and go. -->
<script lang="ts">
  import { ArrowDown } from "@lucide/svelte";
  import { tick, untrack } from "svelte";
  import type { Place, Show } from "../api/story/stream";
  import { conversationAt } from "../posts/conversation.svelte";
  import { getScreen } from "../fight/screen.svelte";
  import { attempt } from "../ui/notices.svelte";
  import Items, { type Marker } from "./Items.svelte";
  import { Scroller } from "./scroller";
  import { keyOf, Stretch } from "./stretch.svelte";

  /** While it is `covered`, nothing in it counts as read. */
  const { show, covered }: { show: Show; covered: boolean } = $props();
  const { table, reading } = getScreen();
  const chat = conversationAt(table);
  const stretch = new Stretch(table, () => show);

  let scroller: Scroller;
  let opening = $state(0);
  let landed = false;
  let height = $state(0);
  let following = $state(true);
  let marker = $state.raw<Marker>();
  let found = $state.raw<Place>();

  const unread = $derived(reading.countOf(show));
  const placeOf = (key?: string) => stretch.items.find(({ place }) => keyOf(place) === key)?.place;

  /** Opens the story at a search's result. */
  export function goTo(place: Place) {
    [found, following] = [place, false];
    open(place, "[data-found]");
  }

  /** Nothing counts as read until it has been scrolled to what is to be shown. */
  async function open(around?: Place, shown?: string) {
    opening += 1;
    // With no connection it keeps what it has, and is opened again when there is one.
    const opened = await stretch.open(around).catch(() => false);
    await tick();
    if (opened && shown) scroller.show(shown);
    opening -= 1;
    settle();
  }

  function toTheEnd() {
    following = true;
    if (stretch.later) open();
  }

  /** At the first thing that is unread or, for someone who was reading back, where they were. */
  function land() {
    landed = true;
    if (!following) return open(placeOf(scroller.keysInSight()[0]));
    const { firstUnread, read } = reading;
    if (!firstUnread) return open();
    [marker, following] = [{ read, count: reading.countOf(show) }, false];
    open(firstUnread, ".unread");
  }

  function settle() {
    if (opening || !scroller.isOnThePage) return;
    if (scroller.atTheEnd && !stretch.later) following = true;
    if (scroller.nearTheEnd) stretch.extend("after").catch(() => {});
    markRead();
  }

  function markRead() {
    if (covered || opening || !stretch.whole) return;
    const places = following ? [theEnd()] : scroller.keysInSight().map(placeOf);
    const last = (part: 0 | 1) => Math.max(0, ...places.map((place) => place?.[part] ?? 0));
    reading.advance([last(0), show === "rolls" ? 0 : last(1)]);
  }

  function theEnd(): Place {
    return [table.view!.log.at(-1)?.number ?? 0, table.story.items.at(-1)?.place[1] ?? 0];
  }

  function onscroll() {
    if (!scroller.isOnThePage) return; // its last scroll may be told of after it has gone
    // Only going up stops it following: an item may have come since the last scroll to the end.
    if (scroller.wentUp() && !scroller.atTheEnd) {
      following = false;
      if (scroller.nearTheTop) stretch.extend("before").catch(() => {});
    }
    settle();
  }

  $effect(() => {
    void [show, table.story.gaps];
    if (reading.present) untrack(land);
  });

  $effect.pre(() => {
    void [table.view, table.story.items, show, opening];
    untrack(() => {
      // Until it has landed on what is unread, the end would only flash by.
      const landing = !table.story.unread || (reading.count && (opening || !landed));
      if (stretch.whole || !landing || !table.live.connected) stretch.update(following);
    });
  });

  $effect(() => {
    reading.lookingBack = !following;
    return () => (reading.lookingBack = false);
  });

  // Whoever gives a command or posts wants to see what came of it.
  const sentBefore = table.sent;
  const sending = $derived(chat.waiting.length > 0);
  $effect(() => {
    if (table.sent !== sentBefore || sending) untrack(toTheEnd);
  });

  $effect.pre(() => {
    void [stretch.items, marker];
    untrack(() => following || scroller?.notePlace());
  });

  $effect(() => {
    void [stretch.items, stretch.whole, marker, chat.waiting, height, covered];
    if (following) scroller.toTheEnd();
    else scroller.keepPlace();
    untrack(markRead);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
<div
  class="stream"
  role="log"
  aria-label="Posts and rolls"
  aria-live={following && stretch.whole ? "polite" : "off"}
  tabindex="0"
  inert={covered}
  bind:clientHeight={height}
  bind:this={() => scroller?.panel, (panel) => panel && (scroller = new Scroller(panel))}
  {onscroll}
>
  {#if stretch.earlier}
    <button class="more button quiet" onclick={() => attempt(() => stretch.extend("before"))}>
      Earlier
    </button>
  {/if}
  <Items items={stretch.items} {marker} {found} />
  {#if stretch.later}
    <button class="more button quiet" onclick={() => attempt(() => stretch.extend("after"))}>
      Later
    </button>
  {:else if stretch.whole && !stretch.items.length}
    <p class="muted">
      {show === "rolls" ? "Nothing has been rolled yet." : "Nobody has said anything yet."}
    </p>
  {/if}
  {#each chat.waiting as { id, text } (id)}
    <p class="muted"><span class="tag">Sending</span> {text}</p>
  {/each}
  {#if !following}
    <div class="back">
      <button class="button" onclick={toTheEnd}>
        <ArrowDown size={14} />
        {unread ? `${unread} new` : "Latest"}
      </button>
    </div>
  {/if}
</div>

<style>
  .stream {
    position: relative;
    display: flex;
    grid-area: stream;
    flex-direction: column;
    padding: 6px 0;
    overflow-y: auto;
    outline-offset: -2px;
    /* Safari does not anchor, so every browser's place is kept by hand. */
    overflow-anchor: none;

    &[inert] {
      visibility: hidden;
    }
  }

  p {
    padding: 6px 12px;
    overflow-wrap: anywhere;
  }

  .more {
    align-self: center;
    font-size: 12px;
  }

  .back {
    position: sticky;
    bottom: 0;
    display: flex;
    align-items: end;
    align-self: center;
    height: 0;

    .button {
      border-radius: 99px;
      background: var(--raised);
      font-size: 12px;
      box-shadow: 0 2px 10px rgb(0 0 0 / 50%);
    }
  }
</style>
