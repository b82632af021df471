import { SIDE } from "./places";
import type { Tiling } from "./tiling";

const HALF = SIDE / 2;
const ACROSS = [0, 1, 0, -1];
const DOWN = [-1, 0, 1, 0];

export const SQUARES: Tiling = {
  name: "Squares",
  noun: "squares",
  corners: [
    { x: -HALF, y: -HALF },
    { x: HALF, y: -HALF },
    { x: HALF, y: HALF },
    { x: -HALF, y: HALF },
  ],
  period: 1,
  room: 1,
  centre: ({ column, row }) => ({ x: column * SIDE + HALF, y: row * SIDE + HALF }),
  placeAt: ({ x, y }) => ({ column: Math.floor(x / SIDE), row: Math.floor(y / SIDE) }),
  beyond: ({ column, row }, edge) => ({ column: column + ACROSS[edge]!, row: row + DOWN[edge]! }),
  steps: (from, to) => Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row)),
  body: (size) =>
    Array.from({ length: size * size }, (_, n) => ({
      x: (n % size) * SIDE,
      y: Math.floor(n / size) * SIDE,
    })),
};
