/** How a topic's data differs from what was last sent. `docs/http.md` has the format. */
export type Patch =
  | { to: unknown }
  | { fields: Record<string, Patch>; keys?: string[] }
  | { items: ([start: number, end: number] | (Patch & { was?: number }))[] };

/**
 * The new data, in which every part that has not changed is the very same object, so that it is not
 * drawn again. Throws if the patch was made for other data.
 */
export function patched(old: unknown, patch: Patch): unknown {
  if ("to" in patch) return patch.to;
  if ("fields" in patch) {
    const { fields, keys = Object.keys(old as object) } = patch;
    const field = (key: string) => {
      if (!Object.hasOwn(fields, key)) return part(old, key);
      const change = fields[key]!;
      return "to" in change ? change.to : patched(part(old, key), change);
    };
    return Object.fromEntries(keys.map((key) => [key, field(key)]));
  }
  return patch.items.flatMap((piece) => {
    if (!Array.isArray(piece))
      return [patched(piece.was === undefined ? undefined : part(old, piece.was), piece)];
    const [start, end] = piece;
    return Array.from({ length: end - start }, (_, i) => part(old, start + i));
  });
}

function part(whole: unknown, key: string | number) {
  if (!Object.hasOwn(whole as object, key)) throw new Error(`There is no ${key} to patch.`);
  return (whole as Record<string, unknown>)[key];
}

export interface Message {
  topic: string;
  data?: unknown;
  patch?: Patch;
  /** With a patch: how many messages of its topic came before it. */
  after?: number;
}

/** The latest data of each topic on one connection. */
export class Topics {
  #latest = new Map<string, { data: unknown; count: number }>();

  /** The topic's whole data. Throws if a message has been missed. */
  read({ topic, data, patch, after }: Message) {
    const { data: old, count = 0 } = this.#latest.get(topic) ?? {};
    if (patch && after !== count) throw new Error(`A message of ${topic} was missed.`);
    if (patch) data = patched(old, patch);
    this.#latest.set(topic, { data, count: count + 1 });
    return data;
  }
}
