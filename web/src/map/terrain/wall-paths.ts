/** The paths that give painted walls their height, and that set glass and doors in them. */
import type { Grid } from "../cells/grid";
import { asLine, asPath } from "../cells/outlines";
import { SIDE, type Place, type Point } from "../cells/places";
import { Chance } from "../looks/chance";

const HEIGHT = 10;

const part = (from: Point, to: Point, share: number) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Of some cells of wall. No edge is drawn towards the unexplored, where the wall may go on. */
export function wallPaths(grid: Grid, rows: string[], places: Place[], roughness: number) {
  const { corners, beyond } = grid.tiling;
  const sides = corners.length;
  // A wall runs on past the edge of a map, but a sample of one cell shows its sides.
  const offMap = grid.width * grid.height > 1 ? "#" : ".";
  const paths = { top: grid.outline(places), bulges: "", rims: "", faces: "", trims: "" };

  for (const at of places) {
    const middle = grid.tiling.centre(at);
    const corner = (n: number) => {
      const { x, y } = corners[(n + sides) % sides]!;
      return { x: middle.x + x, y: middle.y + y };
    };
    const open = (edge: number) => {
      const { column, row } = beyond(at, (edge + sides) % sides);
      return !"#?".includes(rows[row]?.[column] ?? offMap);
    };
    const raised = ({ x, y }: Point) => ({ x, y: y - HEIGHT });
    /** The end of a face keeps within a wall that leans away above it. */
    const raisedEnd = (end: Point, next: Point, edge: number) =>
      open(edge) && next.y < end.y && (end.x - middle.x) ** 2 > (SIDE / 2) ** 2 + 1
        ? part(end, next, HEIGHT / (end.y - next.y))
        : raised(end);

    for (let edge = 0; edge < sides; edge++) {
      if (!open(edge)) continue;
      const [from, to] = [corner(edge), corner(edge + 1)];
      const bends = roughness ? bulging(from, to, roughness, new Chance(at, edge)) : [];
      const foot = [from, ...bends, to];
      if (roughness) paths.bulges += asPath([...foot, middle]);
      if (to.x >= from.x) {
        paths.rims += asLine(foot);
        continue;
      }
      const head = [
        raisedEnd(from, corner(edge - 1), edge - 1),
        ...bends.map(raised),
        raisedEnd(to, corner(edge + 2), edge + 1),
      ];
      paths.rims += asLine(head);
      paths.faces += asPath([...foot, ...head.toReversed()]);
      paths.trims += asLine(foot.map((point, n) => part(point, head[n]!, 0.5)));
    }
  }
  return paths;
}

function bulging(from: Point, to: Point, most: number, chance: Chance) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const count = Math.round(length / 12);
  return Array.from({ length: count }, (_, n) => {
    const { x, y } = part(from, to, (n + 1 + chance.about(0.3)) / (count + 1));
    const out = chance.between(0, most) / length;
    return { x: x + (to.y - from.y) * out, y: y - (to.x - from.x) * out };
  });
}

/** Glass or a door runs across its cell, from the wall on one side to the wall on another. */
export function fittingPaths(grid: Grid, rows: string[], places: Place[]) {
  const { corners, beyond } = grid.tiling;
  const sides = corners.length;
  const edges = corners.map((_, edge) => edge);
  const apart = (a: number, b: number) =>
    Math.min(Math.abs(a - b), sides - Math.abs(a - b)) / sides;
  const pairs = edges.flatMap((a) =>
    edges.filter((b) => b < a && apart(a, b) >= 1 / 4).map((b) => [a, b] as const),
  );
  const paths = { spans: "", posts: "", middles: "" };

  for (const at of places) {
    const centre = grid.centre(at);
    const signs = edges
      .map((edge) => beyond(at, edge))
      .map(({ column, row }) => rows[row]?.[column] ?? ".");
    const holds = (edge: number) => Number("#g+/".includes(signs[edge]!));
    const score = ([a, b]: readonly [number, number]) => holds(a) + holds(b) + apart(a, b);
    const pair = pairs.reduce((best, next) => (score(next) >= score(best) ? next : best));
    const branches = edges.filter(
      (edge) => signs[edge] === "g" && pair.every((end) => apart(edge, end) >= 1 / 4),
    );
    const ends = [...pair, ...branches].map((edge) =>
      part(centre, grid.centre(beyond(at, edge)), 0.5),
    );
    // Only a right angle is turned. A slighter bend is cut straight.
    const middle = apart(...pair) > 1 / 4 ? part(ends[0]!, ends[1]!, 0.5) : centre;

    paths.spans += asLine([ends[0]!, middle, ends[1]!]);
    for (const end of ends.slice(2)) paths.spans += asLine([middle, end]);
    for (const end of ends) paths.posts += asLine([end, part(end, middle, 0.2)]);
    paths.middles += asLine([part(middle, ends[0]!, 0.06), middle, part(middle, ends[1]!, 0.06)]);
  }
  return paths;
}
