import { untrack } from "svelte";
import type { Post } from "../api/story/posting";
import type { Table } from "../api/table.svelte";
import type { Entry } from "../api/types";
import { followPosts } from "../posts/new-posts.svelte";

const REMARK_MS = 15_000;
/** While no fight is on, how long what has happened stays in front of the scene. */
const LIVELY_MS = 40_000;
/** A screen that has just opened looks this many entries back for a roll. */
const LOOK_BACK = 8;

/** Narration from the log, or the GM's post as narrator or as a creature. */
export type Caption = { key: string; entries?: Entry[]; post?: Post };

const isRoll = ({ kind, working }: Entry) =>
  ["attack", "check", "roll"].includes(kind) && working.some(({ dice }) => dice.length);

const isToldByGm = ({ seat, voice }: Post) => !seat && voice !== "ooc";

/** What has happened since this screen opened, in the order in which it came. */
export class News {
  /** Other people's latest posts. */
  remarks = $state.raw<Post[]>([]);

  #table: Table;
  #captions = $state.raw<Caption[]>([]);
  #rolls = $state.raw<Entry[]>([]);
  #latest = $state.raw<Entry[]>([]);
  #calm?: ReturnType<typeof setTimeout>;

  constructor(table: Table) {
    this.#table = table;
    const opened = table.view!;
    this.#rolls = opened.log.slice(-LOOK_BACK).filter(isRoll);

    let [scene, seen] = [opened.scene, opened.log.at(-1)?.number ?? 0];
    $effect(() => {
      const view = table.view!;
      untrack(() => {
        if (view.scene !== scene) this.#rolls = this.#latest = [];
        this.#hear(view.log.filter(({ number }) => number > seen));
        [scene, seen] = [view.scene, view.log.at(-1)?.number ?? 0];
      });
    });

    followPosts(
      table,
      (post) => this.#read(post),
      (post) => this.#amend(post),
    );
  }

  /** Those that are still to be read, the first of which is on the screen. */
  get captions() {
    return this.#captions.filter(({ entries }) => !entries || entries.some(this.#stands));
  }

  get fightEnded() {
    return this.#table.view!.fight.ended && this.#latest.some(({ kind }) => kind === "fight");
  }

  get roll() {
    const roll = this.#rolls.findLast(this.#stands);
    if (this.#table.view!.phase === "fighting" || (roll && this.#latest.includes(roll)))
      return roll;
  }

  putAway(key: string) {
    this.#captions = this.captions.filter((each) => each.key !== key);
  }

  /** It has not been undone. A post's roll has no number, and never is. */
  #stands = ({ number }: Entry) =>
    !this.#table.view!.log.some((each) => each.number === number && each.undone);

  #hear(entries: Entry[]) {
    const told = entries.filter(({ kind }) => kind === "narration");
    if (told[0]) this.#captions = [...this.#captions, { key: `${told[0].number}`, entries: told }];
    const deeds = entries.filter(({ kind }) => kind !== "narration");
    if (!deeds.length) return;
    this.#rolls = [...this.#rolls, ...deeds.filter(isRoll)].slice(-LOOK_BACK);
    this.#latest = [...this.#latest, ...deeds].slice(-LOOK_BACK);
    clearTimeout(this.#calm);
    this.#calm = setTimeout(() => (this.#latest = []), LIVELY_MS);
  }

  #read(post: Post) {
    this.#hear([...post.rolls.map(({ entry }) => entry), ...(post.roll ? [post.roll] : [])]);
    if (post.roll || !post.text.trim()) return;
    if (isToldByGm(post)) {
      this.#captions = [...this.#captions, { key: post.id, post }];
    } else {
      this.remarks = [...this.remarks, post].slice(-2);
      const forget = () => (this.remarks = this.remarks.filter(({ id }) => id !== post.id));
      setTimeout(forget, REMARK_MS);
    }
  }

  #amend(post: Post) {
    this.#captions = this.#captions.map((each) =>
      each.key === post.id ? { ...each, post } : each,
    );
    this.remarks = this.remarks.map((each) => (each.id === post.id ? post : each));
  }
}
