/** What a scene's triggers, goal and morale name. Nothing here changes what it is given. */
import type { Draft, DraftLine, DraftTrigger, LineBlank, LineMenu } from "../api/prep/library";

/** Creatures and objects are both things, and never share an id. */
export type Kind = "thing" | "team" | "trigger" | "handout" | "scene";
export type Reference = { kind: Kind; id: string };

const AIMS = ["use", "defeat", "protect"] as const;
const SQUARES = /^[A-Z]{1,2}\d+(:[A-Z]{1,2}\d+)?$/;
/** In a typed line: something in quotes, or a word that is not a key. */
const WORD = /"(?:[^"\\]|\\.)*"|[\p{L}\p{N}_$:+-]+=?/gu;

/** The id that the table makes of a name. */
export const asId = (name: string) =>
  (
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\([^()]*\)|['’]/g, "")
      .match(/[\p{L}\p{N}_]+/gu) ?? []
  ).join("-");

export function unused(id: string, taken: Iterable<string>) {
  const ids = new Set(taken);
  let free = id;
  for (let n = 2; ids.has(free); n++) free = `${id}-${n}`;
  return free;
}

export const isSquare = (value: string) => SQUARES.test(value);

const kindsOf = ({ names }: LineBlank) =>
  names.map((noun) => (["team", "trigger", "handout", "scene"].includes(noun) ? noun : "thing"));

/** With the value of each blank changed, or else each word after the command of a typed line. */
function rewritten(
  line: DraftLine,
  menus: LineMenu[],
  change: (value: string, blank?: LineBlank) => string,
): DraftLine {
  const [head = "", typed = ""] = /^\s*gm\s*:\s*([\w-]+)/i.exec(line.text) ?? [];
  const blanks = menus.find(({ verb }) => verb === (line.verb || typed.toLowerCase()))?.blanks;
  if (line.verb) {
    const values = Object.entries(line.values).map(([key, value]) => {
      const blank = blanks?.find((each) => each.key === key);
      return [key, blank ? change(value, blank) : value];
    });
    return { ...line, values: Object.fromEntries(values) };
  }
  if (blanks?.[0]?.kind === "prose") return line;
  let count = 0;
  const rest = line.text.slice(head.length).replace(WORD, (word) => {
    const blank = count++ ? undefined : blanks?.[0];
    return /["=]$/.test(word) ? word : change(word, blank);
  });
  return { ...line, text: head + rest };
}

/** With another id in place of one. With none, it leaves each list that has others in it. */
export function triggerRenamed(
  trigger: DraftTrigger,
  menus: LineMenu[],
  { kind, id }: Reference,
  to?: string,
): DraftTrigger {
  const inScene = kind === "thing" || kind === "team";
  function change(value: string, blank?: LineBlank) {
    if (blank ? !kindsOf(blank).includes(kind) : !inScene) return value;
    if (isSquare(value)) return value;
    const ids = value.split(",").map((each) => (each.toLowerCase() === id ? to : each));
    return ids.filter(Boolean).join(",") || value;
  }
  const about = inScene && trigger.about === id ? (to ?? id) : trigger.about;
  return { ...trigger, about, lines: trigger.lines.map((line) => rewritten(line, menus, change)) };
}

/** The changes to a draft that follow a new id through, or take one out of the lists. */
export function renamed(draft: Draft, menus: LineMenu[], old: Reference, to?: string) {
  const changes: Partial<Draft> = {
    triggers: draft.triggers.map((trigger) => triggerRenamed(trigger, menus, old, to)),
  };
  for (const aim of old.kind === "thing" ? AIMS : [])
    changes[aim] = draft[aim].flatMap((id) => (id === old.id ? (to ?? []) : id));
  changes.morale = Object.fromEntries(
    Object.entries(draft.morale).flatMap(([team, set]) => {
      const leader = old.kind === "thing" && set.leader === old.id ? (to ?? null) : set.leader;
      const gone = old.kind === "team" && !to && asId(team) === old.id;
      return gone || !(leader || set.down) ? [] : [[team, { ...set, leader }]];
    }),
  );
  return changes;
}

export const isAbout = ({ when, about }: DraftTrigger, id: string) =>
  when !== "round" && when !== "enters" && about === id;

export function names(trigger: DraftTrigger, menus: LineMenu[], named: Reference) {
  const { lines } = triggerRenamed(trigger, menus, named, "?");
  const inScene = named.kind === "thing" || named.kind === "team";
  return (
    (inScene && isAbout(trigger, named.id)) ||
    JSON.stringify(lines) !== JSON.stringify(trigger.lines)
  );
}

/** The triggers that would stop working without it. */
export const brokenWithout = (draft: Draft, menus: LineMenu[], gone: Reference) =>
  draft.triggers.filter((each) => names(triggerRenamed(each, menus, gone), menus, gone));

export function listed(triggers: DraftTrigger[]) {
  const quoted = triggers.map(({ name }) => `“${name}”`);
  return new Intl.ListFormat("en-GB").format(quoted);
}

/** With each square that its lines name changed. `ids` are not squares, however they look. */
export function withSquares(
  trigger: DraftTrigger,
  menus: LineMenu[],
  change: (square: string) => string,
  ids: string[] = [],
): DraftTrigger {
  const lines = trigger.lines.map((line) =>
    rewritten(line, menus, (value, blank) => {
      // In a typed line, a square may be in small letters, and so may dice such as d6.
      const loose = !line.verb && !ids.includes(value) && !/^d\d+$/.test(value);
      const square = loose ? value.toUpperCase() : value;
      if ((blank && !blank.place) || !isSquare(square)) return value;
      return square.split(":").map(change).join(":");
    }),
  );
  return { ...trigger, lines };
}
