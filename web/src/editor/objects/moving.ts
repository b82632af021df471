/** Moving an object, a trigger or a pin, with all that belongs to it. */
import type { Draft, DraftObject, DraftTrigger, LineMenu } from "../../api/prep/library";
import { place, squareName, within, type Place } from "../../map/cells/places";
import { asBlocks, gridOf, isOn, sizeOf, squaresIn, type DraftMap } from "../map/painting";
import { isAbout, names, withSquares } from "../references";

export const squareOf = ({ at, door }: DraftObject) => at ?? door;

/** Where each square comes to, which may be off the map. */
export type Step = (square: string) => Place;

export function stepBetween(map: DraftMap, from: Place, to: Place): Step {
  const grid = gridOf(map);
  return (square) => grid.carried(square, from, to);
}

/** Without the squares that fall off the map. */
export const steppedArea = (blocks: string[], step: Step, size: ReturnType<typeof sizeOf>) =>
  squaresIn(blocks)
    .map((square) => step(square))
    .filter((at) => isOn(size, at))
    .map(squareName);

/** The triggers that it sets off, and any that lie under it and name it, as a mine's does. */
export const triggersOf = (draft: Draft, menus: LineMenu[], thing: DraftObject) =>
  draft.triggers.filter(
    (trigger) =>
      isAbout(trigger, thing.id) ||
      (trigger.when === "enters" &&
        squaresIn(trigger.area).includes(squareOf(thing) ?? "") &&
        names(trigger, menus, { kind: "thing", id: thing.id })),
  );

export function objectMoved(draft: Draft, menus: LineMenu[], thing: DraftObject, to: Place) {
  const [from, own] = [squareOf(thing), triggersOf(draft, menus, thing)];
  const moved = { ...thing, [thing.door && !thing.at ? "door" : "at"]: squareName(to) };
  const follow = (trigger: DraftTrigger) =>
    from && own.includes(trigger)
      ? carried(draft, menus, trigger, stepBetween(draft.map!, place(from), to), [from])
      : trigger;
  return {
    objects: draft.objects.map((each) => (each.id === thing.id ? moved : each)),
    triggers: draft.triggers.map(follow),
  };
}

export function triggerMoved(draft: Draft, menus: LineMenu[], { id }: DraftTrigger, step: Step) {
  const move = (each: DraftTrigger) => (each.id === id ? carried(draft, menus, each, step) : each);
  return { triggers: draft.triggers.map(move) };
}

/** Its area moves, and so does each square of its lines that was in that area or among `also`. */
function carried(
  draft: Draft,
  menus: LineMenu[],
  trigger: DraftTrigger,
  step: Step,
  also: string[] = [],
) {
  const size = sizeOf(draft.map!);
  const area = trigger.when === "enters" ? trigger.area : [];
  const going = new Set([...also, ...squaresIn(area)]);
  const move = (at: string) => (going.has(at) ? squareName(within(size, step(at))) : at);
  const moved = withSquares(trigger, menus, move);
  return area.length ? { ...moved, area: asBlocks(steppedArea(area, step, size)) } : moved;
}
