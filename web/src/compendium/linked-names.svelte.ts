import { SvelteMap } from "svelte/reactivity";
import { compendium } from "../api/prep/compendium";

interface Names {
  pattern: RegExp;
  links: Map<string, string>;
}

/** Only these are named in a fight. A class or a skill is too often an ordinary word. */
const KINDS = ["statuses", "exploits", "powers", "weapons"];

const known = new SvelteMap<string, Names>();

export async function learnNames(rules: string) {
  if (known.has(rules)) return;
  const { shelves } = await compendium(rules);
  const articles = KINDS.flatMap((kind) => shelves.find((s) => s.kind === kind)?.articles ?? []);
  const links = new Map(articles.map(({ name, link }) => [name, link]));
  const names = [...links.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  known.set(rules, { links, pattern: new RegExp(`(^|[^\\w-])(${names.join("|")})(?![\\w-])`) });
}

/** A sentence in pieces, of which those that name an entry have its link. */
export function pieces(rules: string, sentence: string) {
  const names = known.get(rules);
  if (!names) return [{ text: sentence, link: undefined }];
  return sentence.split(names.pattern).map((text) => ({ text, link: names.links.get(text) }));
}
