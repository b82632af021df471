/** A map's cells in groups of near neighbours. A browser skips a whole path that is out of sight. */
import type { Place } from "./places";

const PATCH = 16;

/** Columns and rows, up to `right` and `bottom` but not with them. */
export interface Block {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const EVERYTHING: Block = { left: 0, top: 0, right: Infinity, bottom: Infinity };

/** The whole patches that hold two opposite corners, and any art that strays between those. */
export function patchesRound(first: Place, last: Place): Block {
  const from = (n: number) => Math.floor(Math.max(0, n - 2) / PATCH) * PATCH;
  const to = (n: number) => Math.ceil((n + 3) / PATCH) * PATCH;
  return {
    left: from(first.column),
    top: from(first.row),
    right: to(last.column),
    bottom: to(last.row),
  };
}

/** Of the cells with some signs. */
export function patchesWith(
  rows: string[],
  signs: string,
  { left, top, right, bottom } = EVERYTHING,
) {
  const patches: Record<number, Place[]> = {};
  const wanted = new RegExp(`[${signs}]`, "g");
  for (let row = top; row < Math.min(bottom, rows.length); row++) {
    const first = Math.floor(row / PATCH) * rows[row]!.length;
    for (const { index } of rows[row]!.slice(left, right).matchAll(wanted))
      (patches[first + Math.floor(index / PATCH)] ??= []).push({ column: left + index, row });
  }
  return Object.values(patches);
}
