import type { Preview } from "../api/types";
import type { Table } from "../api/table.svelte";
import { allowed, lineFor, type Action, type Field } from "./command-lines";

// A pointer that sweeps across the map asks only about where it rests.
export const REST_MS = 40;

/** An action that has been chosen and not yet sent: its blanks, its target and its preview. */
export class Aim {
  action = $state.raw<Action>();
  values = $state<string[]>([]);
  pointed = $state.raw<{ target: string; anchor: Element }>();
  preview = $state.raw<Preview>();
  /** The target of a first tap, which a second tap confirms. */
  tapped = $state<string>();
  targets = $state.raw(new Set<string>());
  /** The creatures so far, for an action that takes several. */
  chosen = $state.raw<string[]>([]);
  /** The first corner, for one that takes a block. */
  corner = $state<string>();

  #table: Table;
  #remembered = new Map<string, string>();

  constructor(table: Table) {
    this.#table = table;
    table.onsent = () => this.cancel();
    $effect(() => this.#followPreview());
    $effect(() => this.#followTargets());
  }

  begin(action: Action) {
    this.cancel();
    this.action = action;
    this.values = action.blanks.map((blank) => {
      const last = this.#remembered.get(`${action.head} ${blank.label} ${blank.template}`);
      // The fight itself remembers a range and a cover, for each target.
      if (!last || blank.kind === "flag" || blank.remembered) return blank.default;
      if (blank.kind === "number") return allowed(blank, Number(last));
      return blank.choices.some(({ value }) => value === last) ? last : blank.default;
    });
  }

  /** An aim lasts while others talk or act, for as long as its action is still on offer. */
  renew() {
    const { action } = this;
    const { offers, offersLeftOut } = this.#table;
    const { combatants, objects } = this.#table.view ?? {};
    this.chosen = this.chosen.filter((id) => combatants?.[id] ?? objects?.[id]?.health);
    if (!action || action.head.startsWith("gm:")) return;
    if (offersLeftOut.some((id) => action.head.startsWith(`${id}:`))) return; // they are on their way
    const shape = ({ head, label, blanks }: Action) =>
      JSON.stringify([head, label, blanks.map(({ template }) => template)]);
    const same = Object.values(offers)
      .flat()
      .find((offer) => !offer.closed && shape(offer) === shape(action));
    if (same) this.action = same;
    else this.cancel();
  }

  /** Keeps the blanks as they are filled in, since a second shot is usually like the first. */
  remember() {
    const { head, blanks = [] } = this.action ?? {};
    blanks.forEach(({ label, template, default: usual }, i) => {
      const value = this.values[i]!;
      this.#remembered.set(`${head} ${label} ${template}`, value === usual ? "" : value);
    });
  }

  forget() {
    this.#remembered.clear();
  }

  cancel() {
    this.action = this.corner = undefined;
    this.chosen = [];
    this.untap();
  }

  untap() {
    this.pointed = this.preview = this.tapped = undefined;
  }

  point(target: string, anchor: Element) {
    if (this.action && target !== this.pointed?.target) this.pointed = { target, anchor };
  }

  /** Takes these in or, if they all are already, leaves them out. */
  toggle(...ids: string[]) {
    const others = this.chosen.filter((id) => !ids.includes(id));
    this.chosen = ids.every((id) => this.chosen.includes(id)) ? others : [...others, ...ids];
  }

  /** Whether it needs no further press on a target, and waits only to be confirmed. */
  get whole() {
    return this.action?.takes === "nothing" || this.chosen.length > 0;
  }

  /** What a blank stands for while it is empty: for the target in aim, or else for them all. */
  standing({ remembered }: Field) {
    const { targets = [], barred = {} } = this.action ?? {};
    const ids = this.pointed ? [this.pointed.target] : [...targets, ...Object.keys(barred)];
    const [first, ...others] = new Set(ids.map((id) => remembered?.[id]));
    return others.length ? undefined : first;
  }

  leave() {
    if (!this.tapped) this.pointed = undefined;
  }

  line(target?: string) {
    if (this.action?.several) target = this.chosen.join(",");
    else if (this.corner && target) target = `${this.corner}:${target}`;
    return this.action ? lineFor(this.action, this.values, target) : "";
  }

  #followPreview() {
    const ready = this.pointed || this.whole;
    if (!ready || !this.#table.view) return void (this.preview = undefined);
    const line = this.line(this.pointed?.target);
    let current = true;
    const timer = setTimeout(async () => {
      const preview = await this.#table.preview(line);
      if (current) this.preview = preview;
    }, REST_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }

  /** An offer lists its targets for the default blanks. For any others, previews are the judge. */
  #followTargets() {
    const { action, values } = this;
    this.targets = new Set(action?.targets);
    if (action?.takes !== "creature" || action.several) return;
    if (action.blanks.every((blank, i) => blank.default === values[i])) return;

    void this.#table.view; // an offer may stay the same while its previews change
    const ids = [...(action.targets ?? []), ...Object.keys(action.barred ?? {})];
    let current = true;
    Promise.all(ids.map((id) => this.#table.preview(this.line(id)))).then((previews) => {
      if (current) this.targets = new Set(ids.filter((_, i) => previews[i]?.reason === null));
    });
    return () => (current = false);
  }
}
