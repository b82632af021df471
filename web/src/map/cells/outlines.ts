/** The lines round a set of cells. They grow with its edge and not with its area. */
import type { Place, Point } from "./places";
import type { Tiling } from "./tiling";

export type Inside = (at: Place) => boolean;

const keyOf = ({ column, row }: Place) => (row + 1024) * 4096 + column + 1024;

export function among(places: Place[]): Inside {
  const keys = new Set(places.map(keyOf));
  return (at) => keys.has(keyOf(at));
}

/** The corners of each loop that passes one of `starts`: clockwise, or the other way for a hole. */
export function loops(tiling: Tiling, starts: Place[], inside: Inside) {
  const sides = tiling.corners.length;
  const seen = new Set<number>();
  const found: Point[][] = [];

  function follow(at: Place, edge: number) {
    const loop: Point[] = [];
    for (let last = -1; !seen.has(keyOf(at) * sides + edge);) {
      seen.add(keyOf(at) * sides + edge);
      if (edge !== last) {
        const [{ x, y }, corner] = [tiling.centre(at), tiling.corners[edge]!];
        loop.push({ x: x + corner.x, y: y + corner.y });
      }
      last = edge;
      // Turn about the edge's far end, from cell to cell, until the next edge that is open.
      edge = (edge + 1) % sides;
      for (let next; inside((next = tiling.beyond(at, edge))); at = next)
        edge = (edge + sides / 2 + 1) % sides;
    }
    if (loop.length) found.push(loop);
  }

  for (const at of starts)
    for (let edge = 0; edge < sides; edge++) if (!inside(tiling.beyond(at, edge))) follow(at, edge);
  return found;
}

export const rounded = (n: number) => Math.round(n * 100) / 100;

export const asLine = (points: Point[]) =>
  `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;

export const asPath = (loop: Point[]) => `${asLine(loop)}z`;
