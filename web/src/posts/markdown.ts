import MarkdownIt, { type Token } from "markdown-it";
import type { InlineRoll, Post } from "../api/story/posting";

/** Words, a roll, or an element. The page is built from these, and never from a string of HTML. */
export type Piece = string | { roll: InlineRoll } | Element;

interface Element {
  tag: string;
  attributes?: Record<string, string | number>;
  pieces: Piece[];
}

// Nothing is on unless it is listed, so there is no HTML, and a picture is only a link.
const markdown = new MarkdownIt("zero", { linkify: true, maxNesting: 100 }).enable([
  ...["blockquote", "fence", "heading", "hr", "list"],
  ...["autolink", "backticks", "emphasis", "escape", "link", "linkify", "newline", "strikethrough"],
]);
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);
markdown.normalizeLinkText = (url) => url; // decoding it could make the mark below

// It stands around a roll's number. The server takes control characters out of what is typed.
const MARK = "\x01";

// A row of stars nests emphasis thousands deep, which is too deep to draw.
const DEEPEST = 20;

export function piecesOf({ text, rolls, markdown: marked }: Post): Piece[] {
  if (!marked) return text ? [{ tag: "p", pieces: [text] }] : [];
  const signs = [...text];
  for (const [number, { start, end }] of [...rolls.entries()].reverse()) {
    signs.splice(start, end - start, `${MARK}${number}${MARK}`);
  }
  const undrawn = new Map(rolls.entries());
  const withRolls = (words: string) =>
    words.split(MARK).map((part, place): Piece => {
      const roll = place % 2 ? undrawn.get(Number(part)) : undefined;
      if (!roll) return part;
      undrawn.delete(Number(part));
      return { roll };
    });
  const pieces = tree(markdown.parse(signs.join(""), {}), withRolls);
  // A roll cannot be put out of sight, as it would be in a link's address.
  const rest = [...undrawn.values()].map((roll) => ({ roll }));
  return rest.length ? [...pieces, { tag: "p", pieces: rest }] : pieces;
}

function tree(tokens: Token[], withRolls: (words: string) => Piece[]) {
  const root: Element = { tag: "", pieces: [] };
  const open = [root];
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const { type, tag, nesting, content, children } = token;
    const { pieces } = open.at(-1)!;
    if (nesting > 0 && open.length > DEEPEST) open.push({ tag: "", pieces });
    else if (nesting > 0) {
      open.push(element(token));
      pieces.push(open.at(-1)!);
    } else if (nesting < 0) close(open.pop()!);
    else if (children) pieces.push(...tree(children, withRolls));
    else if (tag) pieces.push({ tag: type === "fence" ? "pre" : tag, pieces: withRolls(content) });
    else pieces.push(...withRolls(content));
  }
  return root.pieces;
}

function element(token: Token): Element {
  const { tag } = token;
  // A post's headings are no part of the page's outline.
  if (/^h\d$/.test(tag)) return { tag: "p", attributes: { class: "heading" }, pieces: [] };
  if (tag === "ol") return { tag, attributes: { start: token.attrGet("start") ?? 1 }, pieces: [] };
  if (tag !== "a") return { tag, pieces: [] };
  const href = token.attrGet("href") ?? "";
  const attributes = { href, title: href, target: "_blank", rel: "noopener noreferrer" };
  return { tag, attributes, pieces: [] };
}

/** Pressing a roll shows its working, and must not follow a link. */
function close(element: Element) {
  if (element.tag === "a" && holdsRoll(element)) [element.tag, element.attributes] = ["span", {}];
}

const holdsRoll = (piece: Piece): boolean =>
  typeof piece !== "string" && ("roll" in piece || piece.pieces.some(holdsRoll));
