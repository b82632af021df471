import type { PictureTable } from "../../api/maps";

/** How a grid lies over a picture, in the picture's pixels. */
export interface Fit {
  side: number;
  /** Where some corner of a square is. */
  x: number;
  y: number;
}

export interface Pixels {
  id: string;
  width: number;
  height: number;
}

const USUAL_COLUMNS = 30;

/** Map makers often put the size in the file's name, such as "Docks 24x16.png". */
export function firstFit(name: string, { width, height }: Pixels): Fit {
  const sizes = [...name.matchAll(/(?:^|\D)(\d{1,3})\s*[x×]\s*(\d{1,3})(?!\d)/gi)];
  const stated = sizes
    .flatMap(([, a, b]) => [
      [Number(a), Number(b)],
      [Number(b), Number(a)],
    ])
    .find(([across = 0, down = 0]) => Math.abs((across * height) / width - down) < 0.5);
  const side = stated?.[0] ? width / stated[0] : Math.max(width, height) / USUAL_COLUMNS;
  return { side, x: 0, y: 0 };
}

/** The squares that a grid makes of a picture. One that is less than half covered is left off. */
export function fitted({ id, width, height }: Pixels, { side, x, y }: Fit) {
  const rounded = (n: number) => Math.round(n * 1e4) / 1e4 + 0;
  const start = (corner: number) => rounded(Math.round(corner / side) - corner / side);
  const picture: PictureTable = {
    id,
    left: start(x),
    top: start(y),
    width: rounded(width / side),
    height: rounded(height / side),
  };
  return {
    picture,
    columns: Math.round(picture.left + picture.width),
    rows: Math.round(picture.top + picture.height),
  };
}

/** The rows of a drawing, cut or filled out with floor to a new size. */
export function resized(grid: string, columns: number, rows: number) {
  const old = grid.trim().split(/\s*\n\s*/);
  const row = (y: number) => (old[y] ?? "").slice(0, columns).padEnd(columns, ".");
  return Array.from({ length: rows }, (_, y) => row(y)).join("\n");
}
