import { prefersReducedMotion } from "svelte/motion";
import type { Table } from "../../api/table.svelte";
import type { Grid } from "../cells/grid";

const STEP_MS = 70;
const LONGEST_MS = 600;

/** The CSS `translate` that puts something on a square. */
export function standAt(grid: Grid, square: string, size: number) {
  const { x, y } = grid.centre(square, size);
  return `${x}px ${y}px`;
}

/** An attachment that walks an element along the path its creature has just taken. */
export const walk = (grid: Grid, table: Table, id: string, size: number) => (node: Element) => {
  const path = table.news.flatMap((entry) =>
    (entry.target ?? entry.who) === id ? entry.path : [],
  );
  if (path.length < 2 || prefersReducedMotion.current) return;
  const animation = node.animate(
    { translate: path.map((square) => standAt(grid, square, size)) },
    { duration: Math.min(path.length * STEP_MS, LONGEST_MS), easing: "ease-in-out" },
  );
  return () => animation.cancel();
};
