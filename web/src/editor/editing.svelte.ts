import { createContext } from "svelte";
import type { Difficulty, Draft, EncounterRoutes, TokenLook } from "../api/library";
import type { Opened, EditorChoices, Piece, Recruit } from "../api/library";
import { teamLook } from "../creature/teams";
import { place, squareName, type Place } from "../map/squares";
import { notices } from "../ui/notices.svelte";
import { asBlocks, sizeOf, squaresIn, type DraftMap, type Shape } from "./map/painting";
import { History } from "./undo-history.svelte";
import { FreeSquares } from "./creatures/free-squares";
import { Saver } from "./saver.svelte";
import { SELECT, type Tool } from "./map/tools";

export type Panel = "add" | "creatures" | "map" | "rules";

/** The team of a neutral who has none to fight for. */
const BYSTANDERS = "Bystanders";

/** An encounter that is open in the editor, and everything that can be done to it. */
export class Editing {
  routes: EncounterRoutes;
  history: History<Draft>;
  saver: Saver;
  choices: EditorChoices;

  tool = $state.raw<Tool>(SELECT);
  shape = $state<Shape>("free");
  panel = $state<Panel>("add");
  selected = $state<string>();

  /** How new pieces look until the table has reviewed them. */
  #expected = $state.raw<Record<string, TokenLook>>({});
  #measured: { fight: string; difficulty: Difficulty | null };

  constructor(routes: EncounterRoutes, opened: Opened, choices: EditorChoices) {
    this.routes = routes;
    this.history = new History(opened.draft);
    this.saver = new Saver(routes, opened);
    this.saver.onsaved = (draft) => draft === this.draft && this.#takeLines();
    this.choices = $state.raw(choices);
    this.#measured = { fight: this.fight, difficulty: opened.difficulty };
    this.#takeLines();
  }

  get draft() {
    return this.history.now;
  }

  /** None while the fight is played by description. */
  get map() {
    return this.draft.by_description ? null : this.draft.map;
  }

  /** Text that changes whenever the difficulty might. */
  get fight() {
    return JSON.stringify({ ...this.draft, name: "", briefing: "", backdrop: null });
  }

  lookOf({ id }: Piece): TokenLook {
    const unknown = { name: id, icon: "", size: 1, summary: "", problem: null };
    return this.saver.review.pieces[id] ?? this.#expected[id] ?? unknown;
  }

  look(team: string) {
    const { teams, party } = this.draft;
    const views = [...teams, BYSTANDERS].map((id) => ({
      id,
      name: id,
      party: id === party,
      neutral: id === BYSTANDERS,
    }));
    return teamLook({ teams: views }, team);
  }

  change(changes: Partial<Draft>, topic?: string) {
    const next = { ...this.draft, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.draft)) return;
    this.history.record(next, topic);
    this.#save();
  }

  revise(way: "undo" | "redo") {
    this.history[way]();
    this.#save();
  }

  measured(fight: string, difficulty: Difficulty) {
    this.#measured = { fight, difficulty };
    this.#save();
  }

  /** The tables of its file, once the last change is saved. */
  async tables() {
    await this.saver.finish();
    return this.routes.tables();
  }

  select(id: string) {
    [this.selected, this.panel] = [id, "creatures"];
  }

  /** The squares that are left by everyone but `mover`. */
  freeSquares(mover?: Piece) {
    const free = new FreeSquares(this.draft.map!, this.choices, this.saver.review.cut);
    for (const piece of this.draft.pieces)
      if (piece.id !== mover?.id) free.take(piece, this.lookOf(piece).size);
    return free;
  }

  /** A character of the roster can be in a fight only once. */
  pieceOf({ kind, sheet }: Recruit) {
    return this.draft.pieces.find((piece) => kind === "character" && piece.sheet.id === sheet.id);
  }

  teamFor({ kind }: Pick<Recruit, "kind">) {
    const { party, teams, pieces } = this.draft;
    const foes = [...pieces.map(({ team }) => team).reverse(), ...teams, "Enemies"];
    if (kind === "bystander") return BYSTANDERS;
    return kind === "enemy"
      ? (foes.find((team) => team !== party && team !== BYSTANDERS) ?? "Foes")
      : party;
  }

  recruit(recruit: Recruit, at?: Place, team = this.teamFor(recruit)) {
    const { id, sheet, likeness } = recruit;
    const present = this.pieceOf(recruit);
    const square = at ? squareName(at) : null;
    const neutral = team === BYSTANDERS || recruit.kind === "bystander";
    if (present) this.amend(present, at ? { at: square } : { team });
    else this.#add({ id, team, at: square, hidden: false, neutral, statuses: [], sheet }, likeness);
  }

  /** The copy of a roster's character is a creature of its own. */
  copy(piece: Piece) {
    const { id: _, ...sheet } = piece.sheet;
    const likeness = this.lookOf(piece);
    const at =
      this.map && piece.at ? this.freeSquares().nearest(place(piece.at), likeness.size) : null;
    this.#add({ ...piece, id: piece.id.replace(/-\d+$/, "").slice(0, 70), at, sheet }, likeness);
  }

  amend({ id }: Piece, changes: Partial<Piece>, topic?: string) {
    const pieces = this.draft.pieces.map((one) => (one.id === id ? { ...one, ...changes } : one));
    this.change({ pieces }, topic);
  }

  changeTeam(piece: Piece, team: string) {
    this.amend(piece, { team, neutral: piece.neutral || team === BYSTANDERS });
  }

  /** A bystander who is no longer neutral needs a side, and joins the enemies. */
  makeNeutral(piece: Piece, neutral: boolean) {
    const sideless = !neutral && piece.team === BYSTANDERS;
    const team = sideless ? this.teamFor({ kind: "enemy" }) : piece.team;
    const pieces = this.draft.pieces.map((one) =>
      one.id === piece.id ? { ...one, neutral, team } : one,
    );
    this.change({ pieces, teams: [...new Set([...this.draft.teams, team])] });
  }

  remove({ id }: Piece) {
    const { pieces, order } = this.draft;
    this.change({
      pieces: pieces.filter((piece) => piece.id !== id),
      order: order.filter((each) => each !== id),
    });
  }

  /** Whoever has no room on the new map goes to the nearest square that has. */
  useMap(map: DraftMap) {
    const { width, height } = sizeOf(map);
    const free = new FreeSquares(map, this.choices);
    const stays = this.draft.pieces.filter((piece) => {
      const { size } = this.lookOf(piece);
      if (!piece.at || !free.fits(place(piece.at), size)) return false;
      free.take(piece, size);
      return true;
    });
    const pieces = this.draft.pieces.map((piece) => {
      if (stays.includes(piece)) return piece;
      const { size } = this.lookOf(piece);
      const side = piece.team === this.draft.party ? 0.2 : 0.8;
      const usual = { column: Math.floor(width * side), row: Math.floor(height / 2) };
      const moved = { ...piece, at: free.nearest(piece.at ? place(piece.at) : usual, size) };
      free.take(moved, size);
      return moved;
    });
    const onMap = (at: string) => place(at).column < width && place(at).row < height;
    const evac = asBlocks(squaresIn(this.draft.evac).filter(onMap));
    const entry = squaresIn(this.draft.entry).filter(onMap);
    this.change({ map, pieces, evac, entry, by_description: false });
  }

  #add(piece: Piece, likeness: TokenLook) {
    const { pieces, teams } = this.draft;
    const most = this.choices.most_creatures;
    if (pieces.length >= most) {
      notices.current = { text: `A fight holds ${most} creatures at most.`, bad: true };
      return;
    }
    // A command must be able to tell a creature from a team, and from the GM.
    const teamIds = teams.map((team) => team.toLowerCase().replaceAll(" ", "-"));
    const taken = new Set(["gm", ...teamIds, ...pieces.map(({ id }) => id)]);
    let id = piece.id;
    for (let n = 2; taken.has(id); n++) id = `${piece.id}-${n}`;

    this.#expected = { ...this.#expected, [id]: likeness };
    this.selected = id;
    this.change({
      pieces: [...pieces, { ...piece, id }],
      teams: [...new Set([...teams, piece.team])],
    });
  }

  /** The table cuts what lies under a door or a window. That is part of the stroke, and no new step. */
  #takeLines() {
    const [{ map }, { lines }] = [this, this.saver.review];
    if (!map || !lines) return;
    const next = { ...this.draft, map: { ...map, ...lines } };
    if (JSON.stringify(next) !== JSON.stringify(this.draft)) this.history.now = next;
  }

  #save() {
    const { fight, difficulty } = this.#measured;
    this.saver.save({ draft: this.draft, difficulty: fight === this.fight ? difficulty : null });
  }
}

export const [getEditing, setEditing] = createContext<Editing>();
