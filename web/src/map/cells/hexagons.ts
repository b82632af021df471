import { SIDE, type Place, type Point } from "./places";
import type { Tiling } from "./tiling";

const HALF = SIDE / 2;
const RADIUS = SIDE / Math.sqrt(3);
const PITCH = 1.5 * RADIUS; // from row to row

// For each edge, from the upper right one. An odd row lies half a cell to the right.
const ACROSS = [
  [0, 1, 0, -1, -1, -1],
  [1, 1, 1, 0, -1, 0],
];
const DOWN = [-1, 0, 1, 1, 0, -1];

const centre = ({ column, row }: Place) => ({
  x: column * SIDE + HALF * (1 + (row & 1)),
  y: RADIUS + row * PITCH,
});

/** The nearer of the nearest cells in the rows above and below. */
function placeAt({ x, y }: Point) {
  const inRow = (row: number) => ({ column: Math.floor((x - HALF * (row & 1)) / SIDE), row });
  const away = (at: Place) => Math.hypot(centre(at).x - x, centre(at).y - y);
  const row = Math.floor((y - RADIUS) / PITCH);
  const [above, below] = [inRow(row), inRow(row + 1)];
  return away(above) < away(below) ? above : below;
}

const beyond = ({ column, row }: Place, edge: number) => ({
  column: column + ACROSS[row & 1]![edge]!,
  row: row + DOWN[edge]!,
});

function steps(from: Place, to: Place) {
  const down = Math.abs(to.row - from.row);
  const across = Math.abs(centre(to).x - centre(from).x) / SIDE;
  return down + Math.max(0, across - down / 2);
}

/** Rings round one cell if the size is odd, and round three that touch if it is even. */
function filled(size: number) {
  const first = { column: 0, row: 0 };
  const core = size % 2 ? [first] : [first, beyond(first, 1), beyond(first, 2)];
  const around = Array.from({ length: (2 * size + 1) ** 2 }, (_, n) => ({
    column: (n % (2 * size + 1)) - size,
    row: Math.floor(n / (2 * size + 1)) - size,
  }));
  return around.filter((at) => core.some((each) => steps(each, at) < size / 2)).map(centre);
}

/** A creature is at the highest of its cells, and of those at the leftmost. */
function fromHighest(points: Point[]) {
  const first = points.toSorted((a, b) => a.y - b.y || a.x - b.x)[0]!;
  return points.map(({ x, y }) => ({ x: x - first.x, y: y - first.y }));
}

/** With a point at the top. */
export const HEX_ROWS: Tiling = {
  name: "Hexagons, point up",
  noun: "hexagons",
  corners: [
    { x: 0, y: -RADIUS },
    { x: HALF, y: -RADIUS / 2 },
    { x: HALF, y: RADIUS / 2 },
    { x: 0, y: RADIUS },
    { x: -HALF, y: RADIUS / 2 },
    { x: -HALF, y: -RADIUS / 2 },
  ],
  period: 2,
  room: 0.88,
  centre,
  placeAt,
  beyond,
  steps,
  body: (size) => fromHighest(filled(size)),
};

const flipPoint = ({ x, y }: Point) => ({ x: y, y: x });
const flipPlace = ({ column, row }: Place) => ({ column: row, row: column });

/** With a flat top: the same, with across and down changed over, which reverses the corners. */
export const HEX_COLUMNS: Tiling = {
  name: "Hexagons, flat top",
  noun: "hexagons",
  corners: HEX_ROWS.corners.map(flipPoint).reverse(),
  period: 2,
  room: 0.88,
  centre: (at) => flipPoint(centre(flipPlace(at))),
  placeAt: (point) => flipPlace(placeAt(flipPoint(point))),
  beyond: (at, edge) => flipPlace(beyond(flipPlace(at), (10 - edge) % 6)),
  steps: (from, to) => steps(flipPlace(from), flipPlace(to)),
  body: (size) => fromHighest(filled(size).map(flipPoint)),
};
