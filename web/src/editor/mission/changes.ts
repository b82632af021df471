/** What can be done to a mission as a whole. Each is one step for undo. */
import { withScenesOf, type HandoutDraft, type Piece } from "../../api/prep/library";
import type { Recruit, SceneDraft } from "../../api/prep/library";
import type { Encounter } from "../../api/types";
import { notices } from "../../ui/notices.svelte";
import type { Editing } from "../editing.svelte";
import { asId, brokenWithout, listed, renamed, unused, type Reference } from "../references";
import { sceneName, type MissionParts } from "./parts";

const idsOf = (all: { id: string }[]) => all.map(({ id }) => id);
const idFor = (name: string) => asId(name.slice(0, 70));

/** From a file's tables, or from the library by its id. It makes an encounter a mission. */
export async function addScenes(editing: Editing, encounter: Encounter | string) {
  const { whole, mission } = editing;
  const grown = await withScenesOf(whole, encounter);
  if (editing.whole !== whole) return addScenes(editing, encounter);
  editing.replace(grown);
  editing.open(grown.scenes[mission.scenes.length]!.id);
}

export function duplicateScene(editing: Editing, scene: SceneDraft) {
  const { scenes } = editing.mission;
  const name = `${sceneName(scene).slice(0, 73)} (copy)`;
  const copy = { id: unused(idFor(scene.id), idsOf(scenes)), draft: { ...scene.draft, name } };
  editing.changeMission({ scenes: scenes.toSpliced(scenes.indexOf(scene) + 1, 0, copy) });
  editing.open(copy.id);
}

export function moveScene(editing: Editing, id: string, to: number) {
  const { scenes } = editing.mission;
  const moved = scenes.filter((each) => each.id === id);
  const others = scenes.filter((each) => each.id !== id);
  editing.changeMission({ scenes: others.toSpliced(to, 0, ...moved) });
}

/** Players are sent its id, so an "ambush" that is now "The docks" must not stay an ambush. */
export function takeIdFromName(editing: Editing) {
  const { id, draft } = editing.scene;
  const others = idsOf(editing.mission.scenes).filter((each) => each !== id);
  const to = unused(idFor(draft.name) || id, others);
  if (to === id) return;
  const followed = following(editing, editing.mission.scenes, { kind: "scene", id }, to);
  const scenes = followed.map((each) => (each.id === id ? { ...each, id: to } : each));
  editing.changeMission({ scenes }, `${id}: name`);
  editing.open(to);
}

export function removeScene(editing: Editing, { id }: SceneDraft) {
  const { scenes } = editing.mission;
  const at = idsOf(scenes).indexOf(id);
  editing.open((scenes[at + 1] ?? scenes[at - 1]!).id);
  without(editing, { kind: "scene", id }, { scenes: scenes.toSpliced(at, 1) });
}

export function addMember(editing: Editing, recruit: Recruit) {
  const { squad, scenes } = editing.mission;
  const things = scenes.flatMap(({ draft }) => [...draft.pieces, ...draft.objects]);
  const id = unused(recruit.id, [...editing.takenIds(), ...idsOf(things)]);
  editing.expect(id, recruit.likeness);
  editing.changeMission({
    squad: [...squad, { id, team: "Squad", sheet: recruit.sheet } as Piece],
  });
}

export function removeMember(editing: Editing, { id }: Piece) {
  const squad = editing.mission.squad.filter((each) => each.id !== id);
  without(editing, { kind: "thing", id }, { squad });
}

export function addHandout(editing: Editing, title: string) {
  const { handouts } = editing.mission;
  const id = unused(idFor(title) || "handout", idsOf(handouts));
  editing.changeMission({ handouts: [...handouts, { id, title, text: "", picture: null }] });
}

export function amendHandout(editing: Editing, id: string, changes: Partial<HandoutDraft>) {
  const { handouts } = editing.mission;
  const topic = "picture" in changes ? undefined : `handout ${id} ${Object.keys(changes)}`;
  const amended = handouts.map((each) => (each.id === id ? { ...each, ...changes } : each));
  editing.changeMission({ handouts: amended }, topic);
}

export function removeHandout(editing: Editing, { id }: HandoutDraft) {
  const handouts = editing.mission.handouts.filter((each) => each.id !== id);
  without(editing, { kind: "handout", id }, { handouts });
}

/** With a new id in every trigger and goal or, with none, with the old one out of their lists. */
function following(editing: Editing, scenes: SceneDraft[], old: Reference, to?: string) {
  return scenes.map((scene) => {
    const order = scene.draft.order.filter((id) => old.kind !== "thing" || id !== old.id);
    const draft = {
      ...scene.draft,
      order,
      ...renamed(scene.draft, editing.choices.menus, old, to),
    };
    return JSON.stringify(draft) === JSON.stringify(scene.draft) ? scene : { ...scene, draft };
  });
}

/** Makes the changes that take something away, and says what that does to the triggers. */
function without(editing: Editing, gone: Reference, changes: Partial<MissionParts>) {
  const scenes = changes.scenes ?? editing.mission.scenes;
  const broken = scenes.flatMap((scene) => {
    const triggers = brokenWithout(scene.draft, editing.choices.menus, gone);
    return triggers.length ? `${listed(triggers)} in ${sceneName(scene)}` : [];
  });
  editing.changeMission({ ...changes, scenes: following(editing, scenes, gone) });
  if (!broken.length) return;
  const text = `${broken.join(", and ")} will not work until you choose something in its place.`;
  notices.current = { text: `${text} Undo brings it back.`, bad: true };
}
