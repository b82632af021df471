/** Putting all that is in a scene on another map, or on the same one with its edges moved. */
import type { Draft, DraftPin, Piece } from "../../api/prep/library";
import { place, squareName, within, type Place } from "../../map/cells/places";
import { FreeSquares } from "../creatures/free-squares";
import type { Editing } from "../editing.svelte";
import { objectMoved, stepBetween, steppedArea } from "../objects/moving";
import { withSquares } from "../references";
import { asBlocks, isOn, sizeOf, squaresIn, STILL, type DraftMap } from "./painting";

/** Where the squares of a scene come to on its next map. */
export interface Transfer {
  /** Of a square, or of a creature that is at it. It may be off the map. */
  place(square: string, size?: number): Place;
  /** The same, for a square that may be the name of a door. */
  named(square: string): Place;
  /** The same, for squares that should each keep one of their own. */
  separate(squares: string[]): Place[];
  /** Without what falls off the map. */
  area(blocks: string[]): string[];
  /** How far each place is from where something stood, if that is not as a ruler has it. */
  measure?(square: string, size: number): (at: Place) => number;
  /** The squares of the next map that thin walls run through, if they are known. */
  cut?: string[];
}

/** Everything takes the same step. With none, each square keeps its name. */
export function byStep(map: DraftMap, by = STILL): Transfer {
  const step = stepBetween(map, STILL, by);
  return {
    place: step,
    named: step,
    separate: (squares) => squares.map(step),
    area: (blocks) => steppedArea(blocks, step, sizeOf(map)),
  };
}

/** Whatever has no room where it comes to goes to the nearest square that has. */
export function onNewMap(editing: Editing, map: DraftMap, transfer: Transfer): Draft {
  const { draft, choices } = editing;
  const size = sizeOf(map);
  const free = new FreeSquares(map, choices, transfer.cut);
  const empty = new FreeSquares(map, choices, transfer.cut);
  const { place: placeOf, area } = transfer;
  const move = (square: string, across?: number) =>
    squareName(within(size, placeOf(square, across)));
  const named = (square: string) => squareName(within(size, transfer.named(square)));
  const ids = [...draft.pieces, ...draft.objects].map(({ id }) => id);

  const stays = new Set<object>();
  for (const thing of draft.objects) {
    // Two that shared a square may go on doing so.
    const shares = draft.objects.some((each) => each.at === thing.at && stays.has(each));
    if (!thing.at || !(shares || free.holds(placeOf(thing.at)))) continue;
    stays.add(thing);
    free.take({ at: move(thing.at) }, 1);
  }
  for (const piece of draft.pieces) {
    const { size } = editing.lookOf(piece);
    // One who comes later, or stands on something hidden, may share its square.
    const shares = piece.arrives || draft.objects.some(({ at }) => at === piece.at);
    const room = shares ? empty : free;
    if (!piece.at || !room.fits(placeOf(piece.at, size), size)) continue;
    stays.add(piece);
    if (!piece.arrives) free.take({ at: move(piece.at, size) }, size);
  }

  function nearest(at: string | null, side: number, across: number) {
    const usual = { column: Math.floor(size.width * side), row: Math.floor(size.height / 2) };
    const found = at
      ? free.nearest(placeOf(at, across), across, transfer.measure?.(at, across))
      : free.nearest(usual, across);
    free.take({ at: found }, across);
    return found;
  }
  const placed = (piece: Piece) =>
    stays.has(piece)
      ? move(piece.at!, editing.lookOf(piece).size)
      : nearest(piece.at, piece.team === draft.party ? 0.2 : 0.8, editing.lookOf(piece).size);

  const homeless = draft.objects.filter((each) => !stays.has(each) && (each.at || !each.door));
  const entry = transfer.separate([...new Set(squaresIn(draft.entry))]);
  const pinned = transfer.separate(draft.pins.map(({ at }) => at));
  let next: Draft = {
    ...draft,
    map,
    by_description: false,
    pieces: draft.pieces.map((piece) => ({ ...piece, at: placed(piece) })),
    evac: asBlocks(area(draft.evac)),
    entry: [...new Set(entry.filter((at) => isOn(size, at)).map(squareName))],
    pins: merged(
      draft.pins.map((pin, n) => ({ ...pin, at: squareName(within(size, pinned[n]!)) })),
      choices.longest_pin,
    ),
    objects: draft.objects.map((thing) => ({
      ...thing,
      at: thing.at && move(thing.at),
      door: thing.door && named(thing.door),
    })),
    triggers: draft.triggers.map((trigger) => {
      const left = area(trigger.area);
      // An area that falls off altogether waits at the edge.
      const edge = trigger.area.slice(0, 1).map((block) => move(block.split(":")[0]!));
      const moved = withSquares(trigger, choices.menus, named, ids);
      return { ...moved, area: left.length ? asBlocks(left) : edge };
    }),
  };
  for (const { id, at } of homeless) {
    const [thing, to] = [next.objects.find((each) => each.id === id)!, nearest(at, 0.5, 1)];
    if (to) next = { ...next, ...objectMoved(next, choices.menus, thing, place(to)) };
  }
  return next;
}

/** A square has one pin, which keeps the words of all that come to it. */
function merged(pins: DraftPin[], longest: number) {
  const texts = new Map<string, string>();
  for (const { at, text } of pins) texts.set(at, [texts.get(at), text].filter(Boolean).join("\n"));
  return [...texts].map(([at, text]) => ({ at, text: text.slice(0, longest) }));
}
