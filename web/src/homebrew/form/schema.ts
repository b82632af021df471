import { createContext } from "svelte";
import type { Source } from "../../api/prep/homebrew";

/** As much of JSON Schema as a pack's has. `names` is the kind of entry that a word names. */
export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  title?: string;
  description?: string;
  type?: string | string[];
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  labels?: Record<string, string>;
  examples?: string[];
  names?: string;
  blanks?: boolean;
  seldom?: boolean;
  usual?: boolean;
  hidden?: boolean;
  /** The keys that a power gives in place of `effect`. */
  short_form?: string[];
  minimum?: number;
  maxLength?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export type Table = Record<string, unknown>;
export type Choice = { value: string; label: string };

/** What every part of a form is given. A key that is left out has the value `undefined`. */
export interface Part {
  schema: Schema;
  value: unknown;
  label: string;
  path: string;
  required?: boolean;
  /** Whether a blank, such as "$dice", may stand for any value. */
  blanks?: boolean;
  onchange: (value: unknown) => void;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const loosely = (word: unknown) =>
  String(word)
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}$]/gu, "")
    .toLowerCase();

export const titled = (word: string) =>
  word.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

export const typeOf = ({ type }: Schema) => [type].flat()[0];

/** A table with one key changed, in its old place. */
export const withKey = (table: Table, key: string, value: unknown) =>
  Object.fromEntries(
    Object.entries({ ...table, [key]: value }).filter(([, each]) => each !== undefined),
  );

/** Those of a table's keys that are among some names, and the others. */
export function parted<T>(table: Record<string, T>, names: string[]) {
  const among = (key: string) => names.some((name) => loosely(name) === loosely(key));
  const part = (wanted: boolean) =>
    Object.fromEntries(Object.entries(table).filter(([key]) => among(key) === wanted));
  return [part(true), part(false)] as const;
}

/** A pack's schema, with the entries that its words may name and what is wrong just now. */
export class Form {
  constructor(
    private root: Schema,
    private sources: Record<string, Source[]>,
    private problem: () => string,
  ) {}

  of(kind: string) {
    return this.resolve(this.root.properties?.[kind]?.additionalProperties as Schema);
  }

  resolve({ $ref, anyOf, ...own }: Schema): Schema {
    if (own.blanks && anyOf) return { ...this.resolve(anyOf[0] ?? {}), ...own };
    return { ...this.root.$defs?.[$ref?.split("/").pop() ?? ""], anyOf, ...own };
  }

  /** The shapes that a value may take, where there are several. */
  options(schema: Schema): Schema[] {
    const some = schema.anyOf ?? schema.oneOf;
    return some?.flatMap((each) => this.options(this.resolve(each))) ?? [schema];
  }

  /** What can be drawn of a value: its schema's shape if it has that, and else its own. */
  shape(schema: Schema, value: unknown) {
    if (schema.anyOf || schema.oneOf) return "either";
    const type = typeOf(schema);
    if (isTable(value) || (value === undefined && type === "object"))
      return schema.properties ? "table" : "named";
    if (Array.isArray(value) || (type === "array" && value === undefined)) {
      if (schema.prefixItems || (schema.maxItems && schema.minItems === schema.maxItems))
        return "series";
      return schema.items && typeOf(this.resolve(schema.items)) === "string" ? "words" : "list";
    }
    if (type === "array" && Array.isArray(schema.type)) return "words";
    if (typeof value === "boolean" || (value === undefined && type === "boolean")) return "flag";
    return "line";
  }

  choices({ names, enum: words, examples, labels }: Schema): Choice[] {
    const kinds = names === "templates" ? ["enemies", "squad"] : [names ?? ""];
    const entries = kinds.flatMap((kind) => this.sources[kind] ?? []);
    if (names) return entries.map(({ id, name }) => ({ value: id, label: name }));
    return (words ?? examples ?? [])
      .map(String)
      .map((value) => ({ value, label: labels?.[value] ?? titled(value) }));
  }

  /** The least that a new part of this shape needs. */
  starter(unresolved: Schema): unknown {
    const schema = this.options(this.resolve(unresolved))[0] ?? {};
    const keys = (schema.required ?? []).map((key) => [
      key,
      this.starter(schema.properties?.[key] ?? {}),
    ]);
    const starters: Table = {
      object: Object.fromEntries(keys),
      array: schema.prefixItems?.map((each) => this.starter(each)) ?? [],
      integer: Math.max(schema.minimum ?? 1, 1),
      number: 1,
      boolean: true,
    };
    return schema.enum?.[0] ?? starters[typeOf(schema) ?? ""] ?? "";
  }

  problemAt(path: string) {
    const problem = this.problem();
    return problem.startsWith(`${path}: `) ? problem.slice(path.length + 2) : "";
  }
}

const PLAIN: Record<string, string> = {
  string: "Text",
  integer: "Number",
  boolean: "Yes or no",
  array: "Several",
  object: "In full",
};

/** A table among others is called after its first key, as a step is. */
export function nameOfOption({ required, properties, enum: words, names, ...schema }: Schema) {
  if (words || names) return "One of";
  return properties?.[required?.[0] ?? ""]?.title ?? PLAIN[typeOf(schema) ?? ""] ?? "Text";
}

export function optionFor(options: Schema[], value: unknown) {
  const kind = Array.isArray(value)
    ? "array"
    : typeof value === "number"
      ? "integer"
      : typeof value;
  const alike = options.filter((each) => typeOf(each) === kind);
  const marked = (isTable(value) ? Object.keys(value) : []).flatMap((key) =>
    alike.filter(({ required }) => required?.[0] === loosely(key)),
  );
  return marked[0] ?? alike.find((each) => each.enum?.includes(value)) ?? alike[0] ?? options[0]!;
}

export const [getForm, setForm] = createContext<Form>();
