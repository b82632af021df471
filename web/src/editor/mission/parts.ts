/** The parts of a mission: its scenes, its squad and its handouts. */
import { isMission, type AnyDraft, type Draft, type HandoutDraft } from "../../api/prep/library";
import type { MissionDraft, SceneDraft } from "../../api/prep/library";

export type MissionParts = Pick<MissionDraft, "scenes" | "squad" | "handouts">;

/** An encounter is one scene, with no squad. It keeps any handouts as its file had them. */
export function partsOf(whole: AnyDraft): MissionParts {
  if (isMission(whole)) return whole;
  const tables = (whole.rest.handouts ?? {}) as Record<string, Partial<HandoutDraft>>;
  const handouts = Object.entries(tables).map(([id, { title = id, text = "" }]) => {
    return { id, title, text, picture: null };
  });
  return { scenes: [{ id: "", draft: whole }], squad: [], handouts };
}

export function withScene(whole: AnyDraft, id: string, draft: Draft): AnyDraft {
  if (!isMission(whole)) return draft;
  return { ...whole, scenes: whole.scenes.map((each) => (each.id === id ? { id, draft } : each)) };
}

export const sceneName = ({ draft }: SceneDraft) => draft.name.trim() || "Untitled scene";

/** The scene, or the mission's own page, on which a change is to be seen. */
export function changedPart(before: AnyDraft, after: AnyDraft) {
  const { scenes } = partsOf(after);
  if (!isMission(before) || !isMission(after)) return scenes.at(-1);
  const shared = (["briefing", "squad", "handouts"] as const).some((k) => before[k] !== after[k]);
  if (shared && scenes.length === before.scenes.length) return "overview";
  const changed = scenes.filter(({ draft }) => before.scenes.every((old) => old.draft !== draft));
  return changed.find(({ id }) => before.scenes.every((old) => old.id !== id)) ?? changed[0];
}
