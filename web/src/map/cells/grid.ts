import { createContext } from "svelte";
import type { MapView } from "../../api/types";
import { HEX_COLUMNS, HEX_ROWS } from "./hexagons";
import { among, asPath, loops, rounded } from "./outlines";
import { apart, place, squareName, within, type Place, type Point } from "./places";
import { SQUARES } from "./squares";
import type { Tiling } from "./tiling";

export type CellShape = MapView["shape"];

export const TILINGS: Record<CellShape, Tiling> = {
  square: SQUARES,
  hex: HEX_ROWS,
  "hex-columns": HEX_COLUMNS,
};

// Each keeps to its row or column, so that the opposite key leads back, on hexagons too.
const ARROWS: Record<string, Place> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

const TOKEN_RADIUS = 18;
const FIRST: Place = { column: 0, row: 0 };

/** The cells of a creature of some size. */
interface Body {
  /** From the middle of the cell that it is at. */
  middle: Point;
  /** About its own middle. */
  outline: string;
  corners: number;
  /** Of a token that keeps within them. */
  scale: number;
}

/** A cell, or its name. */
type Cell = Place | string;
const placed = (cell: Cell) => (typeof cell === "string" ? place(cell) : cell);

/** Where the cells of one map are drawn, whatever their shape. Paths are SVG's. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly shape: CellShape;
  readonly tiling: Tiling;
  /** The size of the drawing, whose top left corner is at 0, 0. */
  readonly extent: { width: number; height: number };

  #bodies = new Map<number, Body>();

  constructor(map: { width: number; height: number; shape?: CellShape }) {
    [this.width, this.height, this.shape] = [map.width, map.height, map.shape ?? "square"];
    this.tiling = TILINGS[this.shape];
    const last = [-1, -2].flatMap((across) =>
      [-1, -2].map((down) => within(map, { column: map.width + across, row: map.height + down })),
    );
    const [corner, size] = this.box(last);
    this.extent = { width: corner.x + size.x, height: corner.y + size.y };
  }

  /** The fewest columns and rows that reach from 0, 0 to a point. */
  static reaching({ x, y }: Point, shape: CellShape) {
    const { pitch, extent } = new Grid({ width: 2, height: 2, shape });
    const count = (spare: number, each: number) => Math.max(1, 2 + Math.ceil(spare / each - 0.005));
    const [width, height] = [count(x - extent.width, pitch.x), count(y - extent.height, pitch.y)];
    return new Grid({ width, height, shape });
  }

  /** From one column to the next, and from one row to the next. */
  get pitch(): Point {
    const { period } = this.tiling;
    const [first, next] = [this.centre(FIRST), this.centre({ column: period, row: period })];
    return { x: (next.x - first.x) / period, y: (next.y - first.y) / period };
  }

  /** The fewest columns, and the fewest rows, by which every cell can move and keep its neighbours. */
  get stride(): Place {
    const { period } = this.tiling;
    const [first, right, below] = ["A1", "B1", "A2"].map((name) => this.centre(name));
    return { column: right!.y === first!.y ? 1 : period, row: below!.x === first!.x ? 1 : period };
  }

  /** A path round the whole map. */
  get edge() {
    const inside = ({ column, row }: Place) =>
      column >= 0 && column < this.width && row >= 0 && row < this.height;
    return loops(this.tiling, [FIRST], inside).map(asPath).join("");
  }

  /** The middle of a cell, or of a creature that is at it. */
  centre(cell: Cell, size = 1): Point {
    const [{ x, y }, { middle }] = [this.tiling.centre(placed(cell)), this.body(size)];
    return { x: x + middle.x, y: y + middle.y };
  }

  /** The cell of the map that is under a point, or nearest to it. */
  placeAt(point: Point) {
    return within(this, this.tiling.placeAt(point));
  }

  nameAt(point: Point) {
    return squareName(this.placeAt(point));
  }

  /** The nearest corner of a cell. */
  cornerAt({ x, y }: Point): Point {
    const inside = (n: number, length: number) => Math.min(length, Math.max(0, n));
    const point = { x: inside(x, this.extent.width), y: inside(y, this.extent.height) };
    const away = (corner: Point) => apart(corner, point);
    return this.#corners(this.tiling.placeAt(point)).sort((a, b) => away(a) - away(b))[0]!;
  }

  /** The corner that an arrow leads to along an edge. Where edges zigzag, it keeps its line. */
  cornerArrowed(from: Point, key: string) {
    const step = ARROWS[key];
    if (!step) return undefined;
    const [along, aside] = step.column ? (["x", "y"] as const) : (["y", "x"] as const);
    const gain = (to: Point) => Math.round(to[along] - from[along]) * (step.column + step.row);
    const line = (at: Point) => Math.floor((at[aside] + 1) / this.pitch[aside]);
    const strays = (to: Point) => Math.abs(line(to) - line(from));
    const edge = apart(this.tiling.corners[0]!, this.tiling.corners[1]!);
    const [next] = this.tiling.corners
      .flatMap(({ x, y }) =>
        this.#corners(this.tiling.placeAt({ x: from.x + x / 2, y: from.y + y / 2 })),
      )
      .filter((to) => Math.abs(apart(from, to) - edge) < 1)
      .sort((a, b) => gain(b) - gain(a) || strays(a) - strays(b));
    return apart(this.cornerAt(next!), next!) < 1 ? next : from;
  }

  /** The cells that a creature fills. Some may be off the map. */
  filled(cell: Cell, size: number) {
    const { x, y } = this.tiling.centre(placed(cell));
    return this.tiling.body(size).map((to) => this.tiling.placeAt({ x: x + to.x, y: y + to.y }));
  }

  body(size = 1) {
    if (!this.#bodies.has(size)) this.#bodies.set(size, this.#measured(size));
    return this.#bodies.get(size)!;
  }

  /** Where a cell comes to, when all that it belongs to is carried from one cell to another. */
  carried(cell: Cell, from: Place, to: Place) {
    const [at, start, end] = [this.centre(cell), this.centre(from), this.centre(to)];
    return this.tiling.placeAt({ x: at.x + end.x - start.x, y: at.y + end.y - start.y });
  }

  /** Where a key takes the cursor, if it is an arrow. */
  arrowed({ column, row }: Place, key: string) {
    const step = ARROWS[key];
    return step && within(this, { column: column + step.column, row: row + step.row });
  }

  /** Every cell on the way, with both ends. */
  between(from: Place, to: Place) {
    const [start, end] = [this.centre(from), this.centre(to)];
    const steps = Math.max(1, this.tiling.steps(from, to));
    // Just off the line, which may run along an edge.
    return Array.from({ length: steps + 1 }, (_, n) =>
      this.placeAt({
        x: start.x + ((end.x - start.x) * n) / steps + 0.002,
        y: start.y + ((end.y - start.y) * n) / steps + 0.001,
      }),
    );
  }

  /** A path round each of these cells. */
  each(cells: Cell[]) {
    const { corners } = this.tiling;
    const [first, ...others] = corners as [Point, ...Point[]];
    const edges = others
      .map(({ x, y }, n) => `${rounded(x - corners[n]!.x)} ${rounded(y - corners[n]!.y)}`)
      .join(" ");
    const from = ({ x, y }: Point) => `M${rounded(x + first.x)} ${rounded(y + first.y)}`;
    return cells.map((cell) => `${from(this.tiling.centre(placed(cell)))}l${edges}z`).join("");
  }

  /** A path round these cells together, to fill or to stroke. */
  outline(cells: Cell[]) {
    const places = cells.map(placed);
    return loops(this.tiling, places, among(places)).map(asPath).join("");
  }

  /** The same, of the cells that have one of some signs. */
  outlineOf(rows: string[], signs: string) {
    const run = new RegExp(`[${signs}]+`, "g");
    // Each loop passes the first or the last cell of some run.
    const ends = rows.flatMap((line, row) =>
      [...line.matchAll(run)].flatMap(({ index, 0: { length } }) => [
        { column: index, row },
        { column: index + length - 1, row },
      ]),
    );
    const inside = ({ column, row }: Place) => signs.includes(rows[row]?.[column] ?? "\n");
    return loops(this.tiling, ends, inside).map(asPath).join("");
  }

  /** The corner and the size of the least box round some cells. */
  box(places: Place[]): [Point, Point] {
    const middles = places.map((at) => this.tiling.centre(at));
    const span = (axis: keyof Point) => {
      const reach = Math.max(...this.tiling.corners.map((corner) => corner[axis]));
      const all = middles.map((middle) => middle[axis]);
      return [Math.min(...all) - reach, Math.max(...all) + reach] as const;
    };
    const [[left, right], [top, bottom]] = [span("x"), span("y")];
    return [
      { x: left, y: top },
      { x: right - left, y: bottom - top },
    ];
  }

  #corners(at: Place) {
    const { x, y } = this.tiling.centre(at);
    return this.tiling.corners.map((corner) => ({ x: x + corner.x, y: y + corner.y }));
  }

  #measured(size: number): Body {
    const [points, places] = [this.tiling.body(size), this.filled(FIRST, size)];
    const mean = (axis: keyof Point) =>
      points.reduce((sum, at) => sum + at[axis], 0) / points.length;
    const [middle, first] = [{ x: mean("x"), y: mean("y") }, this.tiling.centre(FIRST)];
    const loop = loops(this.tiling, places, among(places))[0]!.map(({ x, y }) => ({
      x: x - first.x - middle.x,
      y: y - first.y - middle.y,
    }));
    const nearest = Math.min(...loop.map((to, n) => awayFrom(loop.at(n - 1)!, to)));
    const scale = Math.min(size, rounded(nearest / TOKEN_RADIUS));
    return { middle, outline: asPath(loop), corners: loop.length, scale };
  }
}

/** How near a segment comes to 0, 0. */
function awayFrom(from: Point, to: Point) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = -(from.x * across + from.y * down) / (across ** 2 + down ** 2);
  const along = Math.min(1, Math.max(0, share));
  return Math.hypot(from.x + along * across, from.y + along * down);
}

/** The grid of the map that a component is drawn on. */
export const [getGrid, setGrid] = createContext<Grid>();
