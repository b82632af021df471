import type { EditorChoices, Piece } from "../../api/prep/library";
import type { Grid } from "../../map/cells/grid";
import { apart, squareName, within, type Place } from "../../map/cells/places";
import { box, gridOf, rowsOf, type DraftMap } from "../map/painting";

/** Where a creature or an object can be put down. The table has the last word, when it reviews the draft. */
export class FreeSquares {
  #grid: Grid;
  #rows: string[];
  #walkable: Set<string | undefined>;
  #cover: Set<string | undefined>;
  #taken: Set<string>;

  constructor(map: DraftMap, { paints }: EditorChoices, cut: string[] = []) {
    this.#taken = new Set(cut);
    this.#grid = gridOf(map);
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
    if (at) for (const each of this.#grid.filled(at, size)) this.#taken.add(squareName(each));
  }

  fits(at: Place, size: number) {
    return this.#grid
      .filled(at, size)
      .every(
        (each) => this.#walkable.has(this.#rows[each.row]?.[each.column]) && !this.isTaken(each),
      );
  }

  /** `measure` says how far off a place is, if not as a ruler has it. */
  nearest(wanted: Place, size: number, measure?: (at: Place) => number) {
    const grid = this.#grid;
    const { column, row } = within(grid, wanted);
    const away = measure ?? ((at: Place) => apart(grid.centre(at), grid.centre({ column, row })));
    for (let reach = 2; reach < 2 * Math.max(grid.width, grid.height, 2); reach *= 2) {
      const around = box(
        { column: column - reach, row: row - reach },
        { column: column + reach, row: row + reach },
      );
      const [found] = around.filter((at) => this.fits(at, size)).sort((a, b) => away(a) - away(b));
      if (found) return squareName(found);
    }
    return null;
  }
}
