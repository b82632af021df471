import type { PictureTable } from "../../api/prep/maps";
import { Grid, type CellShape } from "../cells/grid";
import { SIDE, type Place, type Point } from "../cells/places";

/** How a grid with no edge lies over a picture, in the picture's pixels. */
export interface Fit {
  shape: CellShape;
  /** Between the middles of neighbouring cells, across and down. They differ if it is stretched. */
  scale: Point;
  /** The top left corner of the box round some cell. */
  origin: Point;
}

export interface Pixels {
  id: string;
  width: number;
  height: number;
}

/** The map that a grid makes of a picture. */
export interface Fitted {
  picture: PictureTable;
  shape: CellShape;
  width: number;
  height: number;
}

const USUAL_COLUMNS = 30;
const FIRST: Place = { column: 0, row: 0 };
// In cells.
const EDGE = 0.05; // a middle that is nearer to the picture's edge is taken to be on it
const SLIP = 0.08; // by which a hand may miss the middle of a cell

const endless = (shape: CellShape) => new Grid({ width: 1, height: 1, shape });
const each = (value: (axis: keyof Point) => number): Point => ({ x: value("x"), y: value("y") });
const even = (side: number) => ({ x: side, y: side });

/** From the grid's own units. */
const inPixels = ({ scale, origin }: Fit, point: Point) =>
  each((axis) => origin[axis] + (point[axis] * scale[axis]) / SIDE);

/** Map makers often put the size in the file's name, such as "Docks 24x16.png". */
export function firstFit(name: string, { width, height }: Pixels, shape: CellShape): Fit {
  const sizes = [...name.matchAll(/(?:^|\D)(\d{1,3})\s*[x×]\s*(\d{1,3})(?!\d)/gi)];
  const stated = sizes
    .flatMap(([, a, b]) => [
      [Number(a), Number(b)],
      [Number(b), Number(a)],
    ])
    .filter((size) => !size.includes(0))
    .map(([width = 1, height = 1]) => new Grid({ width, height, shape }).extent)
    .find((extent) => Math.abs((extent.width * height) / width - extent.height) < SIDE / 2);
  const side = stated ? (width / stated.width) * SIDE : Math.max(width, height) / USUAL_COLUMNS;
  return { shape, scale: even(side), origin: even(0) };
}

/** The one that a map's picture has now. */
export function fitOf(
  { left, top, width, height }: PictureTable,
  pixels: Pixels,
  shape: CellShape,
): Fit {
  const scale = { x: pixels.width / width, y: pixels.height / height };
  return { shape, scale, origin: { x: -left * scale.x, y: -top * scale.y } };
}

export const isStretched = ({ scale }: Fit) => Math.abs(scale.x / scale.y - 1) > 0.001;

export const unstretched = (fit: Fit) => ({ ...fit, scale: even((fit.scale.x + fit.scale.y) / 2) });

/** The grid in which a block of cells fills the box between two corners. */
export function boxed({ shape, extent }: Grid, from: Point, to: Point, stretched: boolean): Fit {
  const size = { x: extent.width / SIDE, y: extent.height / SIDE };
  const own = each((axis) => Math.abs(to[axis] - from[axis]) / size[axis]);
  const scale = stretched ? own : even((own.x + own.y) / 2);
  const origin = each((axis) => (from[axis] + to[axis] - size[axis] * scale[axis]) / 2);
  return fromTopLeft({ shape, scale, origin });
}

/** With the middle of a cell at a point. */
export function centredOn(fit: Fit, point: Point): Fit {
  const middle = endless(fit.shape).centre(FIRST);
  const origin = each((axis) => point[axis] - (middle[axis] * fit.scale[axis]) / SIDE);
  return fromTopLeft({ ...fit, origin });
}

/** The same grid, told by a cell near the picture's corner, so that its numbers stay small. */
function fromTopLeft(fit: Fit): Fit {
  const { pitch, stride } = endless(fit.shape);
  const repeat = { x: pitch.x * stride.column, y: pitch.y * stride.row };
  const origin = each((axis) => fit.origin[axis] % ((repeat[axis] * fit.scale[axis]) / SIDE || 1));
  return { ...fit, origin };
}

/** How many columns and rows apart the middles of two cells seem to be. */
export function cellsBetween({ shape, scale }: Fit, a: Point, b: Point): Place {
  const { tiling } = endless(shape);
  const first = tiling.centre(FIRST);
  const { column, row } = tiling.placeAt(
    each((axis) => first[axis] + (Math.abs(b[axis] - a[axis]) / scale[axis]) * SIDE),
  );
  return { column: Math.max(0, column), row: Math.max(0, row) };
}

/** Through the middles of two cells. It is stretched only if it would otherwise miss them. */
export function through(fit: Fit, a: Point, b: Point, between: Place): Fit {
  const grid = endless(fit.shape);
  const cells = each((axis) => (grid.centre(between)[axis] - grid.centre(FIRST)[axis]) / SIDE);
  const pixels = each((axis) => Math.abs(b[axis] - a[axis]));
  const side = Math.hypot(pixels.x, pixels.y) / Math.hypot(cells.x, cells.y);
  if (!(side > 0 && side < Infinity)) return centredOn(fit, a);
  // Two cells in one row say nothing of how high the rows are.
  const measured = (["x", "y"] as const).every((axis) => cells[axis] >= 2 && pixels[axis] > 0);
  const missed = Math.hypot(pixels.x / side - cells.x, pixels.y / side - cells.y) > SLIP;
  const scale = measured && missed ? each((axis) => pixels[axis] / cells[axis]) : even(side);
  return centredOn({ ...fit, scale }, a);
}

/** The least map that has every cell whose middle is on the picture. */
export function fitted({ id, width, height }: Pixels, fit: Fit): Fitted {
  const { shape, scale, origin } = fit;
  const [grid, size] = [endless(shape), { x: width, y: height }];
  function isOnPicture(at: Place) {
    const middle = inPixels(fit, grid.centre(at));
    const margin = (axis: keyof Point) =>
      Math.min(middle[axis], size[axis] - middle[axis]) / scale[axis];
    return Math.min(margin("x"), margin("y")) > EDGE;
  }
  function around(pixel: Point) {
    const { column, row } = grid.tiling.placeAt(
      each((axis) => ((pixel[axis] - origin[axis]) / scale[axis]) * SIDE),
    );
    return Array.from({ length: 49 }, (_, n) => ({
      column: column + (n % 7) - 3,
      row: row + Math.floor(n / 7) - 3,
    }));
  }
  const corners = [...around(even(0)), ...around(size)].filter(isOnPicture);
  const named = (first: Place) => corners.map((at) => grid.carried(at, first, FIRST));
  const lateness = (at: Place) => grid.centre(at).x + grid.centre(at).y;
  // If the picture's first row is the offset one, A1 lies half a cell before it.
  const [first = FIRST] = around(even(0))
    .filter((at) => named(at).every(({ column, row }) => column >= 0 && row >= 0))
    .sort((a, b) => lateness(b) - lateness(a));

  const rounded = (n: number) => Math.round(n * 1e4) / 1e4 + 0;
  const start = each(
    (axis) =>
      -origin[axis] / scale[axis] - (grid.centre(first)[axis] - grid.centre(FIRST)[axis]) / SIDE,
  );
  const count = (line: keyof Place) => Math.max(0, ...named(first).map((at) => at[line] + 1));
  return {
    picture: {
      id,
      left: rounded(start.x),
      top: rounded(start.y),
      width: rounded(width / scale.x),
      height: rounded(height / scale.y),
    },
    shape,
    width: count("column"),
    height: count("row"),
  };
}
