/** Putting all that is in a scene on another map, or on the same one with its edges moved. */
import type { Draft, DraftPin, Piece } from "../../api/library";
import { place, squareName, within, type Place } from "../../map/cells/places";
import { FreeSquares } from "../creatures/free-squares";
import type { Editing } from "../editing.svelte";
import { objectMoved, stepped, steppedArea } from "../objects/moving";
import { withSquares } from "../references";
import { asBlocks, isOn, sizeOf, type DraftMap } from "./painting";

/** Everything takes the same `step`. Whatever has no room then goes to the nearest square that has. */
export function onNewMap(editing: Editing, map: DraftMap, step: Place): Draft {
  const { draft, choices } = editing;
  const size = sizeOf(map);
  const free = new FreeSquares(map, choices);
  const move = (square: string) => squareName(within(size, stepped(square, step)));
  const stillOn = (square: string | null) => !!square && isOn(size, stepped(square, step));
  const area = (blocks: string[]) => steppedArea(blocks, step, size);
  const ids = [...draft.pieces, ...draft.objects].map(({ id }) => id);

  const stays = new Set<object>();
  for (const thing of draft.objects)
    if (stillOn(thing.at) && free.holds(stepped(thing.at!, step))) stays.add(thing);
  for (const thing of draft.objects) if (stays.has(thing)) free.take({ at: move(thing.at!) }, 1);
  for (const piece of draft.pieces) {
    const { size } = editing.lookOf(piece);
    // One who comes later, or stands on something hidden, may share its square.
    const shares = piece.arrives || draft.objects.some(({ at }) => at === piece.at);
    const room = shares ? new FreeSquares(map, choices) : free;
    if (!piece.at || !room.fits(stepped(piece.at, step), size)) continue;
    stays.add(piece);
    if (!piece.arrives) free.take({ at: move(piece.at) }, size);
  }

  function nearest(at: string | null, side: number, across: number) {
    const usual = { column: Math.floor(size.width * side), row: Math.floor(size.height / 2) };
    const found = free.nearest(at ? within(size, stepped(at, step)) : usual, across);
    free.take({ at: found }, across);
    return found;
  }
  const placed = (piece: Piece) =>
    stays.has(piece)
      ? move(piece.at!)
      : nearest(piece.at, piece.team === draft.party ? 0.2 : 0.8, editing.lookOf(piece).size);

  const homeless = draft.objects.filter((each) => !stays.has(each) && (each.at || !each.door));
  let next: Draft = {
    ...draft,
    map,
    by_description: false,
    pieces: draft.pieces.map((piece) => ({ ...piece, at: placed(piece) })),
    evac: asBlocks(area(draft.evac)),
    entry: area(draft.entry),
    pins: merged(
      draft.pins.map((pin) => ({ ...pin, at: move(pin.at) })),
      choices.longest_pin,
    ),
    objects: draft.objects.map((thing) => ({
      ...thing,
      at: thing.at && move(thing.at),
      door: thing.door && move(thing.door),
    })),
    triggers: draft.triggers.map((trigger) => {
      const left = area(trigger.area);
      // An area that falls off altogether waits at the edge.
      const edge = trigger.area.slice(0, 1).map((block) => move(block.split(":")[0]!));
      const moved = withSquares(trigger, choices.menus, move, ids);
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
