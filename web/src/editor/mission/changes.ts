/** What can be done to a mission as a whole. Each is one step for undo. */
import { withScenesOf, type HandoutDraft, type Piece } from "../../api/library";
import type { Recruit, SceneDraft } from "../../api/library";
import type { Encounter } from "../../api/types";
import type { Editing } from "../editing.svelte";
import { freshId, sceneName } from "./parts";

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
  const copy = { id: freshId(scene.id, "scene", scenes), draft: { ...scene.draft, name } };
  editing.changeMission({ scenes: scenes.toSpliced(scenes.indexOf(scene) + 1, 0, copy) });
  editing.open(copy.id);
}

export function moveScene(editing: Editing, id: string, to: number) {
  const { scenes } = editing.mission;
  const moved = scenes.filter((each) => each.id === id);
  const others = scenes.filter((each) => each.id !== id);
  editing.changeMission({ scenes: others.toSpliced(to, 0, ...moved) });
}

export function removeScene(editing: Editing, id: string) {
  const { scenes } = editing.mission;
  const at = scenes.findIndex((each) => each.id === id);
  if (id === editing.scene.id) editing.open((scenes[at + 1] ?? scenes[at - 1]!).id);
  editing.changeMission({ scenes: scenes.toSpliced(at, 1) });
}

export function addMember(editing: Editing, { id, sheet, likeness }: Recruit) {
  const { squad, scenes } = editing.mission;
  const everyone = [...squad, ...scenes.flatMap(({ draft }) => draft.pieces)];
  const member = { id: freshId(id, "member", everyone), team: "Squad", sheet } as Piece;
  editing.expect(member.id, likeness);
  editing.changeMission({ squad: [...squad, member] });
}

export function removeMember(editing: Editing, id: string) {
  const { squad, scenes } = editing.mission;
  editing.changeMission({
    squad: squad.filter((each) => each.id !== id),
    scenes: scenes.map((scene) => {
      const order = scene.draft.order.filter((each) => each !== id);
      return scene.draft.order.includes(id)
        ? { ...scene, draft: { ...scene.draft, order } }
        : scene;
    }),
  });
}

export function addHandout(editing: Editing, title: string) {
  const { handouts } = editing.mission;
  const id = freshId(title, "handout", handouts);
  editing.changeMission({ handouts: [...handouts, { id, title, text: "", picture: null }] });
}

export function amendHandout(editing: Editing, id: string, changes: Partial<HandoutDraft>) {
  const { handouts } = editing.mission;
  const topic = "picture" in changes ? undefined : `handout ${id} ${Object.keys(changes)}`;
  const amended = handouts.map((each) => (each.id === id ? { ...each, ...changes } : each));
  editing.changeMission({ handouts: amended }, topic);
}

export function removeHandout(editing: Editing, id: string) {
  editing.changeMission({ handouts: editing.mission.handouts.filter((each) => each.id !== id) });
}
