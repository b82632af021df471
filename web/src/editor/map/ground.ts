/** The part of the plane that a map stands for, which its cells can only roughly follow. */
import { Grid, type CellShape } from "../../map/cells/grid";
import { SIDE, type Place } from "../../map/cells/places";
import { cellsOf, type Frame } from "./overlay";
import { gridOf, type DraftMap } from "./painting";

type Ground = Record<"left" | "top" | "right" | "bottom", number>;

export const pictured = ({ left, top, width, height }: Frame): Ground => ({
  left: left * SIDE,
  top: top * SIDE,
  right: (left + width) * SIDE,
  bottom: (top + height) * SIDE,
});

/** A picture that ends within a cell of the map's edge says where that really is. */
export function groundOf(map: DraftMap): Ground {
  const { width, height, pitch } = gridOf(map);
  const own = { left: 0, top: 0, right: width * pitch.x, bottom: height * pitch.y };
  const drawn = map.picture ? pictured(map.picture) : own;
  const edge = (side: keyof Ground) =>
    (Math.abs(drawn[side] - own[side]) < SIDE ? drawn : own)[side];
  return { left: edge("left"), top: edge("top"), right: edge("right"), bottom: edge("bottom") };
}

function isPast({ left, top, right, bottom }: Ground, grid: Grid, at: Place) {
  const { x, y } = grid.centre(at);
  return Math.max(left - x, top - y, x - right, y - bottom) > 0.01;
}

/** Those whose middles are off it. */
export const cellsPast = (ground: Ground, grid: Grid) =>
  cellsOf(grid).filter((at) => isPast(ground, grid, at));

/** Unless it must show the `whole` of it, a last row or column that is past its edge is left off. */
export function gridOver(ground: Ground, shape: CellShape, whole: boolean) {
  const grid = Grid.reaching({ x: ground.right, y: ground.bottom }, shape);
  const spare = (last: Place) =>
    Number(!whole && last.column + last.row > 0 && isPast(ground, grid, last));
  const width = grid.width - spare({ column: grid.width - 1, row: 0 });
  const height = grid.height - spare({ column: 0, row: grid.height - 1 });
  return new Grid({ width, height, shape });
}
