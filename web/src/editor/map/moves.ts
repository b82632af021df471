/** In words, what other cells would do to all that is in a scene. */
import type { Draft } from "../../api/prep/library";
import type { Editing } from "../editing.svelte";
import { squareOf } from "../objects/moving";
import { rowsOf, squaresIn } from "./painting";
import type { Regridded } from "./regridding";

const MOST_NAMED = 5;
const LONGEST_QUOTE = 24;

function some(items: string[]) {
  const more = items.length - MOST_NAMED;
  return more > 1 ? [...items.slice(0, MOST_NAMED), `and ${more} more`] : items;
}

const quoted = (text: string) =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

const cells = (count: number) => `${count} cell${count === 1 ? "" : "s"}`;

function moved(name: string, from?: string | null, to?: string | null) {
  if (from === to) return [];
  return to ? `${name} goes ${from ? `from ${from} ` : ""}to ${to}` : `${name} has no room`;
}

function redrawn(name: string, before: string[], after: string[]) {
  const [old = [], next = []] = [before, after].map((blocks) =>
    [...new Set(squaresIn(blocks))].sort(),
  );
  if (`${old}` === `${next}`) return [];
  if (old.length === 1 && next.length === 1) return moved(name, old[0], next[0]);
  if (old.length === next.length) return `${name} keeps ${cells(old.length)}, with other names`;
  return `${name} goes from ${cells(old.length)} to ${next.length}`;
}

/** A heading and a few lines for each kind of thing that does not stay as it is. */
export function movesTo(editing: Editing, next: Draft, { paint }: Regridded, cut: string[]) {
  const { map, pieces, objects, pins, triggers, evac, entry } = editing.draft;
  // Pins that come to one cell are merged.
  const pinned = (n: number) =>
    next.pins.length === pins.length
      ? next.pins[n]
      : next.pins.find(({ text }) => text.includes(pins[n]!.text));
  const { before = 0, after = 0, closed = 0 } = paint ?? {};
  const repainted = before && `${rowsOf(map!)}` !== `${rowsOf(next.map!)}`;
  const kinds = {
    Creatures: pieces.flatMap((each, n) =>
      moved(editing.lookOf(each).name, each.at, next.pieces[n]!.at),
    ),
    Objects: objects.flatMap((each, n) =>
      moved(each.name, squareOf(each), squareOf(next.objects[n]!)),
    ),
    Pins: pins.flatMap(({ text, at }, n) => moved(quoted(text), at, pinned(n)?.at)),
    Paint: [
      ...(repainted ? [`The paint on ${cells(before)} goes to ${after} on the same ground`] : []),
      ...(closed ? [`Wall fills ${cells(closed)} past the edge, so that nobody walks round`] : []),
    ],
    Areas: [
      redrawn("The entry", entry, next.entry),
      redrawn("The evac zone", evac, next.evac),
      ...triggers.map(({ name, area }, n) => redrawn(quoted(name), area, next.triggers[n]!.area)),
    ].flat(),
    Triggers: triggers
      .filter(({ lines }, n) => JSON.stringify(lines) !== JSON.stringify(next.triggers[n]!.lines))
      .map(({ name }) => `${quoted(name)} names other cells in its lines`),
    "Cut by walls": cut.length
      ? [`Nobody can stand on ${cells(cut.length)}: ${some(cut).join(", ")}`]
      : [],
  };
  return Object.entries(kinds).flatMap(([kind, lines]) =>
    lines.length ? { kind, lines: some(lines) } : [],
  );
}
