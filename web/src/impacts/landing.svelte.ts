import { untrack } from "svelte";
import type { components } from "../api/schema";
import type { Table } from "../api/table.svelte";

type Impact = components["schemas"]["Impact"];

export type Look = NonNullable<Impact["element"] | Impact["breaks"]>;

/** One thing to draw, on a creature or over some squares. */
export interface Mark {
  look: Look;
  on: string | null;
  area: string[];
}

const SHOWN_MS = 1700;

/** A power's use and its damage are two entries, and a volley is many, but each is drawn once. */
function marksOf(impacts: Impact[]) {
  const marks = impacts.flatMap(({ element, breaks, on, area }) =>
    [element, breaks].flatMap((look) => (look ? [{ look, on, area }] : [])),
  );
  return [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()];
}

/**
 * What is landing now. Make one while a component is set up. It knows nothing of what landed before
 * that, or while the screen was cut off.
 */
export class Landing {
  marks = $state.raw<Mark[]>([]);

  constructor(table: Table) {
    let last = table.view;
    $effect(() => {
      const { view } = table;
      untrack(() => {
        if (view?.scene !== last?.scene) this.marks = [];
        else if (view !== last && !table.caughtUp)
          this.#show(marksOf(table.news.flatMap(({ impact }) => impact ?? [])));
        last = view;
      });
    });
  }

  #show(fresh: Mark[]) {
    if (!fresh.length) return;
    this.marks = [...this.marks, ...fresh];
    setTimeout(() => (this.marks = this.marks.filter((each) => !fresh.includes(each))), SHOWN_MS);
  }
}
