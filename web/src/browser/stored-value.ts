import { Draft } from "./draft.svelte";

/** Like a draft, for something with several parts. It is replaced whole, never changed in place. */
export class StoredValue<T> {
  #draft: Draft;

  constructor(name: string, storage?: Storage) {
    this.#draft = new Draft(name, storage);
  }

  get value(): T | undefined {
    return this.#draft.text ? JSON.parse(this.#draft.text) : undefined;
  }

  set value(value: T | undefined) {
    this.#draft.text = JSON.stringify(value) ?? "";
  }
}

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
