import type { TokenLook, Piece } from "../../api/prep/library";
import type { Grid } from "../../map/cells/grid";
import { squareName, type Place, type Point } from "../../map/cells/places";
import type { Editing } from "../editing.svelte";
import type { Part } from "../parts.svelte";
import { STILL } from "./painting";
import { brushed, coversSquares, isBrush, SELECT } from "./tools";

/** What a pointer, or the keyboard's cursor, is in the middle of doing on the map. */
export class Gesture {
  cursor = $state.raw<Place>();
  /** The corner of a square that a line would start or end at. */
  corner = $state.raw<Point>();
  /** Where a brush has been since it was put down. */
  trail = $state.raw<Point[]>();
  /** The piece that is being dragged, and the square by which it was gripped. */
  held = $state.raw<{ piece: Piece; grip: Place }>();
  /** The object, trigger or pin that is being dragged, and the square where it was picked up. */
  carried = $state.raw<{ part: Part; from: Place }>();

  #editing: Editing;
  #grid: Grid;

  constructor(editing: Editing, grid: Grid) {
    [this.#editing, this.#grid] = [editing, grid];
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
      const at = this.#grid.carried(held.piece.at!, held.grip, cursor);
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
    this.cursor = this.#grid.placeAt(point);
    if (isBrush(this.#editing.tool)) this.trail = [this.#onMap(point)];
    else if (piece?.at) {
      this.held = { piece, grip: this.cursor };
      this.#editing.select(piece.id);
    } else if (part && this.#editing.tool.kind === "select") {
      this.carried = { part, from: this.cursor };
      this.#editing.parts.choose(part);
    }
  }

  move(point: Point) {
    const [was, now] = [this.cursor, this.#grid.placeAt(point)];
    const moved = !was || squareName(was) !== squareName(now);
    if (moved) this.cursor = now;
    this.corner = this.#grid.cornerAt(point);
    const finely = ["line", "eraser"].includes(this.#editing.tool.kind);
    if (this.trail && (moved || finely)) this.trail = [...this.trail, this.#onMap(point)];
  }

  /** Where an arrow leads, if the key is one. A line goes from corner to corner. */
  arrowed(key: string) {
    const [grid, { cursor, corner }] = [this.#grid, this];
    const next = grid.arrowed(cursor ?? STILL, key);
    if (!next) return undefined;
    if (this.#editing.tool.kind !== "line") return this.#pointAt(cursor ? next : STILL);
    return corner ? grid.cornerArrowed(corner, key) : grid.cornerAt(this.#pointAt(STILL));
  }

  release() {
    const [{ held, ghost, trail, carried, cursor }, { tool, parts }] = [this, this.#editing];
    if (trail && tool.kind === "spot")
      tool.use(this.#grid.placeAt(trail.at(-1)!), this.#grid.placeAt(trail[0]!));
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
      (tool.kind === "line" && this.corner) || this.#pointAt(this.cursor!),
      draft.pieces.find(({ at }) => at === square),
      this.#editing.parts.at(square),
    );
    const atOnce = tool.kind === "swap" || (tool.kind === "spot" && !tool.block);
    if (this.trail && (coversSquares(tool) ? shape === "free" : atOnce)) this.release();
  }

  /** Just off the middle of a square, so that its top left corner is the nearest. */
  #pointAt(at: Place): Point {
    const { x, y } = this.#grid.centre(at);
    return { x: x - 1, y: y - 1 };
  }

  #ghost(at: Place, team: string, { icon, size }: TokenLook, mover?: Piece) {
    return { at, team, icon, size, fits: this.#editing.freeSquares(mover).fits(at, size) };
  }

  #onMap({ x, y }: Point): Point {
    const inside = (n: number, length: number) => Math.min(length - 1, Math.max(0, n));
    return { x: inside(x, this.#grid.extent.width), y: inside(y, this.#grid.extent.height) };
  }
}
