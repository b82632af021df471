/** A map's squares, and the strokes that change them. Nothing here changes what it is given. */
import type { Draft } from "../../api/prep/library";
import { Grid, type CellShape } from "../../map/cells/grid";
import { rounded } from "../../map/cells/outlines";
import { place, SIDE, squareName, type Place, type Point } from "../../map/cells/places";

export type DraftMap = NonNullable<Draft["map"]>;
export type Shape = "free" | "box" | "outline";

export const FLOOR = ".";
export const WALL = "#";
export const DOOR = "+";

export const STILL: Place = { column: 0, row: 0 };

export const rowsOf = (map: DraftMap) => map.grid.trim().split("\n");

export const asText = (rows: string[]) => `${rows.join("\n")}\n`;

export function sizeOf(map: DraftMap) {
  const rows = rowsOf(map);
  return { width: rows[0]!.length, height: rows.length };
}

export const gridOf = (map: DraftMap) => new Grid({ ...map, ...sizeOf(map) });

export const isOn = ({ width, height }: ReturnType<typeof sizeOf>, { column, row }: Place) =>
  column >= 0 && column < width && row >= 0 && row < height;

/** Of a blank map: the middle of its left edge. */
export const USUAL_ENTRY = ["A7:B8"];

export const blankMap = (shape: CellShape = "square", width = 20, height = 14): DraftMap => ({
  grid: asText(Array(height).fill(FLOOR.repeat(width))),
  shape,
  walls: [],
  windows: [],
  doors: [],
  open_doors: [],
});

/** Its thin walls, windows and doors. */
export const linesOf = (map: DraftMap) =>
  [map.walls, map.windows, map.doors, map.open_doors].flat();

/** With each point of those moved. They are kept to a hundredth, and one left with no length goes. */
export function withLinesMoved(map: DraftMap, move: (point: Point) => Point): DraftMap {
  const movedRun = (run: number[]) =>
    run.flatMap((x, n) => {
      const to = n % 2 ? undefined : move({ x, y: run[n + 1]! });
      return to ? [rounded(to.x), rounded(to.y)] : [];
    });
  const moved = (runs: number[][]) => runs.map(movedRun).filter(hasLength);
  return {
    ...map,
    walls: moved(map.walls),
    windows: moved(map.windows),
    doors: moved(map.doors),
    open_doors: moved(map.open_doors),
  };
}

export const hasLength = (run: number[]) => run.some((n, index) => n !== run[index % 2]);

/** All that is drawn takes a step. Lines and the picture are kept where they run past an edge. */
export function resized(map: DraftMap, width: number, height: number, step = STILL): DraftMap {
  const old = rowsOf(map);
  const row = (y: number) =>
    span(0, width - 1)
      .map((x) => old[y - step.row]?.[x - step.column] ?? FLOOR)
      .join("");
  // The whole length is rounded and not the step, so that many steps do not add up to an error.
  const shift = (count: number, by: number, pitch: number) =>
    rounded((count * pitch) / SIDE) - rounded(((count - by) * pitch) / SIDE);
  const [{ picture }, { pitch }] = [map, gridOf(map)];
  const [across, down] = [shift(width, step.column, pitch.x), shift(height, step.row, pitch.y)];
  const plus = (n: number, more: number) => Math.round((n + more) * 1e6) / 1e6;
  return {
    ...withLinesMoved(map, ({ x, y }) => ({ x: x + across, y: y + down })),
    grid: asText(span(0, height - 1).map(row)),
    picture: picture && {
      ...picture,
      left: plus(picture.left, across),
      top: plus(picture.top, down),
    },
  };
}

export function painted(map: DraftMap, places: Place[], sign: string): DraftMap {
  const rows = rowsOf(map).map((row) => [...row]);
  for (const { column, row } of places) rows[row]![column] = sign;
  return { ...map, grid: asText(rows.map((row) => row.join(""))) };
}

const span = (a: number, b: number) =>
  Array.from({ length: Math.abs(a - b) + 1 }, (_, n) => Math.min(a, b) + n);

export const box = (from: Place, to: Place): Place[] =>
  span(from.row, to.row).flatMap((row) =>
    span(from.column, to.column).map((column) => ({ column, row })),
  );

/** The squares that a pointer paints by passing over these. A quick hand leaves no gaps. */
export function stroke(grid: Grid, trail: Place[], shape: Shape): Place[] {
  if (shape === "free") return trail.flatMap((to, n) => grid.between(trail[n - 1] ?? to, to));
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

/** A block for each run of neighbours in a row, joined to any just like it in the row above. */
export function asBlocks(squares: string[]) {
  const places = [...new Set(squares)].map(place);
  const runs: [Place, Place][] = [];
  for (const next of places.sort((a, b) => a.row - b.row || a.column - b.column)) {
    const last = runs.at(-1);
    if (last?.[1].row === next.row && last[1].column === next.column - 1) last[1] = next;
    else runs.push([next, next]);
  }
  const blocks: [Place, Place][] = [];
  for (const [first, last] of runs) {
    const above = blocks.findLast(
      ([from, to]) =>
        from.column === first.column && to.column === last.column && to.row === last.row - 1,
    );
    if (above) above[1] = last;
    else blocks.push([first, last]);
  }
  return blocks.map((ends) => [...new Set(ends.map(squareName))].join(":"));
}
