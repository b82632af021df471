import type { Completion } from "../api/types";
import type { Voice } from "./voices";

const EVERYONES = {
  "/do": "Play a command, such as /do end",
  "/roll": "Roll dice, such as 2d6+1",
  "/me": "Say what you do",
  "/ic": "Speak in character",
  "/ooc": "Speak out of character",
  "/as": "Speak as a creature",
  "/w": "Whisper, as in /w gm",
  "/gmroll": "Roll for you and the GM alone",
  "/blindroll": "Roll for the GM alone",
  "/publicroll": "Roll for everyone to see",
  "/say": "Post words that look like a command",
};
const THE_GMS = { ...EVERYONES, "/narrate": "Speak as narrator" };

/** What could finish a half-typed slash command, or the name after `/as`. */
export function slashCompletions(text: string, voices: Voice[], gm: boolean): Completion[] {
  const typed = text.toLowerCase();
  const offered = typed.startsWith("/as ")
    ? voices
        .filter(({ name }) => name)
        .map(({ name, sent }) => ({
          line: `/as ${sent.speaker} `,
          word: sent.speaker,
          help: name!,
        }))
    : Object.entries(gm ? THE_GMS : EVERYONES).map(([word, help]) => ({
        line: `${word} `,
        word,
        help,
      }));
  return offered.filter(({ line }) => typed && line.startsWith(typed) && line !== typed);
}
