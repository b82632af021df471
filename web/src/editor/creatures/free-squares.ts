import type { EditorChoices, Piece } from "../../api/library";
import { place, squareName, type Place } from "../../map/squares";
import { box, rowsOf, type DraftMap } from "../map/painting";

const under = (at: Place, size: number) =>
  box(at, { column: at.column + size - 1, row: at.row + size - 1 });

/** Where a creature or an object can be put down. The table has the last word, when it reviews the draft. */
export class FreeSquares {
  #rows: string[];
  #walkable: Set<string | undefined>;
  #cover: Set<string | undefined>;
  #taken: Set<string>;

  constructor(map: DraftMap, { paints }: EditorChoices, cut: string[] = []) {
    this.#taken = new Set(cut);
    this.#rows = rowsOf(map);
    this.#walkable = new Set(paints.filter(({ walkable }) => walkable).map(({ sign }) => sign));
    this.#cover = new Set(paints.filter(({ cover }) => cover).map(({ sign }) => sign));
  }

  isTaken(at: Place) {
    return this.#taken.has(squareName(at));
  }

  /** An object may also stand on cover. */
  holds(at: Place) {
    return (
      this.fits(at, 1) || (this.#cover.has(this.#rows[at.row]?.[at.column]) && !this.isTaken(at))
    );
  }

  take({ at }: Pick<Piece, "at">, size: number) {
    if (at) for (const each of under(place(at), size)) this.#taken.add(squareName(each));
  }

  fits(at: Place, size: number) {
    return under(at, size).every(
      (each) => this.#walkable.has(this.#rows[each.row]?.[each.column]) && !this.isTaken(each),
    );
  }

  nearest(wanted: Place, size: number) {
    const [width, height] = [this.#rows[0]!.length, this.#rows.length];
    const column = Math.min(wanted.column, width - 1);
    const row = Math.min(wanted.row, height - 1);
    const away = (at: Place) => Math.hypot(at.column - column, at.row - row);
    for (let reach = 2; reach < 2 * Math.max(width, height, 2); reach *= 2) {
      const around = under({ column: column - reach, row: row - reach }, 2 * reach + 1);
      const [found] = around.filter((at) => this.fits(at, size)).sort((a, b) => away(a) - away(b));
      if (found) return squareName(found);
    }
    return null;
  }
}
