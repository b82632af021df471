import { reasonFor, Refusal } from "../api/client";
import { key } from "../api/key.svelte";
import type { Table } from "../api/table.svelte";
import { chatRoutes, type Message, type Said } from "../api/story/chat";
import { Draft } from "../browser/draft.svelte";
import { freshId, StoredValue } from "../browser/stored-value";

/** One screen's side of the chat. It goes on sending while the chat is out of sight. */
class Conversation {
  readonly typed: Draft;
  /** Whom the next message is for: everyone, "gm", or a seat's id. */
  readonly to: Draft;
  refusal = $state("");

  #table: Table;
  #outbox: StoredValue<Said[]>;
  #lastWhisper: Draft;
  #sending = false;

  constructor(table: Table) {
    const name = `${table.view!.id} ${key.seat?.id ?? "gm"} chat`;
    this.#table = table;
    this.typed = new Draft(name);
    this.to = new Draft(`${name} to`);
    this.#outbox = new StoredValue(`${name} outbox`);
    this.#lastWhisper = new Draft(`${name} whisper`);
    queueMicrotask(() => this.#flush());
  }

  get messages() {
    return this.#table.story.posts;
  }

  /** What has been sent, and not yet answered. */
  get waiting() {
    return this.#outbox.value ?? [];
  }

  /** Whom to address so that only the sender reads the answer, if this was whispered to us. */
  whisperer({ seat, aside }: Message) {
    if (!aside || seat === (key.seat?.id ?? null)) return;
    return seat ?? "gm";
  }

  /** Turns the box to the latest whisperer, once for each whisper that has not been answered. */
  followWhisper() {
    const mine = ({ seat, aside }: Message) => aside && seat === (key.seat?.id ?? null);
    const place = this.messages.findLastIndex((each) => this.whisperer(each));
    const whisper = this.messages[place];
    // A half-written message keeps its readers, and so do the GM's own notes.
    if (!whisper || whisper.id === this.#lastWhisper.text || this.typed.text) return;
    this.#lastWhisper.text = whisper.id;
    if (this.messages.slice(place).some((each) => mine(each) && each.aside === whisper.aside))
      return;
    if (this.to.text !== "gm") this.to.text = this.whisperer(whisper)!;
  }

  send(text: string, voice: Pick<Said, "voice" | "speaker">) {
    if (!text.trim()) return;
    const said = { id: freshId(), text, to: this.to.text, ...voice, careful: true };
    this.#outbox.value = [...this.waiting, said];
    this.typed.text = this.refusal = "";
    this.#flush();
  }

  /** One at a time, so that they arrive in order. A reload sends each again under its own id. */
  async #flush() {
    const [next] = this.waiting;
    if (!next || this.#sending) return;
    this.#sending = true;
    try {
      const { say } = chatRoutes(this.#table.view!.id, this.#table.scene);
      await this.#table.persist((_, signal) => say(next, signal));
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      this.refusal = reasonFor(error);
      // A whisper that comes back is never left addressed to everyone.
      if (next.to) this.to.text = next.to;
      this.typed.text = `${next.text}\n\n${this.typed.text}`.trim();
    } finally {
      this.#sending = false;
    }
    this.#outbox.value = this.waiting.filter(({ id }) => id !== next.id);
    this.#flush();
  }
}

const conversations = new WeakMap<Table, Conversation>();

export function conversationAt(table: Table) {
  if (!conversations.has(table)) conversations.set(table, new Conversation(table));
  return conversations.get(table)!;
}
