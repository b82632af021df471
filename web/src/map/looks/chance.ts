import type { Place } from "../cells/places";

/** Numbers that depend on a cell's place alone, so that its art tells nothing of any other cell. */
export class Chance {
  #state: number;

  constructor({ column, row }: Place, salt = 0) {
    this.#state =
      Math.imul(column + 1, 73856093) ^ Math.imul(row + 1, 19349663) ^ (salt * 83492791);
  }

  between(least: number, most: number) {
    let n = (this.#state = (this.#state + 0x9e3779b9) | 0);
    n = Math.imul(n ^ (n >>> 16), 0x21f0aaad);
    n = Math.imul(n ^ (n >>> 15), 0x735a2d97);
    return least + (((n ^ (n >>> 15)) >>> 0) / 2 ** 32) * (most - least);
  }

  /** Up to this much, either way. */
  about(most: number) {
    return this.between(-most, most);
  }

  oneIn(count: number) {
    return this.between(0, count) < 1;
  }

  pick<T>(...choices: T[]) {
    return choices[Math.floor(this.between(0, choices.length))]!;
  }
}
