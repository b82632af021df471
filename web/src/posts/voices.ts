import type { Post } from "../api/story/posting";
import type { ScreenState } from "../fight/screen.svelte";

export interface Voice {
  /** It holds a creature's name too, since another scene may give its id to someone else. */
  value: string;
  label: string;
  name?: string;
  sent: { voice: "ooc" | "narrator"; speaker: string };
}

const OWN: Voice = { value: "", label: "Out of character", sent: { voice: "ooc", speaker: "" } };
const NARRATOR: Voice = {
  value: "narrator",
  label: "As narrator",
  sent: { voice: "narrator", speaker: "" },
};

/** Those that this screen can pick now. The first is the person's own. */
export function voicesOf({ role, view, mine }: ScreenState): [Voice, ...Voice[]] {
  const creatures = (role === "gm" ? Object.keys(view.combatants) : mine).map((id): Voice => {
    const { name, hidden } = view.combatants[id]!;
    const note = hidden ? " (hidden)" : view.gm?.secrets.unseen.includes(id) ? " (unseen)" : "";
    const sent = { voice: "ooc", speaker: id } as const;
    return { value: `${id} ${name}`, label: `As ${name}${note}`, name, sent };
  });
  return role === "gm" ? [OWN, NARRATOR, ...creatures] : [OWN, ...creatures];
}

/** The voice that a command such as `/ooc` picks, if it has no words after it. */
export function pickedBy(text: string, voices: Voice[], gm: boolean) {
  const typed = text.trim().toLowerCase();
  if (typed === "/ooc") return OWN;
  if (typed === "/narrate" && gm) return NARRATOR;
  if (typed === "/ic" && !gm) return voices[1];
  return voices.find(
    ({ name, sent }) =>
      name && [`/as ${sent.speaker}`, `/as ${name.toLowerCase()}`].includes(typed),
  );
}

/** Whom a post is from, in the story. */
export const nameOf = ({ speaker, voice, by }: Post) =>
  speaker?.name ?? (voice === "narrator" ? "Narrator" : by);
