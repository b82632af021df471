/** Encounters left with unsaved changes, or for a trial. Opening one again finds it as it was. */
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
      const name =
        editing.whole.name.trim() || (editing.isMission ? "The mission" : "The encounter");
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

let tried: Editing | undefined;

/** So that undo still reaches back past the trial. */
export function keepDuringTrial(editing: Editing) {
  tried = editing;
}

/** Unless it has been saved from somewhere else since. */
export function findTried(id: string, revision: number) {
  const editing = tried;
  tried = undefined;
  return editing?.routes.id === id && editing.saver.revision === revision ? editing : undefined;
}
