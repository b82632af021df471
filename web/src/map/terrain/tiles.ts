import type { Grid } from "../cells/grid";
import type { Look } from "../looks/look";

/** The id of a pattern. A replay may lie over a map of another shape, or of another look. */
export const tileId = (grid: Grid, kind: string, look?: Look) =>
  `tile-${grid.shape}-${kind}-${look?.name ?? "any"}`;

export const tile = (grid: Grid, kind: string, look?: Look) => `url(#${tileId(grid, kind, look)})`;
