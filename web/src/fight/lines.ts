import type { Blank, OfferView } from "../api/shapes";

/** What a command line is made from. The GM's tools make their own, which may end in a fixed `tail`. */
export type Action = Pick<OfferView, "head" | "label" | "takes" | "blanks"> &
  Partial<Pick<OfferView, "targets" | "barred" | "closed" | "group" | "help">> & {
    tail?: string;
    confirm?: string;
  };

/** The nearest number that a blank allows. */
export const allowed = ({ least, most }: Blank, n: number) =>
  String(Math.min(most ?? Infinity, Math.max(least ?? -Infinity, n)));

function fill({ kind, template }: Blank, value: string) {
  if (value === "") return "";
  if (kind === "flag") return template;
  return template.replace("{}", () => (kind === "text" ? JSON.stringify(value) : value));
}

/** A sentence that quotes a word to type is for the command box. */
export const helpFor = ({ help = "" }: Action) =>
  help
    .replaceAll(". ", ".\0")
    .split("\0")
    .filter((each) => !each.includes("`"))
    .join(" ");

export const words = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" ");

export const lineFor = (action: Action, values: string[], target?: string) =>
  words(
    action.head,
    target,
    ...action.blanks.map((blank, i) => fill(blank, values[i] ?? "")),
    action.tail,
  );
