import type { Editing } from "./editing.svelte";
import { SELECT } from "./map/tools";

/** The keys that work anywhere in the editor, but for where text is typed. */
export function shortcut(editing: Editing, event: KeyboardEvent) {
  const within = (controls: string) => (event.target as Element).closest(controls);
  if (within("input, textarea, dialog")) return;
  const selected = editing.onOverview ? undefined : editing.selected;
  const piece = editing.draft.pieces.find(({ id }) => id === selected);
  // In a drop-down or a menu, people press these keys to clear it.
  const chosen = editing.onOverview ? undefined : editing.parts.chosen;
  const removal = piece
    ? () => editing.remove(piece)
    : chosen && (() => editing.parts.remove(chosen));
  const remove = within("select, [popover]") ? undefined : removal;
  const plain: Record<string, (() => void) | undefined> = {
    escape: () => (editing.tool = SELECT),
    delete: remove,
    backspace: remove,
  };
  const withControl: typeof plain = {
    z: () => editing.revise(event.shiftKey ? "redo" : "undo"),
    y: () => editing.revise("redo"),
    d: piece && (() => editing.copy(piece)),
  };
  const key = event.key.toLowerCase();
  const action = (event.ctrlKey || event.metaKey ? withControl : plain)[key];
  if (action && key !== "escape") event.preventDefault();
  action?.();
}
