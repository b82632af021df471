import { answer, http } from "../client";
import type { components } from "../schema";

export type Article = components["schemas"]["Article"];
export type Compendium = components["schemas"]["Compendium"];

const fetched = new Map<string, Promise<Compendium>>();

export const compendiums = () => answer(http.GET("/api/compendium"));

/** For when a homebrew pack or an option may have changed. */
export const forgetCompendiums = () => fetched.clear();

/** Under the options of the campaign or character in `query`. It seldom changes, so it is kept. */
export function compendium(rules: string, query: { campaign?: string; character?: string } = {}) {
  const name = JSON.stringify([rules, query]);
  let book = fetched.get(name);
  if (!book) {
    book = answer(http.GET("/api/compendium/{rules}", { params: { path: { rules }, query } }));
    book.catch(() => fetched.delete(name));
    fetched.set(name, book);
  }
  return book;
}
