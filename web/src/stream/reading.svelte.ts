import { untrack } from "svelte";
import { on } from "svelte/events";
import { key } from "../api/key.svelte";
import { inOrder, storyRoutes, type Place, type Show } from "../api/story/stream";
import type { Table } from "../api/table.svelte";

const SAVED_AFTER_MS = 1000;

/** How far this person has read the story. The table keeps it, for all of their devices. */
export class Reading {
  /** Whether the stream is scrolled away from its end. */
  lookingBack = false;

  #table: Table;
  #here = $state.raw<Place>([0, 0]);
  #visible = $state(!document.hidden);
  #timer?: ReturnType<typeof setTimeout>;

  /** Whether someone may be looking at a page that is up to date. */
  readonly present = $derived.by(() => this.#visible && !!this.#table.story.unread);

  constructor(table: Table) {
    this.#table = table;
    $effect(() =>
      on(document, "visibilitychange", () => {
        this.#visible = !document.hidden;
        this.#save();
      }),
    );
    $effect(() => () => this.#save());

    // Whoever was up to date has watched the game's latest entries happen.
    let watched = Infinity;
    $effect.pre(() => {
      const [last, present] = [this.#lastEntry, this.present];
      untrack(() => !this.lookingBack && this.read[0] >= watched && this.advance([last, 0]));
      watched = present ? last : Infinity;
    });
  }

  /** The last entry and the last post that have been read, each by itself. */
  get read(): Place {
    const [entry, post] = this.#table.story.unread?.read ?? [Infinity, Infinity];
    return [Math.max(entry, this.#here[0]), Math.max(post, this.#here[1])];
  }

  /** How many entries and other people's posts are unread. */
  get count() {
    return this.#entries + this.#posts;
  }

  countOf(show: Show) {
    return { all: this.count, talk: this.#posts, rolls: this.#entries }[show];
  }

  get firstUnread() {
    const places: Place[] = [];
    if (this.#entries) places.push([this.read[0] + 1, 0]);
    if (this.#posts) places.push(this.#table.story.unread!.first_post!);
    return places.sort(inOrder)[0];
  }

  advance([entry, post]: Place) {
    const { read } = this;
    if (!this.present || key.seat?.watcher || (entry <= read[0] && post <= read[1])) return;
    this.#here = [Math.max(entry, read[0]), Math.max(post, read[1])];
    this.#timer ??= setTimeout(() => this.#save(), SAVED_AFTER_MS);
  }

  get #lastEntry() {
    return this.#table.view?.log.at(-1)?.number ?? 0;
  }

  get #entries() {
    return Math.max(0, this.#lastEntry - this.read[0]);
  }

  /** The table's count is behind until it has been told how far this screen has got. */
  get #posts() {
    const { unread, items } = this.#table.story;
    const since = (items.at(-1)?.place[1] ?? 0) - this.read[1];
    return Math.max(0, Math.min(unread?.posts ?? 0, since));
  }

  /** If it fails, the next one says as much. */
  #save() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { view, live } = this.#table;
    if (key.viewingAs || !view || live.denied) return;
    storyRoutes(view.id)
      .markRead(this.#here)
      .catch(() => {});
  }
}
