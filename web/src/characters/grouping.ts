import type { Field } from "../api/characters";

/** Splits a list wherever the name changes. */
export function groupAdjacent<T>(items: T[], nameOf: (item: T) => string) {
  const found: { name: string; members: T[] }[] = [];
  for (const item of items) {
    const name = nameOf(item);
    if (found.at(-1)?.name !== name) found.push({ name, members: [] });
    found.at(-1)!.members.push(item);
  }
  return found;
}

/** Whether a field's picks have too much to say to be a row of chips. */
export const isList = ({ picks }: Field) => picks.length > 40 || picks.some(({ text }) => text);
