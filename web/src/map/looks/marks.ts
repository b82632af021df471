/** The plain shapes that every look is drawn with. The light comes from the top left. */
import { asPath, rounded } from "../cells/outlines";
import type { Point } from "../cells/places";
import type { Chance } from "./chance";
import type { Mark } from "./look";

export const filled = (d: string, fill: string, opacity?: number): Mark => ({ d, fill, opacity });

export const lined = (d: string, stroke: string, width = 1, opacity?: number): Mark => ({
  d,
  fill: "none",
  stroke,
  "stroke-width": width,
  opacity,
});

export const times = <T>(count: number, make: (n: number) => T) =>
  Array.from({ length: count }, (_, n) => make(n));

export const at = (x: number, y: number) => `M${rounded(x)} ${rounded(y)}`;

/** By its middle, with its corners cut off. */
export function oblong(x: number, y: number, width: number, height: number, cut = 0) {
  const [across, down] = [width - 2 * cut, height - 2 * cut];
  const from = at(x - across / 2, y - height / 2);
  return `${from}h${across}l${cut} ${cut}v${down}l${-cut} ${cut}h${-across}l${-cut} ${-cut}v${-down}z`;
}

export function oval(x: number, y: number, wide: number, tall = wide) {
  const arc = `a${rounded(wide)} ${rounded(tall)} 0 1 1`;
  return `${at(x - wide, y)}${arc} ${2 * rounded(wide)} 0${arc} ${-2 * rounded(wide)} 0z`;
}

export const scaled = (points: Point[], by: number, x = 0, y = 0) =>
  points.map((point) => ({ x: x + point.x * by, y: y + point.y * by }));

/** A cell's own shape, smaller. */
export const inset = (corners: Point[], share: number) => asPath(scaled(corners, share));

/** The corners of something roughly round. */
export function lump(chance: Chance, radius: number, sides = 7): Point[] {
  const turn = chance.between(0, 1);
  return times(sides, (n) => {
    const angle = ((n + turn + chance.about(0.25)) / sides) * 2 * Math.PI;
    const reach = radius * chance.between(0.82, 1);
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
  });
}

/** A rounded patch of no clear shape. */
export function blot(chance: Chance, x: number, y: number, radius: number) {
  const points = lump(chance, radius).map(
    (point) => scaled([point], chance.between(0.75, 1.15), x, y)[0]!,
  );
  const halfway = (n: number) => {
    const [from, to] = [points.at(n - 1)!, points[n % points.length]!];
    return `${rounded((from.x + to.x) / 2)} ${rounded((from.y + to.y) / 2)}`;
  };
  const curves = points.map(({ x, y }, n) => `Q${rounded(x)} ${rounded(y)} ${halfway(n + 1)}`);
  return `M${halfway(0)}${curves.join("")}z`;
}

/** Small sharp pieces, strewn about the middle. */
export const chips = (chance: Chance, count: number, radius: number, spread = 14) =>
  times(count, () =>
    asPath(
      scaled(
        lump(chance, radius, 4),
        chance.between(0.5, 1),
        chance.about(spread),
        chance.about(spread),
      ),
    ),
  ).join("");

export function crack(chance: Chance) {
  const [across, down] = [chance.about(5), chance.pick(-4, 4)];
  const turns = times(
    4,
    () => `${rounded(across + chance.about(4))} ${rounded(down + chance.about(4))}`,
  );
  return `${at(chance.about(6) - 2 * across, chance.about(6) - 2 * down)}l${turns.join(" ")}`;
}
