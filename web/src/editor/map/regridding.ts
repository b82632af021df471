/** Giving a map other cells: those of another shape, or of a grid that is fitted again. */
import type { Draft, MapReview } from "../../api/prep/library";
import { Grid, type CellShape } from "../../map/cells/grid";
import { apart, SIDE, squareName, type Place } from "../../map/cells/places";
import type { Fitted } from "../../map/import/fitting";
import { cellsPast, gridOver, groundOf, pictured } from "./ground";
import { byStep, type Transfer } from "./new-map";
import { cellsOf, Overlay, repainted } from "./overlay";
import { asText, box, FLOOR, gridOf, isOn, linesOf, rowsOf, squaresIn } from "./painting";
import { painted, WALL, withLinesMoved, type DraftMap } from "./painting";
import { partedFrom } from "./walls";

export type NewGrid = { shape: CellShape } | Fitted;

export interface Regridded {
  map: DraftMap;
  /** None if each cell keeps its name. */
  overlay?: Overlay;
  /** How many cells are painted, and how many more are made walls past the edge of the ground. */
  paint?: { before: number; after: number; closed: number };
}

/** More than any distance, so that nothing crosses a wall while it can help it. */
const ACROSS_A_WALL = 1e6;

/** Whether there is nothing that other cells could move. */
export function isBare({ map, pieces, objects, triggers, pins, evac, entry }: Draft) {
  const things = [linesOf(map!), pieces, objects, triggers, pins, evac, entry];
  return !paintedCount(rowsOf(map!)) && things.every((list) => !list.length);
}

const paintedCount = (rows: string[]) => rows.join("").replaceAll(FLOOR, "").length;

/** New cells lie over the same ground as the old, unless the map is only painted. */
export function regridded(old: DraftMap, wanted: NewGrid): Regridded {
  const [{ shape }, walled] = [wanted, linesOf(old).length > 0];
  if (!old.picture && !walled) return { map: { ...old, shape } };
  const refitted = "picture" in wanted;
  const picture = refitted ? wanted.picture : old.picture;
  const ground = refitted ? pictured(wanted.picture) : groundOf(old);
  const grid = refitted ? new Grid(wanted) : gridOver(ground, shape, !!picture);
  const overlay = new Overlay(gridOf(old), grid, old.picture, picture);

  // A cell past the edge of the ground is a wall, or it would lead round the walls that end there.
  const paint = rowsOf(walled ? painted(old, cellsPast(groundOf(old), overlay.from), FLOOR) : old);
  const closed = walled ? cellsPast(ground, grid) : [];
  const rows = repainted(paint, overlay).map((row) => row.join(""));
  const lines = withLinesMoved(old, ({ x, y }) => {
    const to = overlay.forward({ x: x * SIDE, y: y * SIDE });
    return { x: to.x / SIDE, y: to.y / SIDE };
  });
  const map = painted({ ...lines, shape, picture, grid: asText(rows) }, closed, WALL);
  const after = paintedCount(rowsOf(map)) - closed.length;
  return { map, overlay, paint: { before: paintedCount(paint), after, closed: closed.length } };
}

/** Each thing goes to the cell under its old place, on the same side of every wall. */
export function transferTo(
  { map, overlay }: Regridded,
  before: MapReview,
  after: MapReview,
): Transfer {
  if (!overlay) return byStep(map);
  const { from, to } = overlay;
  const [cut, doors] = [new Set(after.cut), new Set(after.doors)];

  function measure(square: string, size: number) {
    const point = overlay!.forward(from.centre(square, size));
    const parted = partedFrom(map, point);
    return (at: Place) => {
      const cells = to.filled(at, size);
      const barred = cells.some((each) => cut.has(squareName(each)) || parted(to.centre(each)));
      return (
        Math.round(apart(to.centre(at, size), point) * 100) / 100 + (barred ? ACROSS_A_WALL : 0)
      );
    };
  }

  /** Of two that are as good, it is the first in reading order. */
  function best(square: string, size: number, allowed: (at: Place) => boolean) {
    const { column, row } = overlay!.over(square, size);
    const away = measure(square, size);
    return box({ column: column - 1, row: row - 1 }, { column: column + 1, row: row + 1 })
      .filter(allowed)
      .sort((a, b) => away(a) - away(b))[0];
  }

  const under = (square: string, size = 1) =>
    best(square, size, (at) => isOn(to, at)) ?? overlay.over(square, size);
  const door = (square: string) => best(square, 1, (at) => doors.has(squareName(at)));
  return {
    cut: after.cut,
    measure,
    place: under,
    named: (square) => (before.doors.includes(square) && door(square)) || under(square),
    separate(squares) {
      const taken = new Set<string>();
      return squares.map((square) => {
        const isFree = (at: Place) => isOn(to, at) && !taken.has(squareName(at));
        const found = best(square, 1, isFree) ?? under(square);
        taken.add(squareName(found));
        return found;
      });
    },
    area(blocks) {
      const old = new Set(squaresIn(blocks));
      // One cell stays one, as what stands on it does.
      const sources =
        old.size > 1 ? cellsOf(to).map((at) => [at, overlay.beneath(at)] as const) : [];
      const covering = sources.filter(([, source]) => source && old.has(squareName(source)));
      for (const [, source] of covering) old.delete(squareName(source!));
      const cells = [...covering.map(([at]) => at), ...[...old].map((square) => under(square))];
      return cells.filter((at) => isOn(to, at)).map(squareName);
    },
  };
}
