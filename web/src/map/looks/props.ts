/** Things that stand on the floor, seen from above and a little to the south. */
import { asPath } from "../cells/outlines";
import type { Chance } from "./chance";
import type { Mark } from "./look";
import { at, blot, filled, lined, lump, oblong, oval, scaled, times } from "./marks";

/** The colours of a top and of a side. */
export type Paint = [top: string, side: string];

/** The ground that something takes up, and how much of that is its side. */
export interface Size {
  width: number;
  depth: number;
  tall: number;
}

export const LOW: Size = { width: 24, depth: 19, tall: 4 };
export const MIDDLE: Size = { width: 30, depth: 28, tall: 7 };
export const HIGH: Size = { width: 36, depth: 36, tall: 10 };

const SHADOW = "#0007";
const INK = "#05080cb0";

/** The middle of its top is half of `tall` above the middle of the cell. */
export const block = ({ width, depth, tall }: Size, [top, side]: Paint, cut = 2): Mark[] => [
  filled(oblong(2, 2.5, width, depth, cut + 1), SHADOW),
  { d: oblong(0, 0, width, depth, cut), fill: side, stroke: INK },
  { d: oblong(0, -tall / 2, width - 1.5, depth - tall - 1.5, cut), fill: top, stroke: "#fff3" },
];

export function crate(size: Size, paint: Paint): Mark[] {
  const [width, depth, y] = [size.width - 9, size.depth - size.tall - 8, -size.tall / 2];
  const braces = `${at(-width / 2, y - depth / 2)}l${width} ${depth}m0 ${-depth}l${-width} ${depth}`;
  return [
    ...block(size, paint),
    filled(oblong(0, y, width, depth), "#0003"),
    lined(braces, paint[0], 2),
  ];
}

/** A ribbed freight box, with a band of colour. */
export function container(size: Size, paint: Paint, band: string): Mark[] {
  const [depth, y] = [size.depth - size.tall - 6, -size.tall / 2];
  const count = Math.floor(size.width / 5) - 2;
  const ribs = times(count, (n) => oblong(size.width / 2 - 5 - n * 4.5, y, 1.6, depth));
  return [
    ...block(size, paint, 1.5),
    filled(ribs.join(""), "#0004"),
    filled(oblong(5.5 - size.width / 2, y, 3.5, depth), band),
  ];
}

export function terminal(chance: Chance, size: Size, paint: Paint, glow: string): Mark[] {
  const [width, depth] = [size.width - 9, (size.depth - size.tall) / 2];
  const y = -size.depth / 2 + 3.5 + depth / 2;
  const lines = times(Math.floor(depth / 3), (n) => {
    const length = Math.round(chance.between(0.3, 1) * (width - 5));
    return `${at(2.5 - width / 2, y - depth / 2 + 2.3 + n * 2.7)}h${length}`;
  });
  const keys = times(4, (n) => oblong((n - 1.5) * (width / 4), y + depth / 2 + 3, width / 6, 1.8));
  return [
    ...block(size, paint, 3),
    filled(oblong(0, y, width, depth, 1), "#0a1820"),
    lined(lines.join(""), glow, 1.1, 0.85),
    filled(keys.join(""), "#0006"),
  ];
}

export function drum(
  x: number,
  y: number,
  radius: number,
  tall: number,
  [top, side]: Paint,
): Mark[] {
  const [deep, lid] = [radius - tall / 3, y - tall / 2];
  const arc = `a${radius} ${deep} 0 0 0 ${2 * radius} 0`;
  return [
    filled(oval(x + 1.5, y + tall / 2 + 1.5, radius, deep), SHADOW),
    { d: `${at(x - radius, lid)}v${tall}${arc}v${-tall}z`, fill: side, stroke: INK },
    { d: oval(x, lid, radius - 0.5, deep - 0.5), fill: top, stroke: "#fff3" },
    lined(oval(x, lid, radius * 0.62, deep * 0.62), "#0004", 1.3),
  ];
}

export function rock(
  chance: Chance,
  x: number,
  y: number,
  radius: number,
  [top, side]: Paint,
): Mark[] {
  const corners = lump(chance, radius, radius > 8 ? 9 : 6);
  const crown = scaled(corners, 0.72, x - radius * 0.08, y - radius * 0.22);
  const glint = scaled(lump(chance, radius, 5), 0.42, x - radius * 0.22, y - radius * 0.36);
  return [
    filled(asPath(scaled(corners, 1, x + 1.5, y + 2)), SHADOW),
    { d: asPath(scaled(corners, 1, x, y)), fill: side, stroke: INK },
    filled(asPath(crown), top),
    filled(asPath(glint), "#ffffff1c"),
  ];
}

export function leaves(chance: Chance, x: number, y: number, radius: number): Mark[] {
  const clumps = (count: number, spread: number, size: number, shift: number) =>
    lump(chance, radius * spread, count)
      .map((to) => blot(chance, x + to.x - shift, y + to.y - shift, radius * size))
      .join("");
  return [
    filled(clumps(7, 0.6, 0.55, 0) + oval(x, y, radius / 2), "#24452f"),
    filled(clumps(5, 0.48, 0.42, radius / 12), "#3a6b42"),
    filled(clumps(4, 0.42, 0.22, radius / 6), "#62955a"),
  ];
}

/** One, two or three bars at the foot of cover, the same in every look. */
export function grade(count: number): Mark[] {
  const y = [9, 12, 14][count - 1]!;
  return [
    filled(oblong(0, y, count * 5.5 + 2.5, 7.5, 1.5), "#070b11d9"),
    filled(
      times(count, (n) => oblong((n - (count - 1) / 2) * 5.5, y, 3.5, 4.2)).join(""),
      "#d5efe8",
    ),
  ];
}
