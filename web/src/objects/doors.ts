import type { MapView } from "../api/types";
import type { Grid } from "../map/cells/grid";
import { place, SIDE } from "../map/cells/places";

/** Where the door that a square names is: in that square, or the middle of the nearest drawn one. */
export function doorAt(grid: Grid, map: MapView, square: string) {
  const { row, column } = place(square);
  const { x, y } = grid.centre(square);
  const middles = (map.plan.doors ?? []).map((run) => ({
    x: ((run[0]! + run.at(-2)!) / 2) * SIDE,
    y: ((run[1]! + run.at(-1)!) / 2) * SIDE,
  }));
  const away = (middle: { x: number; y: number }) => Math.hypot(middle.x - x, middle.y - y);
  const [nearest] = middles.toSorted((a, b) => away(a) - away(b));
  return map.rows[row]?.[column] === "+" || !nearest
    ? { x, y, drawn: false }
    : { ...nearest, drawn: true };
}
