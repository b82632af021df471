import type { Grid } from "../cells/grid";
import { SIDE, type Point } from "../cells/places";

const LETTER = 6.2;
const LINE = 13;

/** A name, and where its middle is from the middle of its token. */
export interface Label extends Point {
  text: string;
}

interface Box extends Point {
  width: number;
  height: number;
}

const shared = (a: number, aLength: number, b: number, bLength: number) =>
  Math.max(
    0,
    Math.min(a + aLength / 2, b + bLength / 2) - Math.max(a - aLength / 2, b - bLength / 2),
  );

const overlap = (a: Box, b: Box) =>
  shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

/** Puts each name under its token or, in a crowd, on the side where it hides least. */
export function placeLabels(
  grid: Grid,
  tokens: { text: string; at: string; size: number; down: boolean }[],
): Label[] {
  const taken: Box[] = tokens.map(({ at, size }) => {
    const side = grid.body(size).scale * SIDE - 6;
    return { ...grid.centre(at, size), width: side, height: side };
  });

  function place({ text, at, size, down: fallen }: (typeof tokens)[number]) {
    const { x, y } = grid.centre(at, size);
    const width = text.length * LETTER + 4;
    const side = grid.body(size).scale * SIDE;
    const [across, down] = [(side + width) / 2 + 1, (side + LINE) / 2 + 1];
    const sides = [
      { x, y: y + down },
      { x, y: y - down },
      { x: x - across, y },
      { x: x + across, y },
    ].map((middle) => ({ ...middle, width, height: LINE }));
    const hides = sides.map((side) => taken.reduce((sum, box) => sum + overlap(side, box), 0));
    const least = Math.min(...hides);
    if (fallen && least) return { text: "", x: 0, y: 0 };
    const best = sides[hides.indexOf(least)]!;
    taken.push(best);
    return { text, x: best.x - x, y: best.y - y };
  }

  // Tokens are drawn from the bottom up, and those on top have first choice.
  return tokens.toReversed().map(place).reverse();
}
