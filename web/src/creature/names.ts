import type { CreatureView } from "../api/types";

const LONGEST = 11;
const LONGEST_WORD = 13;

/** Names that fit under a token: "Vega" for "James Vega", "Trooper 2" for "Eclipse Trooper 2". */
export function shortNames(combatants: Record<string, CreatureView>): Record<string, string> {
  const names = Object.entries(combatants).map(([id, { name }]) => {
    const [, base = name, number = ""] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
    const words = base.length + number.length > LONGEST ? base.split(" ") : [base];
    return { id, base, number, first: words[0]!, last: words.at(-1)! };
  });
  return Object.fromEntries(
    names.map(({ id, base, number, first, last }) => {
      const shared = names.some((other) => other.last === last && other.base !== base);
      const word = shared ? first : last;
      return [id, (word.length > LONGEST_WORD ? `${word.slice(0, LONGEST)}…` : word) + number];
    }),
  );
}

/** All that a token shows, for a screen reader. */
export const inWords = ({ name, at, bars, badges }: CreatureView) =>
  [
    name,
    ...(at ? [`at ${at}`] : []),
    ...bars.map(({ label, now, most, exact }) =>
      exact ? `${label} ${now} of ${most}` : `${label} about ${(100 * now) / most}%`,
    ),
    ...badges.map(({ label }) => label),
  ].join(", ");
