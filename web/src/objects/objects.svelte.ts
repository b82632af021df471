import type { MapView, ObjectView } from "../api/types";
import type { ScreenState } from "../fight/screen.svelte";

/** The object whose card is open on this screen, and using it. */
export class Objects {
  open = $state.raw<{ id: string; anchor: Element }>();

  #screen: ScreenState;

  constructor(screen: ScreenState) {
    this.#screen = screen;
  }

  /** The ids of those that can be hit. */
  get targets() {
    const { objects } = this.#screen.view;
    return Object.keys(objects).filter((id) => objects[id]!.health);
  }

  /** Who would use one: whoever's actions this screen shows. */
  get user() {
    return this.#screen.actor;
  }

  offerFor(id: string) {
    const { user } = this;
    return this.#screen.table.offers[user ?? ""]?.find(
      ({ head }) => head === `${user}: interact ${id}`,
    );
  }

  /** Whether its user would have to walk up to it, and may. */
  isAWalkAway(id: string) {
    return !this.offerFor(id) && !!this.#screen.walking.offerOf(this.user ?? "");
  }

  /** The first line that `use` sends. */
  lineFor(id: string) {
    return `${this.user}: ${this.isAWalkAway(id) ? "approach" : "interact"} ${id}`;
  }

  /** A walk that is cut short, by a trap or by the sight of an enemy, ends there. */
  async use(id: string) {
    const screen = this.#screen;
    const { action, name } = screen.view.objects[id]!;
    const { user } = this;
    this.open = undefined;
    if (this.isAWalkAway(id)) {
      if (!(await screen.run(this.lineFor(id), `Walk to ${name}`))) return;
      if (!screen.exploring || this.user !== user || !this.offerFor(id)) return;
    }
    await screen.run(`${user}: interact ${id}`, `${action}: ${name}`);
  }
}

/** A lock that is on its door, and has no square of its own. */
export const isDoorLock = ({ at, door }: ObjectView) => !!door && at === door;

/** Once it is undone, a door's own lock gives way to the door. */
export const isDrawn = (thing: ObjectView, map: MapView) =>
  !!thing.at && (!isDoorLock(thing) || (thing.state === "unused" && map.locked.includes(thing.at)));

export const STATES = { unused: "", used: "Used", destroyed: "Destroyed" };

export const inWords = ({ name, state, health, hidden }: ObjectView) =>
  [
    name,
    STATES[state].toLowerCase(),
    health?.exact && `${health.now} of ${health.most} ${health.label.toLowerCase()}`,
    hidden && "hidden",
  ]
    .filter(Boolean)
    .join(", ");
