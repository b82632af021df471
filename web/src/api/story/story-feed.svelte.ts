import { inOrder, type Item, type Unread } from "./stream";

const MOST_POSTS = 100;

/** What the socket has said of the story. After its first message, it sends only changed posts. */
export class StoryFeed {
  /** The latest posts to have been made or edited, in the story's order. */
  items = $state.raw<Item[]>([]);
  /** Goes up whenever posts may have been missed. */
  gaps = $state(0);
  /** There is none until a new connection has said all of the above. */
  unread = $state.raw<Unread>();

  #byChange: Item[] = [];

  readonly posts = $derived(this.items.map(({ post }) => post!));

  hear(topic: string, data: unknown, first: boolean) {
    if (first) this.unread = undefined;
    if (topic === "unread") this.unread = data as Unread;
    if (topic !== "posts") return;
    const { items, complete } = data as { items: Item[]; complete: boolean };
    const unchanged = ({ place }: Item) => !items.some((each) => each.place[1] === place[1]);
    const kept = complete ? this.#byChange.filter(unchanged) : [];
    this.#byChange = [...kept, ...items].slice(-MOST_POSTS);
    this.items = this.#byChange.toSorted((a, b) => inOrder(a.place, b.place));
    if (!complete) this.gaps += 1;
  }
}
