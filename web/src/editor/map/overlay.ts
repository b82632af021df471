/** Two grids on the same ground, and the paint of one on the other. */
import type { Grid } from "../../map/cells/grid";
import { apart, SIDE, squareName, type Place, type Point } from "../../map/cells/places";
import { box, DOOR, FLOOR, isOn, STILL } from "./painting";

/** Where a picture lies, in cells. */
export type Frame = { left: number; top: number; width: number; height: number };
const WHOLE: Frame = { left: 0, top: 0, width: 1, height: 1 };

/** One grid over another, each with its own place for the same picture. */
export class Overlay {
  readonly from: Grid;
  readonly to: Grid;
  #frames: [Frame, Frame];

  constructor(from: Grid, to: Grid, before?: Frame | null, after?: Frame | null) {
    [this.from, this.to, this.#frames] = [from, to, [before ?? WHOLE, after ?? WHOLE]];
  }

  forward(point: Point) {
    return reframed(point, ...this.#frames);
  }

  back(point: Point) {
    return reframed(point, this.#frames[1], this.#frames[0]);
  }

  /** The new cell over an old one, or over a creature that is at it. It may be off the map. */
  over(cell: Place | string, size = 1) {
    const [{ x, y }, { middle }] = [this.forward(this.from.centre(cell, size)), this.to.body(size)];
    // Of two that are as near, the first in reading order.
    return this.to.tiling.placeAt({ x: x - middle.x - 0.001, y: y - middle.y - 0.001 });
  }

  /** The old cell under the middle of a new one, if the old map reached there. */
  beneath(at: Place) {
    const point = this.back(this.to.centre(at));
    const found = this.from.placeAt({ x: point.x - 0.001, y: point.y - 0.001 });
    return apart(this.from.centre(found), point) < SIDE ? found : undefined;
  }
}

const reframed = ({ x, y }: Point, from: Frame, to: Frame): Point => ({
  x: to.left * SIDE + ((x - from.left * SIDE) * to.width) / from.width,
  y: to.top * SIDE + ((y - from.top * SIDE) * to.height) / from.height,
});

export const cellsOf = ({ width, height }: Grid) =>
  box(STILL, { column: width - 1, row: height - 1 });

/** Each new cell takes the paint under its middle, and no painted cell is lost between two. */
export function repainted(old: string[], overlay: Overlay) {
  const { from, to } = overlay;
  const signAt = (at?: Place) => (at ? old[at.row]![at.column]! : FLOOR);
  const rows = Array.from({ length: to.height }, () => Array<string>(to.width));
  const sampled = new Set<string>();
  for (const at of cellsOf(to)) {
    let source = overlay.beneath(at);
    if (source && signAt(source) !== FLOOR) sampled.add(squareName(source));
    if (source && signAt(source) === DOOR) {
      // A door stays one cell. Another that lies over it is like what was on that side of it.
      const [door, own, other] = [
        from.centre(source),
        overlay.back(to.centre(overlay.over(source))),
        overlay.back(to.centre(at)),
      ];
      const beyond = (axis: keyof Point) => door[axis] + 0.8 * (other[axis] - own[axis]);
      source = from.placeAt({ x: beyond("x"), y: beyond("y") });
    }
    rows[at.row]![at.column] = signAt(source);
  }
  for (const source of cellsOf(from)) {
    const sign = signAt(source);
    if (sign === FLOOR || (sign !== DOOR && sampled.has(squareName(source)))) continue;
    const at = overlay.over(source);
    if (isOn(to, at) && (sign === DOOR || rows[at.row]![at.column] === FLOOR))
      rows[at.row]![at.column] = sign;
  }
  return rows;
}
