import { createContext } from "svelte";
import { character } from "../../api/characters";
import type { CharacterView } from "../../api/characters";
import { reasonFor, Refusal } from "../../api/client";
import { key } from "../../api/key.svelte";
import { RETRY_MS } from "../../api/live.svelte";
import { freshId, StoredValue } from "../../browser/stored-value";
import { attempt } from "../../ui/notices.svelte";
import { Typing } from "../../browser/autosave";

const LOOK_MS = 2000;

type Action = "undo" | "redo" | "finish";
type Change = { id: string } & ({ key: string; value: string; base?: string } | { action: Action });

/**
 * One open character. Requests go one at a time, so quick clicks arrive in their order. A change
 * waits in the browser's storage until it is answered, and its id keeps it from being made twice.
 */
export class Builder {
  loaded = $state.raw<CharacterView>();
  failure = $state("");
  /** The choices that edits have cost, until they are dismissed. */
  dropped = $state.raw<string[]>([]);
  waiting = $state(0);
  /** What a phone shows; a wider screen has both. */
  side = $state<"choices" | "sheet">("choices");

  readonly api;
  readonly typing: Typing;
  #cutOff = $state(false);
  #refused = $state(false);
  #outbox: StoredValue<Change[]>;
  #queue: Promise<unknown>;
  #key = key.value;
  #timer?: number;
  #closed = false;

  constructor(id: string) {
    this.api = character(id);
    this.#outbox = new StoredValue(`${id} outbox`);
    this.typing = new Typing(id, (key, text, base) => this.edit(key, text, base));
    this.#queue = this.api.view("").then(
      (view) => {
        this.loaded = view;
        for (const change of this.#outbox.value ?? []) this.#deliver(change);
        this.typing.resume();
        this.#follow();
      },
      (error) => (this.failure = reasonFor(error)),
    );
  }

  get view() {
    return this.loaded!;
  }

  get status() {
    if (this.#cutOff) return "Offline: not saved yet";
    if (this.waiting) return "Saving…";
    if (this.#refused) return "Not saved";
    return this.typing.unsaved || this.#outbox.value ? "Not saved yet" : "Saved";
  }

  open(step: string) {
    this.side = "choices";
    this.typing.saveAll();
    return this.#send(() => this.api.view(step));
  }

  edit(key: string, value: string, base?: string) {
    return this.#change({ id: freshId(), key, value, base });
  }

  revise(action: Action) {
    this.dropped = [];
    this.typing.saveAll();
    return this.#change({ id: freshId(), action });
  }

  /** Resolves once everything typed or sent so far has been answered. */
  settled() {
    this.typing.saveAll();
    return this.#queue;
  }

  /** What is still on its way goes on trying. */
  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.typing.saveAll();
  }

  #change(change: Change) {
    this.#outbox.value = [...(this.#outbox.value ?? []), change];
    return this.#deliver(change);
  }

  async #deliver(change: Change) {
    const saved = await this.#send(() =>
      "action" in change
        ? this.api.revise(this.view.step, change.action, change.id)
        : this.api.edit(this.view.step, change),
    );
    // If the link has been replaced, the change waits for the seat's new one.
    if (saved || key.value === this.#key) {
      const rest = this.#outbox.value?.filter(({ id }) => id !== change.id);
      this.#outbox.value = rest?.length ? rest : undefined;
    }
    return saved;
  }

  /** Shows what the GM, a gift or another tab has changed. */
  #follow() {
    if (this.#closed) return;
    this.#timer = setTimeout(async () => {
      if (!document.hidden && !this.waiting) await this.#catchUp().catch(() => {});
      this.#follow();
    }, LOOK_MS);
  }

  async #catchUp() {
    const shown = this.view;
    const now = await this.api.version();
    const parts = Object.keys(now) as (keyof typeof now)[];
    if (parts.every((part) => JSON.stringify(now[part]) === JSON.stringify(shown[part]))) return;
    const view = await this.api.view(shown.step);
    if (this.waiting || this.view !== shown) return;
    this.loaded = view;
    this.dropped = [];
  }

  async #persist(request: () => Promise<CharacterView>) {
    try {
      while (true) {
        if (key.value !== this.#key) throw new Refusal("Open the character again to save that.");
        try {
          return await request();
        } catch (error) {
          if (error instanceof Refusal) throw error;
          this.#cutOff = true;
          await new Promise((resume) => setTimeout(resume, RETRY_MS));
        }
      }
    } finally {
      this.#cutOff = false;
    }
  }

  #send(request: () => Promise<CharacterView>) {
    this.waiting += 1;
    const done = this.#queue.then(async () => {
      const answered = await attempt(async () => {
        const view = await this.#persist(request);
        if (view.dropped.length || view.revision !== this.view.revision)
          this.dropped = view.dropped;
        this.loaded = view;
      });
      this.#refused = !answered;
      this.waiting -= 1;
      return answered;
    });
    this.#queue = done;
    return done;
  }
}

export const [getBuilder, setBuilder] = createContext<Builder>();
