import { SvelteMap } from "svelte/reactivity";
import { key } from "../api/key.svelte";

/** What has been written since the page opened, here or in another tab. */
const written = new SvelteMap<string, string>();

addEventListener("storage", ({ key: name, newValue, storageArea }) => {
  if (name && storageArea === localStorage) written.set(name, newValue ?? "");
});

/**
 * Text that has been typed and not sent. It outlives its field, a reload and a closed tab, and each
 * seat at a browser has its own. What only one tab should remember goes in `sessionStorage`.
 */
export class Draft {
  #name: string;
  #storage: Storage;

  constructor(name: string, storage = localStorage) {
    const through = key.viewingAs ? " eyes" : "";
    this.#name = `omnitable-draft ${key.seat?.id ?? "gm"}${through} ${name}`;
    this.#storage = storage;
  }

  get text() {
    return written.get(this.#name) ?? this.#storage.getItem(this.#name) ?? "";
  }

  set text(text: string) {
    written.set(this.#name, text);
    try {
      if (text) this.#storage.setItem(this.#name, text);
      else this.#storage.removeItem(this.#name);
    } catch {
      // The browser's storage is full. The text lasts as long as the page, and can still be sent.
    }
  }
}
