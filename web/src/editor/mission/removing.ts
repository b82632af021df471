import { notices } from "../../ui/notices.svelte";
import type { Editing } from "../editing.svelte";

export interface Named {
  kind: "scene" | "handout" | "creature";
  id: string;
  name: string;
}

export function removeNamed(
  editing: Editing,
  { id, name }: Named,
  remove: (editing: Editing, id: string) => void,
) {
  remove(editing, id);
  notices.current = { text: `Deleted “${name}”.` };
}
