/** The thin walls, windows and doors that run between squares. */
import { rounded } from "../../map/cells/outlines";
import { SIDE, type Point } from "../../map/cells/places";
import { gridOf, hasLength, linesOf, type DraftMap } from "./painting";

export type Layer = "walls" | "windows" | "doors";

// In squares.
const REACH = 0.3; // of the eraser
const TAP = 0.55; // from a door or window: any part of a square beside it will do
const NEARBY = 6;

/** It runs between the nearest corners of squares. */
export function withLine(map: DraftMap, layer: Layer, from: Point, to: Point): DraftMap {
  const grid = gridOf(map);
  const ends = [grid.cornerAt(from), grid.cornerAt(to)];
  const run = ends.flatMap(({ x, y }) => [rounded(x / SIDE), rounded(y / SIDE)]);
  return hasLength(run) ? { ...map, [layer]: [...map[layer], run] } : map;
}

/** Tells whether any line lies between one point and another that is a few squares from it. */
export function partedFrom(map: DraftMap, { x, y }: Point) {
  const from = { x: x / SIDE, y: y / SIDE };
  const near = linesOf(map)
    .flatMap(segments)
    .filter((each) => nearest(from, each).away < NEARBY);
  const side = (a: Point, b: Point, c: Point) =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  return (point: Point) => {
    const to = { x: point.x / SIDE, y: point.y / SIDE };
    return near.some(([x1 = 0, y1 = 0, x2 = 0, y2 = 0]) => {
      const [start, end] = [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ];
      return (
        side(start, end, from) * side(start, end, to) < 0 &&
        side(from, to, start) * side(from, to, end) <= 0
      );
    });
  };
}

/** The door nearest to a point becomes a window, or the window a shut door. */
export function swapped(map: DraftMap, { x, y }: Point): DraftMap {
  const point = { x: x / SIDE, y: y / SIDE };
  const away = (run: number[]) => Math.min(...segments(run).map((it) => nearest(point, it).away));
  const [run] = [...map.doors, ...map.open_doors, ...map.windows]
    .filter((each) => away(each) < TAP)
    .sort((a, b) => away(a) - away(b));
  if (!run) return map;
  const others = (runs: number[][]) => runs.filter((each) => each !== run);
  const wasWindow = map.windows.includes(run);
  return {
    ...map,
    windows: wasWindow ? others(map.windows) : [...map.windows, run],
    doors: wasWindow ? [...map.doors, run] : others(map.doors),
    open_doors: others(map.open_doors),
  };
}

/** A wall or a window loses the stretches that the trail crosses, a square at a time. A door goes whole. */
export function erased(map: DraftMap, trail: Point[]): DraftMap {
  const points = trail.flatMap((to, n) => towards(trail[n - 1] ?? to, to));

  function remains(run: number[]) {
    const parts = [run.slice(0, 2)];
    for (const segment of segments(run)) {
      let from = 0;
      for (const [start, end] of touched(segment, points)) {
        if (start > from) parts.at(-1)!.push(...at(segment, start));
        parts.push(at(segment, (from = end)));
      }
      if (from < 1) parts.at(-1)!.push(...segment.slice(2));
    }
    return parts.filter(hasLength);
  }
  const missed = (run: number[]) => segments(run).every((it) => !touched(it, points).length);

  return {
    ...map,
    walls: map.walls.flatMap(remains),
    windows: map.windows.flatMap(remains),
    doors: map.doors.filter(missed),
    open_doors: map.open_doors.filter(missed),
  };
}

const segments = (run: number[]) =>
  Array.from({ length: run.length / 2 - 1 }, (_, n) => run.slice(2 * n, 2 * n + 4));

/** The stretches of a segment, between lines of the grid, that lie beside any of the points. */
function touched(segment: number[], points: Point[]) {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = segment;
  const [from, to] = Math.abs(x2 - x1) >= Math.abs(y2 - y1) ? [x1, x2] : [y1, y2];
  const short = Math.abs(to - from) < REACH;
  const squares = new Set<number>();
  for (const point of points) {
    const { along, away } = nearest(point, segment);
    // Past the end of a line is the next line's stretch, unless the line is too short to aim at.
    if (away < REACH && (short || (along > 0 && along < 1)))
      squares.add(Math.floor(from + (to - from) * along));
  }
  // One that is shorter than a square, as the edge of a hexagon is, goes whole.
  if (squares.size && Math.abs(to - from) < 1) return [[0, 1] as const];
  const share = (line: number) => Math.min(1, Math.max(0, (line - from) / (to - from)));
  return [...squares]
    .map((n) => [share(n), share(n + 1)].sort((a, b) => a - b) as [number, number])
    .sort(([a], [b]) => a - b);
}

const at = ([x1 = 0, y1 = 0, x2 = 0, y2 = 0]: number[], share: number) =>
  [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share].map(rounded);

/** Points along the way, in squares, too close together for a line to slip between. */
function towards(from: Point, to: Point): Point[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SIDE / REACH) || 1;
  return Array.from({ length: steps }, (_, n) => ({
    x: (to.x + ((from.x - to.x) * n) / steps) / SIDE,
    y: (to.y + ((from.y - to.y) * n) / steps) / SIDE,
  }));
}

/** The share of a segment that lies before its nearest point, and how far away that is. */
function nearest({ x, y }: Point, [x1 = 0, y1 = 0, x2 = 0, y2 = 0]: number[]) {
  const [across, down] = [x2 - x1, y2 - y1];
  const share = ((x - x1) * across + (y - y1) * down) / (across ** 2 + down ** 2 || 1);
  const along = Math.min(1, Math.max(0, share));
  return { along, away: Math.hypot(x - x1 - along * across, y - y1 - along * down) };
}
