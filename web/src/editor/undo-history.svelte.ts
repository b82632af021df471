const KEPT = 200;

/** A value, and the earlier ones that it can go back to. */
export class History<T> {
  now: T;
  #past = $state.raw<T[]>([]);
  #future = $state.raw<T[]>([]);
  #topic?: string;

  constructor(first: T) {
    this.now = $state.raw(first);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same topic, such as the letters of a name, are undone as one. */
  record(next: T, topic?: string) {
    if (!topic || topic !== this.#topic) this.#past = [...this.#past.slice(1 - KEPT), this.now];
    [this.now, this.#future, this.#topic] = [next, [], topic];
  }

  undo() {
    [this.#past, this.#future] = this.#step(this.#past, this.#future);
  }

  redo() {
    [this.#future, this.#past] = this.#step(this.#future, this.#past);
  }

  #step(from: T[], to: T[]): [T[], T[]] {
    if (!from.length) return [from, to];
    const left = this.now;
    [this.now, this.#topic] = [from.at(-1)!, undefined];
    return [from.slice(0, -1), [...to, left]];
  }
}
