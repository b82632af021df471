import type { DraftObject } from "../../api/prep/library";

/** An object of a draft, as the table's own pictures of objects take it. */
export const shapeOf = ({ icon, hidden, door, at }: DraftObject) => ({
  icon: icon ?? (door && !at ? "lock" : "console"),
  hidden,
  state: "unused" as const,
});
