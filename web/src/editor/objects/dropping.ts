/** Putting one of the game's ready-made pieces into a scene. */
import type { Draft, Piece, SetPiece } from "../../api/prep/library";
import { place, squareName, within, type Place } from "../../map/cells/places";
import type { Editing } from "../editing.svelte";
import { asBlocks, DOOR, gridOf, painted, sizeOf } from "../map/painting";
import { asId, triggerRenamed, unused, withSquares, type Kind } from "../references";
import { stepBetween, steppedArea } from "./moving";

/** Its parts, with ids of their own, round a square or on no map at all. */
export function laidOut(editing: Editing, setPiece: SetPiece, at?: Place) {
  const { draft, choices } = editing;
  let { objects, triggers, pieces } = at ? setPiece.on_map : setPiece.described;
  const rename = (kind: Kind, id: string, to: string) =>
    (triggers = triggers.map((each) => triggerRenamed(each, choices.menus, { kind, id }, to)));

  const team = editing.teamFor({ kind: "enemy" });
  const foes = draft.pieces.filter((each) => each.team === team && !each.neutral);
  const nearby = foes.filter(({ arrives }) => !arrives).slice(-2);
  rename("thing", setPiece.foes, nearby.map(({ id }) => id).join(",") || "$who");

  const things = editing.takenIds();
  function ownId(id: string, stem = id) {
    const free = unused(stem, things);
    things.push(free);
    rename("thing", id, free);
    return free;
  }
  const named = (name: string, id: string) => name + id.slice(asId(name).length).replace("-", " ");
  objects = objects.map((thing) => {
    const id = ownId(thing.id);
    return { ...thing, id, name: named(thing.name, id) };
  });
  const template = commonest(foes);
  pieces = pieces.map((piece) => {
    const sheet = template ? { template } : piece.sheet;
    return {
      ...piece,
      id: ownId(piece.id, asId(String(sheet.template)).slice(0, 70)),
      team,
      sheet,
    };
  });
  const taken = draft.triggers.map(({ id }) => id);
  const ids = triggers.map(({ id }) => unused(id, taken));
  triggers.map(({ id }) => id).forEach((id, n) => rename("trigger", id, ids[n]!));
  triggers = triggers.map((each, n) => ({ ...each, id: ids[n]!, name: named(each.name, ids[n]!) }));

  if (!at)
    return {
      objects: objects.map((thing) => ({ ...thing, at: null, door: null })),
      pieces: pieces.map((piece) => ({ ...piece, at: null })),
      triggers,
    };
  const [size, step] = [sizeOf(draft.map!), stepBetween(draft.map!, place(setPiece.anchor), at)];
  const move = (square: string) => squareName(within(size, step(square)));
  const free = editing.freeSquares();
  // An area is the ground next to the anchor, and on hexagons not all of a block is.
  const { tiling } = gridOf(draft.map!);
  const isNear = (square: string) => tiling.steps(at, place(square)) <= 1;
  return {
    objects: objects.map((thing) => ({
      ...thing,
      at: thing.at && move(thing.at),
      door: thing.door && move(thing.door),
    })),
    pieces: pieces.map((piece) => {
      const across = editing.likenessOf(piece)?.size ?? 1;
      const placed = { ...piece, at: free.nearest(place(move(piece.at!)), across) };
      free.take(placed, across);
      return placed;
    }),
    triggers: triggers.map((trigger) => ({
      ...withSquares(trigger, choices.menus, move),
      area: asBlocks(steppedArea(trigger.area, step, size).filter(isNear)),
    })),
  };
}

/** A lock that is dropped where there is no door brings its own. */
export function withParts(editing: Editing, parts: ReturnType<typeof laidOut>): Partial<Draft> {
  const { map, objects, triggers, pieces, teams } = editing.draft;
  const doors = parts.objects.flatMap(({ door }) => (door && !editing.isDoor(door) ? door : []));
  return {
    map: doors.length ? painted(map!, doors.map(place), DOOR) : map,
    objects: [...objects, ...parts.objects],
    triggers: [...triggers, ...parts.triggers],
    pieces: [...pieces, ...parts.pieces],
    teams: [...new Set([...teams, ...parts.pieces.map(({ team }) => team)])],
  };
}

/** Reinforcements are of the kind that the scene has most of, if it has several of one. */
function commonest(foes: Piece[]) {
  const kinds = foes.flatMap(({ sheet }) => (sheet.template ? String(sheet.template) : []));
  const count = (kind: string) => kinds.filter((each) => each === kind).length;
  return kinds.filter((kind) => count(kind) > 1).sort((a, b) => count(b) - count(a))[0];
}
