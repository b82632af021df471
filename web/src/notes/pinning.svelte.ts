import type { Action } from "../actions/command-lines";
import { field } from "../gm/improvising";

/** The pin that the GM is reading. */
export const openPin = new (class {
  now = $state.raw<{ at: string; anchor: Element }>();
})();

export const pinAction: Action = {
  head: "gm: pin",
  label: "Pin a note",
  help: "Only you see it. Type its words, and then choose a square.",
  takes: "square",
  blanks: [field("text", "Words", "{}")],
};
