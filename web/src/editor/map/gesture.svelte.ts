import type { TokenLook, Piece } from "../../api/library";
import { centre, place, placeAt, SIDE, squareName, within } from "../../map/squares";
import type { Place, Point } from "../../map/squares";
import type { Editing } from "../editing.svelte";
import type { Part } from "../parts.svelte";
import { brushed, coversSquares, isBrush, SELECT } from "./tools";

/** What a pointer, or the keyboard's cursor, is in the middle of doing on the map. */
export class Gesture {
  cursor = $state.raw<Place>();
  /** Where a brush has been since it was put down. */
  trail = $state.raw<Point[]>();
  /** The piece that is being dragged, and how far from its top left square it was gripped. */
  held = $state.raw<{ piece: Piece; grip: Place }>();
  /** The object, trigger or pin that is being dragged, and the square where it was picked up. */
  carried = $state.raw<{ part: Part; from: Place }>();

  #editing: Editing;
  #size: { width: number; height: number };

  constructor(editing: Editing, size: { width: number; height: number }) {
    [this.#editing, this.#size] = [editing, size];
  }

  get underWay() {
    return !!(this.trail || this.held || this.carried);
  }

  get changes() {
    const [{ draft, tool, shape, parts }, { carried, cursor }] = [this.#editing, this];
    if (carried && cursor) return parts.moved(carried.part, carried.from, cursor) ?? {};
    return this.trail && isBrush(tool) ? brushed(draft, tool, shape, this.trail) : {};
  }

  /** The creature that would be put down at the cursor. */
  get ghost() {
    const [editing, { cursor, held }] = [this.#editing, this];
    const { tool } = editing;
    if (!cursor) return undefined;
    if (held) {
      const at = { column: cursor.column - held.grip.column, row: cursor.row - held.grip.row };
      return this.#ghost(at, held.piece.team, editing.lookOf(held.piece), held.piece);
    }
    if (tool.kind !== "place") return undefined;
    const { recruit } = tool;
    return this.#ghost(
      cursor,
      editing.teamFor(recruit),
      recruit.likeness,
      editing.pieceOf(recruit),
    );
  }

  press(point: Point, piece?: Piece, part?: Part) {
    this.cursor = within(this.#size, placeAt(point));
    if (isBrush(this.#editing.tool)) this.trail = [this.#onMap(point)];
    else if (piece?.at) {
      const [{ column, row }, corner] = [this.cursor, place(piece.at)];
      this.held = { piece, grip: { column: column - corner.column, row: row - corner.row } };
      this.#editing.select(piece.id);
    } else if (part && this.#editing.tool.kind === "select") {
      this.carried = { part, from: this.cursor };
      this.#editing.parts.choose(part);
    }
  }

  move(point: Point) {
    const [was, now] = [this.cursor, within(this.#size, placeAt(point))];
    const moved = !was || squareName(was) !== squareName(now);
    if (moved) this.cursor = now;
    const finely = ["line", "eraser"].includes(this.#editing.tool.kind);
    if (this.trail && (moved || finely)) this.trail = [...this.trail, this.#onMap(point)];
  }

  release() {
    const [{ held, ghost, trail, carried, cursor }, { tool, parts }] = [this, this.#editing];
    if (trail && tool.kind === "spot") tool.use(placeAt(trail.at(-1)!), placeAt(trail[0]!));
    else if (carried && cursor) parts.move(carried.part, carried.from, cursor);
    else if (trail) this.#editing.change(this.changes);
    else if (held && ghost?.fits) this.#editing.amend(held.piece, { at: squareName(ghost.at) });
    this.cancel();
  }

  cancel() {
    this.trail = this.held = this.carried = undefined;
  }

  /** Puts down the creature in hand. An enemy stays in hand, since they come in numbers. */
  place() {
    const [editing, { ghost }] = [this.#editing, this];
    if (editing.tool.kind !== "place" || !ghost?.fits) return false;
    editing.recruit(editing.tool.recruit, ghost.at);
    if (editing.tool.recruit.kind !== "enemy") editing.tool = SELECT;
    return true;
  }

  /** The keyboard's press: it dabs, places, picks a creature up or puts it down. */
  dab() {
    const { draft, tool, shape } = this.#editing;
    const square = this.cursor && squareName(this.cursor);
    if (this.underWay) return this.release();
    if (!square || this.place()) return;
    this.press(
      this.pointAt(this.cursor!),
      draft.pieces.find(({ at }) => at === square),
      this.#editing.parts.at(square),
    );
    const atOnce = tool.kind === "swap" || (tool.kind === "spot" && !tool.block);
    if (this.trail && (coversSquares(tool) ? shape === "free" : atOnce)) this.release();
  }

  /** Just off the middle of a square, so that a line snaps to its top left corner. */
  pointAt(at: Place): Point {
    const { x, y } = centre(squareName(within(this.#size, at)));
    return { x: x - 1, y: y - 1 };
  }

  #ghost(at: Place, team: string, { icon, size }: TokenLook, mover?: Piece) {
    return { at, team, icon, size, fits: this.#editing.freeSquares(mover).fits(at, size) };
  }

  #onMap({ x, y }: Point): Point {
    const inside = (n: number, squares: number) => Math.min(squares * SIDE - 1, Math.max(0, n));
    return { x: inside(x, this.#size.width), y: inside(y, this.#size.height) };
  }
}
