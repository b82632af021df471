import { key } from "../api/key.svelte";

/** Where a character's page leads back to. */
export const backLink = () =>
  key.seat
    ? { href: "#table", label: "Back to the table" }
    : { href: "#characters", label: "All characters" };
