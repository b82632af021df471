import { stemmer } from "stemmer";

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();

/** As "recharging" is to "recharge". Stemming every word of a book would slow the typing. */
function hasFormOf(word: string, text: string) {
  const [stem, start] = [stemmer(word), word.slice(0, 2)];
  return text.split(/\P{L}+/u).some((each) => each.startsWith(start) && stemmer(each) === stem);
}

/** Whether every word of the search, or another form of it, is somewhere in the texts. */
export function matches(search: string, ...texts: (string | null)[]) {
  const all = plain(texts.join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => all.includes(word) || hasFormOf(word, all));
}
