import type { DraftObject, DraftPin, DraftTrigger, Draft, SetPiece } from "../api/prep/library";
import { squareName, type Place } from "../map/cells/places";
import { notices } from "../ui/notices.svelte";
import type { Editing } from "./editing.svelte";
import { isOn, sizeOf, squaresIn } from "./map/painting";
import { SELECT } from "./map/tools";
import { laidOut, withParts } from "./objects/dropping";
import { objectMoved, squareOf, stepBetween } from "./objects/moving";
import { triggerMoved, triggersOf } from "./objects/moving";
import { asId, brokenWithout, listed, renamed, unused, type Reference } from "./references";

/** An object or a trigger by its id, or a pin by its square. */
export type Part = { kind: "object" | "trigger" | "pin"; id: string };

const refuse = (text: string) => void (notices.current = { text, bad: true });

/** All that can be done to a scene's objects, triggers and pins. */
export class Parts {
  chosen = $state.raw<Part>();
  #editing: Editing;

  constructor(editing: Editing) {
    this.#editing = editing;
  }

  get #draft() {
    return this.#editing.draft;
  }

  get #menus() {
    return this.#editing.choices.menus;
  }

  isChosen(kind: Part["kind"], id: string) {
    return this.chosen?.kind === kind && this.chosen.id === id;
  }

  choose(part?: Part) {
    const editing = this.#editing;
    [editing.selected, this.chosen] = [undefined, part];
    if (["area", "spot"].includes(editing.tool.kind)) editing.tool = SELECT;
    if (part) editing.panel = part.kind === "trigger" ? "triggers" : "objects";
  }

  /** What the keyboard's cursor picks up there. */
  at(square: string): Part | undefined {
    const { objects, pins, triggers } = this.#draft;
    const thing = objects.find((each) => squareOf(each) === square);
    const trigger = triggers.find(
      ({ when, area }) => when === "enters" && squaresIn(area).includes(square),
    );
    if (thing) return { kind: "object", id: thing.id };
    if (pins.some(({ at }) => at === square)) return { kind: "pin", id: square };
    return trigger && { kind: "trigger", id: trigger.id };
  }

  drop(setPiece: SetPiece, at?: Place) {
    const editing = this.#editing;
    const { most_objects, most_triggers, most_creatures } = editing.choices;
    const parts = laidOut(editing, setPiece, at);
    const changes = withParts(editing, parts);
    const [[thing], [trigger], [piece]] = [parts.objects, parts.triggers, parts.pieces];
    if (at && thing && !this.#hasRoom(thing, at, true))
      return refuse(`There is no room for it at ${squareName(at)}.`);
    for (const [noun, list, most] of [
      ["objects", changes.objects!, most_objects],
      ["triggers", changes.triggers!, most_triggers],
      ["creatures", changes.pieces!, most_creatures],
    ] as const)
      if (list.length > most) return refuse(`A scene holds ${most} ${noun} at most.`);
    editing.change(changes);
    editing.tool = SELECT;
    if (thing) this.choose({ kind: "object", id: thing.id });
    else if (trigger) this.choose({ kind: "trigger", id: trigger.id });
    else if (piece) editing.select(piece.id);
  }

  /** The changes that carrying it from one square to another makes. None if it has no room. */
  moved({ kind, id }: Part, from: Place, to: Place): Partial<Draft> | undefined {
    const [draft, menus, step] = [
      this.#draft,
      this.#menus,
      stepBetween(this.#draft.map!, from, to),
    ];
    if (squareName(from) === squareName(to)) return {};
    if (kind === "pin") {
      const at = squareName(to);
      if (draft.pins.some((pin) => pin.at === at)) return undefined;
      return { pins: draft.pins.map((pin) => (pin.at === id ? { ...pin, at } : pin)) };
    }
    const trigger = draft.triggers.find((each) => kind === "trigger" && each.id === id);
    const thing = draft.objects.find((each) =>
      trigger ? triggersOf(draft, menus, each).includes(trigger) : each.id === id,
    );
    if (thing) {
      const at = step(squareOf(thing)!);
      return this.#hasRoom(thing, at) ? objectMoved(draft, menus, thing, at) : undefined;
    }
    const onMap = (square: string) => isOn(sizeOf(draft.map!), step(square));
    const fits = trigger && squaresIn(trigger.area).every(onMap);
    return fits ? triggerMoved(draft, menus, trigger, step) : undefined;
  }

  move(part: Part, from: Place, to: Place) {
    const changes = this.moved(part, from, to);
    if (changes) this.#editing.change(changes);
    if (changes && part.kind === "pin") this.choose({ kind: "pin", id: squareName(to) });
    return !!changes;
  }

  remove({ kind, id }: Part) {
    const { objects, triggers, pins } = this.#draft;
    const thing = objects.find((each) => each.id === id);
    if (kind === "pin") this.#editing.change({ pins: pins.filter(({ at }) => at !== id) });
    else if (kind === "trigger")
      this.without({ kind, id }, { triggers: triggers.filter((each) => each.id !== id) });
    else if (thing) {
      const own = triggersOf(this.#draft, this.#menus, thing);
      const rest = {
        objects: objects.filter((each) => each !== thing),
        triggers: triggers.filter((each) => !own.includes(each)),
      };
      this.without({ kind: "thing", id }, rest, own);
    }
    this.choose();
  }

  /** Makes the changes that take something away, and says what that does to the triggers. */
  without(gone: Reference, changes: Partial<Draft>, along: DraftTrigger[] = []) {
    const [draft, menus] = [{ ...this.#draft, ...changes }, this.#menus];
    const lost = [gone, ...along.map(({ id }) => ({ kind: "trigger" as const, id }))];
    const broken = [...new Set(lost.flatMap((each) => brokenWithout(draft, menus, each)))];
    const { use, defeat, protect } = draft;
    const aimedAt = gone.kind === "thing" && [...use, ...defeat, ...protect].includes(gone.id);
    this.#editing.change({ ...changes, ...renamed(draft, menus, gone) });
    const news = [
      along.length && `${listed(along)} went with it.`,
      aimedAt && "The goal no longer names it.",
      broken.length && `${listed(broken)} will not work until you choose something in its place.`,
    ].filter(Boolean);
    if (news.length)
      notices.current = { text: `${news.join(" ")} Undo brings it back.`, bad: !!broken.length };
  }

  amendObject({ id }: DraftObject, changes: Partial<DraftObject>, topic?: string) {
    const objects = this.#draft.objects.map((one) =>
      one.id === id ? { ...one, ...changes } : one,
    );
    this.#editing.change({ objects }, topic && `${id} ${topic}`);
  }

  /** Players are sent its id, so a "mine" that is now "Loose tile" must not stay a mine. */
  takeIdFromName({ id, name }: DraftObject) {
    const others = this.#editing.takenIds().filter((each) => each !== id);
    const to = unused(asId(name).slice(0, 70) || id, others);
    if (to === id) return;
    const objects = this.#draft.objects.map((one) => (one.id === id ? { ...one, id: to } : one));
    const followed = renamed(this.#draft, this.#menus, { kind: "thing", id }, to);
    this.#editing.change({ ...followed, objects }, `${id} name`);
    if (this.isChosen("object", id)) this.chosen = { kind: "object", id: to };
  }

  /** One that an object sets off, or else an area. */
  addTrigger(thing?: DraftObject) {
    const [{ triggers }, { map, choices }] = [this.#draft, this.#editing];
    if (triggers.length >= choices.most_triggers)
      return refuse(`A scene holds ${choices.most_triggers} triggers at most.`);
    let number = triggers.length + 1;
    while (triggers.some(({ id }) => id === `trigger-${number}`)) number++;
    const [id, name] = [`trigger-${number}`, `Trigger ${number}`];
    const usual = { round: 2, area: [], about: thing?.id ?? "", lines: [], repeat: false };
    const when = thing ? "used" : map ? "enters" : "round";
    const trigger: DraftTrigger = { id, name, when, ...usual };
    this.#editing.change({ triggers: [...triggers, trigger] });
    this.choose({ kind: "trigger", id });
    if (when === "enters") this.drawArea();
  }

  drawArea() {
    const trigger = this.#draft.triggers.findIndex(({ id }) => this.isChosen("trigger", id));
    this.#editing.tool = { kind: "area", name: "The trigger’s area", trigger };
  }

  amendTrigger({ id }: DraftTrigger, changes: Partial<DraftTrigger>, topic?: string) {
    const amend = (one: DraftTrigger) => (one.id === id ? { ...one, ...changes } : one);
    this.#editing.change({ triggers: this.#draft.triggers.map(amend) }, topic && `${id} ${topic}`);
  }

  /** False if that name would not tell it from the others. */
  renameTrigger({ id }: DraftTrigger, name: string) {
    const [to, { triggers }] = [asId(name), this.#draft];
    if (!to || triggers.some((each) => each.id === to && to !== id)) return false;
    const followed = renamed(this.#draft, this.#menus, { kind: "trigger", id }, to).triggers!;
    const named = followed.map((one) => (one.id === id ? { ...one, id: to, name } : one));
    const number = triggers.findIndex((each) => each.id === id);
    this.#editing.change({ triggers: named }, `name of trigger ${number}`);
    this.chosen = { kind: "trigger", id: to };
    return true;
  }

  pin(square: Place) {
    const [at, { pins }, most] = [squareName(square), this.#draft, this.#editing.choices.most_pins];
    if (!pins.some((pin) => pin.at === at)) {
      if (pins.length >= most) return refuse(`A map holds ${most} pins at most.`);
      this.#editing.change({ pins: [...pins, { at, text: "" }] });
    }
    this.choose({ kind: "pin", id: at });
  }

  writePin({ at }: DraftPin, text: string) {
    const pins = this.#draft.pins.map((pin) => (pin.at === at ? { at, text } : pin));
    this.#editing.change({ pins }, `pin ${at}`);
  }

  /** A lock goes on a door or, if it `bringsDoor`, wherever nothing else is. */
  #hasRoom(thing: DraftObject, at: Place, bringsDoor = false) {
    const [editing, square] = [this.#editing, squareName(at)];
    if (!isOn(sizeOf(editing.map!), at)) return false;
    if (thing.at) return editing.freeSquares(thing).holds(at);
    if (this.#draft.objects.some((each) => each.id !== thing.id && squareOf(each) === square))
      return false;
    return editing.isDoor(square) || (bringsDoor && !editing.freeSquares().isTaken(at));
  }
}
