import type { Draft, Recruit } from "../../api/prep/library";
import { squareName, type Place, type Point } from "../../map/cells/places";
import { asBlocks, gridOf, painted, squaresIn, stroke, type Shape } from "./painting";
import { erased, swapped, withLine, type Layer } from "./walls";

export type Brush = { name: string } & (
  | { kind: "paint"; sign: string }
  | { kind: "evac" }
  | { kind: "entry" }
  | { kind: "area"; trigger: number } // its place in the list
  | { kind: "spot"; about?: string; block?: boolean; use: (at: Place, from: Place) => void }
  | { kind: "line"; layer: Layer }
  | { kind: "eraser" }
  | { kind: "swap" }
);

/** What pressing on the map does. */
export type Tool = Brush | { kind: "select" } | { kind: "place"; recruit: Recruit };

export const SELECT: Tool = { kind: "select" };
export const EVAC: Brush = { kind: "evac", name: "Evac zone" };
export const ENTRY: Brush = { kind: "entry", name: "Where the party comes in" };

export const isBrush = (tool: Tool): tool is Brush => "name" in tool;

export const coversSquares = (tool: Tool) => ["paint", "evac", "entry", "area"].includes(tool.kind);

/** What becomes of a draft when a brush is drawn along a trail. */
export function brushed(draft: Draft, brush: Brush, shape: Shape, trail: Point[]): Partial<Draft> {
  const map = draft.map!;
  if (brush.kind === "spot") return {};
  if (brush.kind === "line") return { map: withLine(map, brush.layer, trail[0]!, trail.at(-1)!) };
  if (brush.kind === "eraser") return { map: erased(map, trail) };
  if (brush.kind === "swap") return { map: swapped(map, trail[0]!) };
  const grid = gridOf(map);
  const passed = trail.map((point) => grid.placeAt(point));
  const places = stroke(grid, passed, shape);
  if (brush.kind === "paint") return { map: painted(map, places, brush.sign) };

  const blocks = brush.kind === "area" ? draft.triggers[brush.trigger]?.area : draft[brush.kind];
  if (!blocks) return {};
  const [zone, drawn] = [squaresIn(blocks), new Set(places.map(squareName))];
  const clearing = zone.includes(squareName(passed[0]!));
  const marked = clearing ? zone.filter((at) => !drawn.has(at)) : [...zone, ...drawn];
  if (brush.kind === "area") {
    const trigger = { ...draft.triggers[brush.trigger]!, area: asBlocks(marked) };
    return { triggers: draft.triggers.with(brush.trigger, trigger) };
  }
  // The party takes its squares in the order in which they were painted.
  return brush.kind === "evac" ? { evac: asBlocks(marked) } : { entry: [...new Set(marked)] };
}
