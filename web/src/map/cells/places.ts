/** The names of cells, which are the same whatever their shape. */

/** How far apart the middles of two neighbouring cells are, in the map's own units. */
export const SIDE = 40;

export interface Point {
  x: number;
  y: number;
}

export interface Place {
  column: number;
  row: number;
}

export const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Where a square such as "AB12" is, counted from 0. */
export function place(square: string): Place {
  const [, letters = "", digits = ""] = /^([A-Z]+)(\d+)$/.exec(square) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { column: column - 1, row: Number(digits) - 1 };
}

export const columnName = (column: number): string =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

export const squareName = ({ column, row }: Place) => `${columnName(column)}${row + 1}`;

export const inReadingOrder = (squares: string[]) =>
  squares.map(place).sort((a, b) => a.row - b.row || a.column - b.column);

/** The nearest place that is on the map. */
export const within = (map: { width: number; height: number }, { column, row }: Place): Place => ({
  column: Math.min(map.width - 1, Math.max(0, column)),
  row: Math.min(map.height - 1, Math.max(0, row)),
});

/** The first and the last cell of each row that have been explored. */
export const exploredEnds = (rows: string[]): Place[] =>
  rows.flatMap((line, row) => {
    const found = /[^?](.*[^?])?/.exec(line);
    const columns = found ? [found.index, found.index + found[0].length - 1] : [];
    return columns.map((column) => ({ column, row }));
  });
