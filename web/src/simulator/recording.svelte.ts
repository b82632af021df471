import type { Frame, SimulationView } from "../api/prep/forecasts";
import type { CampaignView } from "../api/types";
import { Table } from "../api/table.svelte";
import { ScreenState } from "../fight/screen.svelte";

/** A simulated fight as a table that is never connected, and can be wound either way. */
export class Recording extends Table {
  readonly views: CampaignView[] = [];

  constructor(simulation: SimulationView, frames: Frame[]) {
    super("");
    let view = empty(simulation);
    for (const [version, { round, active, map, objects, log, ...frame }] of frames.entries()) {
      const everyone = Object.entries({ ...view.combatants, ...frame.combatants });
      const combatants = Object.fromEntries(
        everyone.flatMap(([id, one]) => (one ? [[id, one]] : [])),
      );
      view = {
        ...view,
        version,
        round,
        active,
        combatants,
        map: map ?? view.map,
        objects: objects ?? view.objects,
        log: [...view.log, ...log],
      };
      this.views.push(view);
    }
    this.view = this.views[0];
  }

  get place() {
    return this.view!.version;
  }

  /** Only a single step forward has news, so that scrubbing does not fire every shot at once. */
  set place(place: number) {
    if (!this.views[place]) return;
    this.before = place === this.place + 1 ? this.view : undefined;
    this.view = this.views[place];
  }
}

/** A screen at which nobody has actions, so it follows whoever's turn it is. */
export class ReplayScreen extends ScreenState {
  override get actor() {
    return this.view.active[0];
  }
}

const empty = ({ id, name, rules, teams }: SimulationView): CampaignView => ({
  id,
  name,
  rules,
  teams,
  game: "",
  version: 0,
  by_hand: false,
  sound_paused: false,
  scene: null,
  elsewhere: false,
  phase: "fighting",
  held: false,
  winner: null,
  fight: {
    name,
    briefing: "",
    backdrop: null,
    sound: null,
    goal: "",
    task: "",
    objectives: [],
    outcome: null,
    party_won: null,
    ended: false,
  },
  round: 0,
  over: false,
  active: [],
  order: [],
  turns: [],
  combatants: {},
  objects: {},
  map: null,
  stated: [],
  offers: {},
  offers_left_out: [],
  question: null,
  waiting_for: null,
  log: [],
  refused: [],
  gm: null,
});
