import { reasonFor } from "../api/client";
import type { Completion } from "../api/types";
import { Draft } from "../browser/draft.svelte";
import { StoredValue } from "../browser/stored-value";
import { conversationAt } from "./conversation.svelte";
import type { ScreenState } from "../fight/screen.svelte";
import { tooLong } from "./length";
import { slashCompletions } from "./slash-commands";
import { pickedBy, voicesOf } from "./voices";

const DO = /^\s*\/do(?:\s+|$)/i;
// A line that says who acts, or that needs nobody to.
const WHOLE_LINE = /^[^"=#]*:|^[/!]?r(?:oll)?\b/i;

/**
 * The one box for posts and commands. What is typed is a command only in command mode or after
 * `/do`, and is never posted then. Each mode has its own draft.
 */
class Box {
  readonly chat;

  #screen: ScreenState;
  #mode: Draft;
  #command: Draft;
  #voice: Draft;
  #playing: StoredValue<{ typed: string; line: string }>;
  #history: string[] = [];
  #recalled = 0;

  constructor(screen: ScreenState) {
    const { id } = screen.view;
    this.#screen = screen;
    this.chat = conversationAt(screen.table);
    this.#mode = new Draft(`${id} mode`, sessionStorage);
    this.#command = new Draft(`${id} command`);
    this.#voice = new Draft(`${id} voice`);
    this.#playing = new StoredValue(`${id} playing`);
  }

  get commandMode() {
    return !!this.#mode.text;
  }

  set commandMode(on: boolean) {
    this.#mode.text = on ? "command" : "";
    this.chat.refusal = "";
  }

  get text() {
    return this.#draft.text;
  }

  set text(text: string) {
    this.#draft.text = text;
    this.chat.refusal = "";
  }

  get #draft() {
    return this.commandMode ? this.#command : this.chat.typed;
  }

  get isCommand() {
    return this.commandMode || DO.test(this.text);
  }

  /** Who plays a line after `/do` that names nobody. */
  get actor() {
    const { actor, mine, role } = this.#screen;
    if (this.commandMode || WHOLE_LINE.test(this.#typedLine)) return;
    return role === "gm" || mine.includes(actor ?? "") ? actor : mine[0];
  }

  get #typedLine() {
    return this.text.replace(DO, "");
  }

  get voices() {
    return voicesOf(this.#screen);
  }

  get voice() {
    return this.voices.find(({ value }) => value === this.#voice.text) ?? this.voices[0];
  }

  pickVoice(value: string) {
    this.#voice.text = value;
  }

  async send() {
    const { text, voices, chat } = this;
    if (this.isCommand) return this.#play();
    const picked = pickedBy(text, voices, this.#screen.role === "gm");
    if (picked) [this.#voice.text, this.text] = [picked.value, ""];
    else if (!(chat.refusal = tooLong(text))) chat.send(text, this.voice.sent);
  }

  async #play() {
    const { text: typed, actor } = this;
    const words = this.#typedLine.trim();
    if (!words) return;
    const line = actor ? `${actor}: ${words}` : words;
    if (line.includes("\n")) return void (this.chat.refusal = "A command is one line.");
    try {
      if (!this.#screen.table.busy) this.#playing.value = { typed, line };
      await this.#screen.table.send(line);
      this.#recalled = this.#history.push(words);
    } catch (error) {
      this.chat.refusal = reasonFor(error);
    }
  }

  /** Empties the box of a line that has been played, even if it was sent before a reload. */
  clearPlayed(line?: string) {
    const playing = this.#playing.value;
    if (!playing || playing.line !== line) return;
    this.#playing.value = undefined;
    if (this.text === playing.typed) this.text = "";
  }

  /** Steps through the commands played here. False if the arrows should move the caret. */
  recall(step: number) {
    if (this.text && !this.isCommand) return false;
    this.#recalled = Math.min(this.#history.length, Math.max(0, this.#recalled + step));
    const line = this.#history[this.#recalled];
    this.text = !line ? "" : this.commandMode ? line : `/do ${line}`;
    return true;
  }

  async completions(): Promise<Completion[]> {
    const { text, actor, voices } = this;
    const { table, role } = this.#screen;
    if (!this.isCommand || /^\/do$/i.test(text))
      return slashCompletions(text, voices, role === "gm");
    if (!text) return [];
    const line = this.#typedLine;
    const before = text.slice(0, text.length - line.length);
    const after = async (who: string) =>
      (await table.api.completions(who + line).catch(() => []))
        .filter((each) => each.line.startsWith(who))
        .map((each) => ({ ...each, line: before + each.line.slice(who.length) }));
    return (await Promise.all([actor ? after(`${actor}: `) : [], after("")])).flat();
  }
}

const boxes = new WeakMap<ScreenState, Box>();

export function boxOf(screen: ScreenState) {
  if (!boxes.has(screen)) boxes.set(screen, new Box(screen));
  return boxes.get(screen)!;
}
