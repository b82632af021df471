import { answer, http } from "../api/client";
import type { Entry } from "../api/types";

const PAGE = 200;

/** A view holds only the log's latest entries. This keeps the rest while someone reads back. */
export class History {
  entries = $state.raw<Entry[]>([]);
  loading = $state(false);

  /** The number below which nothing has been asked for. */
  #floor = $state(1);

  get hasMore() {
    return this.#floor > 1;
  }

  /** Takes a view's entries. Older ones are kept if asked, unless a gap would lie between. */
  update(latest: Entry[], keep: boolean) {
    const first = latest[0]?.number ?? 1;
    const joins = keep && first <= (this.entries.at(-1)?.number ?? 0) + 1;
    const older = joins ? this.entries.filter(({ number }) => number < first) : [];
    this.entries = [...older, ...latest];
    if (!older.length) this.#floor = first;
  }

  /** The next page back, which `prepend` then shows. */
  async earlier(id: string) {
    const before = this.#floor;
    this.loading = true;
    try {
      const params = { path: { id }, query: { before } };
      return { before, page: await answer(http.GET("/api/campaigns/{id}/entries", { params })) };
    } finally {
      this.loading = false;
    }
  }

  prepend({ before, page }: { before: number; page: Entry[] }) {
    if (before !== this.#floor) return;
    this.entries = [...page, ...this.entries];
    this.#floor = before - PAGE;
  }
}
