import type { Blank, OfferView } from "../api/types";

export type Field = Blank & {
  /** Whether it is asked, given the other fields' values by their labels. */
  when?: (value: (label: string) => string) => boolean;
  /** It goes before the target. */
  leads?: boolean;
};

/** What a command line is made from. The GM's tools make their own, which may end in a fixed `tail`. */
export type Action = Pick<OfferView, "head" | "label" | "takes"> &
  Partial<Pick<OfferView, "targets" | "anywhere" | "barred" | "closed" | "group" | "help">> & {
    blanks: Field[];
    /** It takes any number of creatures, and is sent when it is confirmed. */
    several?: boolean;
    /** It takes a block of squares, by two corners. */
    block?: boolean;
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

export const isAsked = ({ when }: Field, { blanks }: Action, values: string[]) =>
  !when || when((label) => values[blanks.findIndex((blank) => blank.label === label)] ?? "");

export function lineFor(action: Action, values: string[], target?: string) {
  const filled = (leading: boolean) =>
    action.blanks.map((blank, i) =>
      !!blank.leads === leading && isAsked(blank, action, values)
        ? fill(blank, values[i] ?? "")
        : "",
    );
  return words(action.head, ...filled(true), target, ...filled(false), action.tail);
}
