import { createContext, untrack } from "svelte";
import { key } from "../api/key.svelte";
import type { CampaignView } from "../api/types";
import type { Table } from "../api/table.svelte";
import { Bots } from "../bots/bots.svelte";
import { severalAction } from "../gm/improvising";
import { Walking } from "../map/walking.svelte";
import { Odds } from "../odds/odds.svelte";
import { attempt } from "../ui/notices.svelte";
import { Aim } from "../actions/aim.svelte";
import { lineFor, type Action } from "../actions/command-lines";
import { Objects } from "../objects/objects.svelte";
import { Reading } from "../stream/reading.svelte";

/** A wide screen always shows the actions, so there "actions" shows the story beside them. */
export type Pane = "actions" | "story" | "sheet" | "party" | "gm";

/** What this screen is doing with a campaign: who is acting, who is looked at, and the aim. */
export class ScreenState {
  readonly table: Table;
  readonly aim: Aim;
  readonly odds: Odds;
  readonly bots: Bots;
  readonly walking: Walking;
  readonly objects: Objects;
  readonly reading: Reading;
  pane = $state<Pane>("actions");
  /** What was last used: "mouse", "touch", "pen" or "keyboard". */
  input = $state("mouse");

  /** How far the bar of the action being aimed rises above its place, in pixels. */
  overhang = $state(0);

  #inspected = $state<string>();
  #chosen = $state.raw<{ id: string; turn: string }>();

  constructor(table: Table) {
    this.table = table;
    this.aim = new Aim(table);
    this.odds = new Odds(this);
    this.bots = new Bots(this);
    this.walking = new Walking(this);
    this.objects = new Objects(this);
    this.reading = new Reading(table);

    $effect.pre(() => {
      void [table.view, table.offers];
      untrack(() => this.aim.renew());
    });

    const actor = $derived(this.view.gm ? this.actor : undefined);
    $effect(() => void (actor && table.live.askForOffers(actor)));

    // Another scene may have creatures with the same ids.
    const scene = $derived(this.view.scene);
    $effect.pre(() => {
      void scene;
      untrack(() => this.aim.cancel());
      this.#inspected = this.#chosen = this.objects.open = undefined;
    });

    const turn = $derived(this.#turn);
    $effect.pre(() => {
      void turn;
      this.aim.forget();
    });
  }

  get view() {
    return this.table.view as CampaignView;
  }

  get role() {
    return !key.seat ? "gm" : key.seat.watcher ? "watcher" : "player";
  }

  /** Whether no fight is on, so that there are no turns. */
  get exploring() {
    return this.view.phase === "exploring";
  }

  /** Those of the party who are in this scene. */
  get party() {
    const { combatants, teams } = this.view;
    const ours = teams.find(({ party }) => party)?.id;
    return Object.keys(combatants).filter((id) => combatants[id]!.team === ours);
  }

  /** The creatures that this screen's seat plays. */
  get mine() {
    return this.table.seat?.combatants.filter((id) => this.view.combatants[id]) ?? [];
  }

  /** Whom the map keeps in sight. */
  get subjects() {
    const { active, question } = this.view;
    const { actor } = this;
    if (question) return [question.who, active[0]];
    if (this.exploring && this.role !== "player" && !this.chosen) return this.party;
    // A player who could act out of turn is still watching whoever is acting.
    const watching = this.role === "player" && !this.aim.action && !active.includes(actor ?? "");
    return [(watching ? active[0] : undefined) ?? actor ?? active[0] ?? this.mine[0]];
  }

  /** Everyone with something to do, the active first. */
  get actors() {
    const { offers, offersLeftOut } = this.table;
    const leftOut = new Set(offersLeftOut);
    const first = this.exploring ? this.party : this.view.active;
    const everyone = [...new Set([...first, ...Object.keys(offers)])];
    return everyone.filter((id) => offers[id]?.length || leftOut.has(id));
  }

  /** Whose actions, or whose question, the dock shows. */
  get actor() {
    if (this.view.question) return this.view.question.who;
    return this.chosen ?? this.actors[0];
  }

  /** Whom this screen has picked to act, if that choice still stands. */
  get chosen() {
    const { id = "", turn } = this.#chosen ?? {};
    const stays = this.view.active.includes(id) || turn === this.#turn;
    return stays && this.actors.includes(id) ? id : undefined;
  }

  get #turn() {
    return [this.view.scene, this.view.round, ...this.view.active].join();
  }

  /** Whose sheet the side panel shows. */
  get inspected() {
    const { combatants } = this.view;
    return [this.#inspected, this.actor, ...this.mine, ...Object.keys(combatants)].find(
      (id) => id && combatants[id],
    );
  }

  /** The creature or the object with this id. */
  named(id?: string | null) {
    return this.view.combatants[id ?? ""] ?? this.view.objects[id ?? ""];
  }

  actAs(id: string) {
    this.aim.cancel();
    this.#chosen = { id, turn: this.#turn };
  }

  inspect(id: string) {
    this.#inspected = id;
    this.pane = "sheet";
  }

  /** Sends a line, and shows the reason if it is refused. True if it was done. */
  run(line: string, label?: string) {
    return attempt(() => this.table.send(line, label));
  }

  /** Gives up the aim, and its command too if that is waiting. With none, the GM's walker. */
  cancel() {
    if (this.aim.action) this.table.withdraw();
    else if (this.exploring && this.role === "gm") this.#chosen = undefined;
    this.aim.cancel();
  }

  /** Starts aiming an action. One with nothing more to say is done at once, unless by a finger. */
  choose(action: Action) {
    if (action === this.aim.action) return this.cancel();
    const whole = action.takes === "nothing" && !action.blanks.length;
    if (whole && this.input !== "touch") this.run(lineFor(action, []), action.label);
    else this.aim.begin(action);
    this.pane = "actions";
  }

  /** A target was pressed. A finger cannot hover, so its first tap only previews. */
  pick(target: string, anchor: Element) {
    if (this.aim.action?.several) {
      this.aim.toggle(target);
    } else if (this.aim.action?.block && !this.aim.corner) {
      this.aim.corner = target;
      if (this.input === "touch") this.aim.tapped = target;
      this.aim.point(target, anchor);
    } else if (this.input === "touch" && this.aim.tapped !== target) {
      this.aim.tapped = target;
      this.aim.point(target, anchor);
    } else {
      this.confirm(target);
    }
  }

  /** Sends the action that is being aimed. */
  confirm(target?: string) {
    this.aim.remember();
    const at = this.named(target)?.name ?? target;
    this.run(this.aim.line(target), [this.aim.action?.label, at].filter(Boolean).join(", "));
  }

  /** The GM starts a choice of several creatures with this one. */
  gather(id: string) {
    const { gm, combatants, question } = this.view;
    if (!gm || question) return;
    this.choose(severalAction(gm, [...Object.keys(combatants), ...this.objects.targets]));
    this.aim.toggle(id);
  }

  /** A creature was pressed, on the map, in the roster or in the turn order. */
  press(id: string, anchor: Element) {
    if (this.aim.action?.takes === "creature") this.pick(id, anchor);
    else if (!this.aim.action && id !== this.walking.walker && this.walking.offerOf(id))
      this.actAs(id);
    else if (id !== this.actor && this.actors.includes(id) && this.view.active.includes(id))
      this.actAs(id);
    else this.inspect(id);
  }
}

export const [getScreen, setScreen] = createContext<ScreenState>();
