/** A map's squares, and the strokes that change them. Nothing here changes what it is given. */
import type { Draft } from "../../api/library";
import { place, squareName, type Place } from "../../map/squares";

export type DraftMap = NonNullable<Draft["map"]>;
export type Shape = "free" | "box" | "outline";

const FLOOR = ".";

export const rowsOf = (map: DraftMap) => map.grid.trim().split("\n");

const gridOf = (rows: string[]) => `${rows.join("\n")}\n`;

export function sizeOf(map: DraftMap) {
  const rows = rowsOf(map);
  return { width: rows[0]!.length, height: rows.length };
}

export const blankMap = (width = 20, height = 14): DraftMap => ({
  grid: gridOf(Array(height).fill(FLOOR.repeat(width))),
  walls: [],
  windows: [],
  doors: [],
  open_doors: [],
});

/** Columns come and go on the right, and rows at the bottom. */
export function resized(map: DraftMap, width: number, height: number): DraftMap {
  const old = rowsOf(map);
  const row = (_: unknown, n: number) => (old[n] ?? "").slice(0, width).padEnd(width, FLOOR);
  return { ...map, grid: gridOf(Array.from({ length: height }, row)) };
}

export function painted(map: DraftMap, places: Place[], sign: string): DraftMap {
  const rows = rowsOf(map).map((row) => [...row]);
  for (const { column, row } of places) rows[row]![column] = sign;
  return { ...map, grid: gridOf(rows.map((row) => row.join(""))) };
}

const span = (a: number, b: number) =>
  Array.from({ length: Math.abs(a - b) + 1 }, (_, n) => Math.min(a, b) + n);

export const box = (from: Place, to: Place): Place[] =>
  span(from.row, to.row).flatMap((row) =>
    span(from.column, to.column).map((column) => ({ column, row })),
  );

/** Every square on the way, so that a quick hand leaves no gaps. */
function between(from: Place, to: Place): Place[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return span(0, steps).map((n) => ({
    column: from.column + Math.round((across * n) / steps),
    row: from.row + Math.round((down * n) / steps),
  }));
}

/** The squares that a pointer paints by passing over these. */
export function stroke(trail: Place[], shape: Shape): Place[] {
  if (shape === "free") return trail.flatMap((to, n) => between(trail[n - 1] ?? to, to));
  const [from, to] = [trail[0]!, trail.at(-1)!];
  const onEdge = ({ column, row }: Place) =>
    [from.column, to.column].includes(column) || [from.row, to.row].includes(row);
  return box(from, to).filter((each) => shape === "box" || onEdge(each));
}

/** The squares of blocks such as "A1:C3". */
export const squaresIn = (blocks: string[]) =>
  blocks.flatMap((block) => {
    const [from = "", to = from] = block.split(":");
    return box(place(from), place(to)).map(squareName);
  });

/** A block for each run of neighbours in a row. */
export function asBlocks(squares: string[]) {
  const places = [...new Set(squares)].map(place);
  const runs: [Place, Place][] = [];
  for (const next of places.sort((a, b) => a.row - b.row || a.column - b.column)) {
    const last = runs.at(-1);
    if (last?.[1].row === next.row && last[1].column === next.column - 1) last[1] = next;
    else runs.push([next, next]);
  }
  return runs.map((ends) => [...new Set(ends.map(squareName))].join(":"));
}
