import { Flag, Skull, Trophy } from "@lucide/svelte";
import type { FightView } from "../api/types";

/** How a fight that is over is announced. */
export function verdictOn({ party_won }: FightView) {
  if (party_won === null)
    return { Picture: Flag, title: "The fight is over", colour: "var(--info)" };
  if (party_won) return { Picture: Trophy, title: "Victory", colour: "var(--good)" };
  return { Picture: Skull, title: "Defeat", colour: "var(--bad)" };
}
