import type { BarView } from "../api/types";

/** How full a bar is, from 0 to 1. */
export const fullness = ({ now, most }: BarView) =>
  most > 0 ? Math.min(1, Math.max(0, now / most)) : 0;
