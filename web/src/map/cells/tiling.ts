import type { Place, Point } from "./places";

/** How cells of one shape cover the plane. Lengths are in the map's own units. */
export interface Tiling {
  name: string;
  /** What its cells are called, such as "squares". */
  noun: string;
  /** A cell's corners, clockwise, from its middle. Edge n runs from corner n to the next. */
  corners: Point[];
  /** After how many columns, and as many rows, the cells lie in the same way again. */
  period: number;
  /** The scale at which art that is drawn for a square keeps within a cell. */
  room: number;
  centre(at: Place): Point;
  placeAt(point: Point): Place;
  /** The cell on the other side of an edge. */
  beyond(at: Place, edge: number): Place;
  steps(from: Place, to: Place): number;
  /** The middles of the cells that a creature fills, from the middle of the one that it is at. */
  body(size: number): Point[];
}
