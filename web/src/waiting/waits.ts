import { createSubscriber } from "svelte/reactivity";
import type { Awaited } from "../api/story/awaited";

const MINUTE_MS = 60_000;
const UNITS = [
  ["day", 24 * 60],
  ["hour", 60],
  ["minute", 1],
] as const;

const everyMinute = createSubscriber((update) => {
  const timer = setInterval(update, MINUTE_MS);
  return () => clearInterval(timer);
});

/** "3 days", which keeps up with the clock. Empty for less than `least` minutes. */
export function timeSince(since: string | null | undefined, least = 1) {
  everyMinute();
  const minutes = since ? (Date.now() - Date.parse(since)) / MINUTE_MS : 0;
  const [unit, length] = UNITS.find(([, length]) => minutes >= length) ?? [];
  if (!length || minutes < least) return "";
  return Math.floor(minutes / length).toLocaleString("en", {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/** One for each person, the longest awaited first. */
export function byPlayer(awaited: Awaited[]) {
  const people = new Map<string | null, { who: string; since: string; what: string[] }>();
  for (const each of [...awaited].sort((a, b) => Date.parse(a.since!) - Date.parse(b.since!))) {
    const { seat, player, since, name, why } = each;
    if (!people.has(seat))
      people.set(seat, { who: seat ? player : "you", since: since!, what: [] });
    people.get(seat)!.what.push(`${name}’s ${why}`);
  }
  return [...people.values()];
}
