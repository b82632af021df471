/** The side of a square in the map's own units. */
export const SIDE = 40;
const PATCH = 32;

/** The step across and down that each arrow key takes. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Point {
  x: number;
  y: number;
}

export interface Place {
  column: number;
  row: number;
}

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

/** The middle of something `size` squares across, whose top left square is given. */
export function centre(square: string, size = 1): Point {
  const { column, row } = place(square);
  return { x: (column + size / 2) * SIDE, y: (row + size / 2) * SIDE };
}

export const placesWith = (rows: string[], signs: string): Place[] =>
  rows.flatMap((line, row) =>
    [...line].flatMap((sign, column) => (signs.includes(sign) ? [{ column, row }] : [])),
  );

export const squaresWith = (rows: string[], signs: string) =>
  placesWith(rows, signs).map(squareName);

export const keysOf = (places: Place[]) =>
  new Set(places.map(({ column, row }) => `${column},${row}`));

/** Squares in groups of near neighbours. A browser skips a whole path that is out of sight. */
export function patches(places: Place[]) {
  const found: Record<string, Place[]> = {};
  for (const one of places)
    (found[`${Math.floor(one.column / PATCH)},${Math.floor(one.row / PATCH)}`] ??= []).push(one);
  return Object.values(found);
}

/** An SVG path that covers these squares. */
export const area = (places: Place[]) =>
  places
    .map(({ column, row }) => `M${column * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`)
    .join("");

/** An SVG path with one rectangle for each run of some signs in a row. */
export const stripes = (drawing: string, run: RegExp) =>
  drawing
    .split("\n")
    .flatMap((line, row) =>
      [...line.matchAll(run)].map(
        ({ index, 0: { length } }) =>
          `M${index * SIDE} ${row * SIDE}h${length * SIDE}v${SIDE}h${-length * SIDE}z`,
      ),
    )
    .join("");

/** An SVG path along each edge between one of these squares and any that is not `inside`. */
export function border(places: Place[], inside = keysOf(places)) {
  return places
    .flatMap(({ column, row }) => {
      const [x, y] = [column * SIDE, row * SIDE];
      const open = (across: number, down: number) =>
        !inside.has(`${column + across},${row + down}`);
      return [
        open(0, -1) ? `M${x} ${y}h${SIDE}` : "",
        open(0, 1) ? `M${x} ${y + SIDE}h${SIDE}` : "",
        open(-1, 0) ? `M${x} ${y}v${SIDE}` : "",
        open(1, 0) ? `M${x + SIDE} ${y}v${SIDE}` : "",
      ];
    })
    .join("");
}

/** The corner and the size of the least box round the explored ground and these places. */
export function explored(rows: string[], places: Place[]): [Point, Point] | undefined {
  const [columns, lines] = [places.map(({ column }) => column), places.map(({ row }) => row)];
  rows.forEach((line, row) => {
    const found = /[^?](.*[^?])?/.exec(line);
    if (!found) return;
    columns.push(found.index, found.index + found[0].length - 1);
    lines.push(row);
  });
  if (!lines.length) return;
  const [left, top] = [Math.min(...columns), Math.min(...lines)];
  const [width, height] = [Math.max(...columns) + 1 - left, Math.max(...lines) + 1 - top];
  return [
    { x: left * SIDE, y: top * SIDE },
    { x: width * SIDE, y: height * SIDE },
  ];
}

export const placeAt = ({ x, y }: Point): Place => ({
  column: Math.floor(x / SIDE),
  row: Math.floor(y / SIDE),
});

/** The nearest place that is on the map. */
export const within = (map: { width: number; height: number }, { column, row }: Place): Place => ({
  column: Math.min(map.width - 1, Math.max(0, column)),
  row: Math.min(map.height - 1, Math.max(0, row)),
});
