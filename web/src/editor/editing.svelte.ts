import { createContext } from "svelte";
import { isMission, type AnyDraft, type MissionDraft } from "../api/prep/library";
import type { Difficulty, Draft, EncounterRoutes, TokenLook } from "../api/prep/library";
import type { Choice, Opened, EditorChoices, Piece, Recruit } from "../api/prep/library";
import { StoredValue } from "../browser/stored-value";
import { teamLook } from "../creature/teams";
import { place, squareName, type Place } from "../map/cells/places";
import { notices } from "../ui/notices.svelte";
import { byStep, onNewMap } from "./map/new-map";
import { DOOR, gridOf, rowsOf, STILL, type DraftMap, type Shape } from "./map/painting";
import { Parts } from "./parts.svelte";
import { asId, unused } from "./references";
import { History } from "./undo-history.svelte";
import { FreeSquares } from "./creatures/free-squares";
import { changedPart, partsOf, sceneName, withScene } from "./mission/parts";
import { Saver } from "./saver.svelte";
import { SELECT, type Tool } from "./map/tools";

export type Panel = "add" | "creatures" | "objects" | "triggers" | "map" | "rules";

/** The team of a neutral who has none to fight for. */
export const BYSTANDERS = "Bystanders";
const AS_USUAL = {
  hidden: false,
  statuses: [],
  arrives: null,
  note: "",
  portrait: null,
  morale: null,
};

/** An encounter or a mission in the editor, and all that can be done to its open scene. */
export class Editing {
  routes: EncounterRoutes;
  history: History<AnyDraft>;
  saver: Saver;
  choices: EditorChoices;

  tool = $state.raw<Tool>(SELECT);
  shape = $state<Shape>("free");
  panel = $state<Panel>("add");
  parts = new Parts(this);
  #selected = $state<string>();
  /** Whether a mission's own page is shown in place of a scene. */
  onOverview = $state(false);

  /** The id of the open scene, which outlasts a reload. */
  #open: StoredValue<string>;
  /** How new pieces look until the table has reviewed them. */
  #expected = $state.raw<Record<string, TokenLook>>({});
  #measured: { fight: string; difficulty: Difficulty | null };

  constructor(routes: EncounterRoutes, opened: Opened, choices: EditorChoices) {
    this.routes = routes;
    this.history = new History(opened.draft);
    this.#open = new StoredValue(`${routes.id} open scene`, sessionStorage);
    this.saver = new Saver(routes, opened, () => this.scene.id);
    this.saver.onsaved = (whole) => whole === this.whole && this.#takeLines();
    this.choices = $state.raw(choices);
    this.#measured = { fight: this.fight, difficulty: opened.difficulty };
    this.#takeLines();
  }

  /** All that is saved: an encounter, or a mission. */
  get whole() {
    return this.history.now;
  }

  get isMission() {
    return isMission(this.whole);
  }

  get mission() {
    return partsOf(this.whole);
  }

  get scene() {
    const { scenes } = this.mission;
    return scenes.find(({ id }) => id === this.#open.value) ?? scenes[0]!;
  }

  /** Of the open scene. */
  get draft() {
    return this.scene.draft;
  }

  /** The id of a creature. Nothing else is chosen while one is. */
  get selected() {
    return this.#selected;
  }

  set selected(id) {
    [this.#selected, this.parts.chosen] = [id, undefined];
    if (this.tool.kind === "area") this.tool = SELECT;
  }

  /** What its triggers and its goal may name outside the scene. */
  get around(): Record<"squad" | "handouts" | "scenes", Choice[]> {
    const { squad, handouts, scenes } = this.mission;
    const others = scenes.filter((each) => each !== this.scene && this.isMission);
    return {
      squad: squad.map((each) => ({ value: each.id, label: this.lookOf(each).name })),
      handouts: handouts.map(({ id, title }) => ({ value: id, label: title || id })),
      scenes: others.map((each) => ({ value: each.id, label: sceneName(each) })),
    };
  }

  /** None while the fight is played by description. */
  get map() {
    return this.draft.by_description ? null : this.draft.map;
  }

  /** Only a scene with a map has one. */
  get grid() {
    return gridOf(this.draft.map!);
  }

  /** Text that changes whenever the difficulty might. */
  get fight() {
    const { squad } = this.mission;
    return JSON.stringify({ ...this.draft, name: "", briefing: "", backdrop: null, squad });
  }

  lookOf(piece: Piece): TokenLook {
    const { id } = piece;
    const unknown = { name: id, icon: "", size: 1, summary: "", problem: null };
    const { squad, review } = this.saver;
    const reviewed = (this.onOverview ? squad[id] : review.pieces[id]) ?? squad[id];
    return reviewed ?? this.#expected[id] ?? this.likenessOf(piece) ?? unknown;
  }

  expect(id: string, likeness: TokenLook) {
    this.#expected = { ...this.#expected, [id]: likeness };
  }

  likenessOf({ sheet: { template } }: Piece) {
    return this.choices.recruits.find(({ sheet }) => template && sheet.template === template)
      ?.likeness;
  }

  /** A command must be able to tell a creature or an object from a team, and from the GM. */
  takenIds() {
    const { teams, pieces, objects } = this.draft;
    const things = [...pieces, ...objects].map(({ id }) => id);
    const squad = this.around.squad.map(({ value }) => value);
    return ["gm", "stash", ...teams.map(asId), ...things, ...squad];
  }

  isDoor(square: string) {
    const { column, row } = place(square);
    return rowsOf(this.map!)[row]?.[column] === DOOR || this.saver.review.doors.includes(square);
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
    const { id } = this.scene;
    this.replace(withScene(this.whole, id, next), topic && `${id}: ${topic}`);
  }

  /** An encounter has a name and a briefing too. */
  changeMission(changes: Partial<MissionDraft>, topic?: string) {
    const next = { ...this.whole, ...changes } as AnyDraft;
    if (JSON.stringify(next) !== JSON.stringify(this.whole)) this.replace(next, topic);
  }

  replace(whole: AnyDraft, topic?: string) {
    this.history.record(whole, topic);
    this.#save();
  }

  /** It turns to the part that has changed, so that nothing is taken back out of sight. */
  revise(way: "undo" | "redo") {
    const before = this.whole;
    this.history[way]();
    this.#save();
    const part = changedPart(before, this.whole);
    if (part === "overview") this.onOverview = true;
    else if (part) this.open(part.id);
  }

  open(scene: string) {
    if (scene !== this.scene.id) [this.tool, this.selected] = [SELECT, undefined];
    [this.#open.value, this.onOverview] = [scene, false];
    if (!this.saver.busy && !this.saver.problem) this.#takeLines();
  }

  measured(fight: string, difficulty: Difficulty) {
    if (this.isMission) return;
    this.#measured = { fight, difficulty };
    this.#save();
  }

  /** The tables of its file, once the last change is saved. A mission starts at the open scene. */
  async tables() {
    await this.saver.finish();
    return this.routes.tables(this.scene.id || undefined);
  }

  select(id: string) {
    [this.selected, this.panel] = [id, "creatures"];
  }

  /** The squares that are left by everyone and everything but `mover`. */
  freeSquares(mover?: { id: string }) {
    const free = new FreeSquares(this.draft.map!, this.choices, this.saver.review.cut);
    for (const piece of this.draft.pieces)
      if (piece.id !== mover?.id) free.take(piece, this.lookOf(piece).size);
    for (const thing of this.draft.objects) if (thing.id !== mover?.id) free.take(thing, 1);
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
    else this.#add({ ...AS_USUAL, id, team, at: square, neutral, sheet }, likeness);
  }

  /** The copy of a roster's character is a creature of its own. */
  copy(piece: Piece) {
    const { id: _, ...sheet } = piece.sheet;
    const likeness = this.lookOf(piece);
    const at =
      this.map && piece.at ? this.freeSquares().nearest(place(piece.at), likeness.size) : null;
    this.#add({ ...piece, id: piece.id.replace(/-\d+$/, "").slice(0, 70), at, sheet }, likeness);
  }

  /** Those on the page that is shown: a mission's squad, or the creatures of a scene. */
  get shownPieces() {
    return this.onOverview ? this.mission.squad : this.draft.pieces;
  }

  amend(piece: Piece, changes: Partial<Piece>, topic?: string) {
    this.amendAll([piece], changes, topic);
  }

  amendAll(some: Piece[], changes: Partial<Piece>, topic?: string) {
    const ids = new Set(some.map(({ id }) => id));
    const pieces = this.shownPieces.map((one) => (ids.has(one.id) ? { ...one, ...changes } : one));
    if (this.onOverview) this.changeMission({ squad: pieces }, topic);
    else this.change({ pieces }, topic);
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
    const rest = {
      pieces: pieces.filter((piece) => piece.id !== id),
      order: order.filter((each) => each !== id),
    };
    this.parts.without({ kind: "thing", id }, rest);
  }

  useMap(map: DraftMap, step = STILL) {
    this.change(onNewMap(this, map, byStep(map, step)));
  }

  #add(piece: Piece, likeness: TokenLook) {
    const { pieces, teams } = this.draft;
    const most = this.choices.most_creatures;
    if (pieces.length >= most) {
      notices.current = { text: `A fight holds ${most} creatures at most.`, bad: true };
      return;
    }
    const id = unused(piece.id, this.takenIds());
    this.expect(id, likeness);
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
    if (JSON.stringify(next) === JSON.stringify(this.draft)) return;
    this.history.now = withScene(this.whole, this.scene.id, next);
  }

  #save() {
    const { fight, difficulty } = this.#measured;
    this.saver.save({ draft: this.whole, difficulty: fight === this.fight ? difficulty : null });
  }
}

export const [getEditing, setEditing] = createContext<Editing>();
