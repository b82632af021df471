import { StoredValue } from "./stored-value";

const PAUSE_MS = 800;

/** `base` is the text as its writer found it. It answers whether the table took the new text. */
type Send = (key: string, text: string, base: string) => Promise<boolean>;
type Typed = { base: string; text: string; precious?: boolean };

/** What has been typed into some fields, kept in the browser until the table has it. */
export class Typing {
  #kept: StoredValue<Record<string, Typed>>;
  #send: Send;
  #timers = new Map<string, number>();

  constructor(name: string, send: Send) {
    this.#kept = new StoredValue(`${name} typing`);
    this.#send = send;
  }

  get unsaved() {
    return this.#kept.value !== undefined;
  }

  text(key: string) {
    return this.#kept.value?.[key]?.text;
  }

  /** The attributes of a plain box, which is saved when it is left. */
  box(key: string, saved: string) {
    const save = () => this.save(key);
    const oninput = ({ currentTarget }: { currentTarget: { value: string } }) =>
      this.type(key, saved, currentTarget.value);
    return { value: this.text(key) ?? saved, oninput, onchange: save, onblur: save };
  }

  /** `precious` text stays even if it is refused. `soon` saves it at the next pause. */
  type(key: string, found: string, text: string, { soon = false, precious = false } = {}) {
    this.#put(key, { base: this.#kept.value?.[key]?.base ?? found, text, precious });
    clearTimeout(this.#timers.get(key));
    this.#timers.set(key, soon ? setTimeout(() => this.save(key), PAUSE_MS) : 0);
  }

  /** Sends what has been typed since it was last sent. */
  async save(key: string) {
    const typed = this.#kept.value?.[key];
    clearTimeout(this.#timers.get(key));
    if (!this.#timers.delete(key) || !typed) return;
    const { base, text, precious } = typed;
    this.#put(key, { ...typed, base: text });
    const saved = await this.#send(key, text, base);
    const now = this.#kept.value?.[key];
    if (!saved && now && (precious || now.text !== text)) this.#put(key, { ...now, base });
    else if (now?.text === text) this.#put(key, undefined);
  }

  /** With whatever a reload or a closed tab left behind. */
  resume() {
    for (const key of Object.keys(this.#kept.value ?? {})) this.#timers.set(key, 0);
    this.saveAll();
  }

  saveAll() {
    for (const key of [...this.#timers.keys()]) this.save(key);
  }

  #put(key: string, typed: Typed | undefined) {
    const all = { ...this.#kept.value, [key]: typed };
    this.#kept.value = Object.values(all).some(Boolean)
      ? (all as Record<string, Typed>)
      : undefined;
  }
}
