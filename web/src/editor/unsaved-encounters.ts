/** Encounters that were left with changes that could not be saved. Opening one again finds them. */
import { notices } from "../ui/notices.svelte";
import type { Editing } from "./editing.svelte";

const left = new Map<string, Editing>();

addEventListener("beforeunload", (event) => {
  if ([...left.values()].some(({ saver }) => saver.problem)) event.preventDefault();
});

export function keepUnsaved(id: string, editing: Editing) {
  left.set(id, editing);
  editing.saver.finish().then(
    () => left.get(id) === editing && left.delete(id),
    () => {
      if (left.get(id) !== editing) return;
      const name = editing.draft.name.trim() || "The encounter";
      const text = `${name} is not saved. Your changes are kept in this tab: open it again to save them.`;
      notices.current = { text, bad: true };
    },
  );
}

export async function findUnsaved(id: string) {
  const editing = left.get(id);
  left.delete(id);
  await editing?.saver.finish().catch(() => {});
  return editing?.saver.problem ? editing : undefined;
}
