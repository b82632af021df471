import { inOrder, storyRoutes, type Item, type Place, type Show } from "../api/story/stream";
import type { Table } from "../api/table.svelte";
import type { Entry } from "../api/types";

const MOST_ITEMS = 240;

export const keyOf = ([entry, post]: Place) => (post ? `post ${post}` : `entry ${entry}`);

function itemOf(entry: Entry): Item {
  const talk = entry.kind === "narration";
  return { place: [entry.number, 0], talk, rolls: !talk, entry, post: null };
}

/**
 * The unbroken part of the story that is on the page. It is read a page at a time, and kept up to
 * date from the view's latest entries and the socket's latest posts.
 */
export class Stretch {
  items = $state.raw<Item[]>([]);
  /** Whether the story goes on beyond it, in each direction. */
  earlier = $state(false);
  later = $state(false);
  /** False until a page has come, while it holds only what the socket has sent. */
  whole = $state(false);

  #table: Table;
  #show: () => Show;
  #asking?: symbol;

  constructor(table: Table, show: () => Show) {
    [this.#table, this.#show] = [table, show];
  }

  /** Starts again, around a place or at the end. False if a later request has overtaken it. */
  async open(around?: Place) {
    this.whole = false;
    const page = await this.#read(around && "around", around);
    if (!page) return false;
    ({ items: this.items, earlier: this.earlier, later: this.later } = page);
    this.whole = true;
    this.update(!around);
    return true;
  }

  async extend(way: "before" | "after") {
    const back = way === "before";
    const edge = () => this.items.at(back ? 0 : -1)?.place;
    const from = edge();
    if (!from || this.#asking || !(back ? this.earlier : this.later)) return;
    const page = await this.#read(way, from);
    if (!page || inOrder(from, edge() ?? [0, 0])) return;
    if (back) [this.items, this.earlier] = [[...page.items, ...this.items], page.earlier];
    else [this.items, this.later] = [[...this.items, ...page.items], page.later];
    this.update(!back);
  }

  /** Takes in what the socket has sent. With too many items, it lets go of those at one end. */
  update(keepEnd: boolean) {
    const { view, story } = this.#table;
    const show = this.#show();
    const [first, last] = [this.items[0]?.place, this.items.at(-1)?.place];
    const belongs = (item: Item) =>
      (show === "all" || item[show]) &&
      !(this.earlier && first && inOrder(item.place, first) < 0) &&
      !(this.later && last && inOrder(item.place, last) > 0);
    // The view's entries replace ours, since those of a command that waits can be taken back.
    const fromView = view!.log[0]?.number ?? 1;
    const ours = this.items.filter(({ post, place }) => post || place[0] < fromView);
    const all = [...ours, ...view!.log.map(itemOf), ...story.items].filter(belongs);
    const items = [...new Map(all.map((each) => [keyOf(each.place), each])).values()];
    items.sort((a, b) => inOrder(a.place, b.place));
    if (items.length > MOST_ITEMS) this[keepEnd ? "earlier" : "later"] = true;
    this.items = keepEnd ? items.slice(-MOST_ITEMS) : items.slice(0, MOST_ITEMS);
  }

  async #read(way?: "before" | "after" | "around", place?: Place) {
    const asking = (this.#asking = Symbol());
    try {
      const page = await storyRoutes(this.#table.view!.id).page(this.#show(), way, place);
      if (this.#asking === asking) return page;
    } finally {
      if (this.#asking === asking) this.#asking = undefined;
    }
  }
}
