/** What a menu offers, of all that a scene and its mission hold. */
import type { Choice, DraftObject, LineBlank } from "../api/prep/library";
import type { Editing } from "./editing.svelte";
import { asId } from "./references";

export type Noun = LineBlank["names"][number];

export function choicesOf(editing: Editing, nouns: readonly Noun[]): Choice[] {
  const { draft, around } = editing;
  const creatures = draft.pieces.map((piece) => ({
    value: piece.id,
    label: editing.lookOf(piece).name,
  }));
  const objects = (test: (thing: DraftObject) => unknown) =>
    draft.objects.filter(test).map(({ id, name }) => ({ value: id, label: name || id }));
  const lists: Record<Noun, () => Choice[]> = {
    who: () => [{ value: "$who", label: "Whoever set it off" }],
    creature: () => [...creatures, ...around.squad],
    latecomer: () => creatures.filter((_, n) => draft.pieces[n]!.arrives),
    team: () =>
      draft.teams
        .filter((team) => team === draft.party || draft.pieces.some((e) => e.team === team))
        .map((team) => ({ value: asId(team), label: team === draft.party ? "The party" : team })),
    object: () => objects(() => true),
    lock: () => objects(({ door }) => door),
    body: () => objects(({ health }) => health),
    trigger: () => draft.triggers.map(({ id, name }) => ({ value: id, label: name })),
    handout: () => around.handouts,
    scene: () => around.scenes,
  };
  return nouns.flatMap((noun) => lists[noun]());
}
