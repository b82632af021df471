import { reasonFor } from "../api/client";
import {
  simulation,
  startSimulation,
  type Question,
  type SimulationView,
} from "../api/prep/forecasts";

/** The numbers of fights that can be asked for. */
export const COUNTS = [20, 50, 200, 1000, 5000];

/** Often at first, while each answer still moves the figures. */
const pause = (polls: number) =>
  new Promise((resume) => setTimeout(resume, polls < 20 ? 150 : 400));

/** A question put to the simulator, followed until it is answered. Asking again replaces it. */
export class Study {
  view = $state.raw<SimulationView>();
  problem = $state<string>();
  running = $state(false);

  /** Whether it may be done before all that is planned has been played. */
  openEnded = $state(false);

  #run?: { stopping: boolean; id?: string };

  ask(question: Question) {
    this.view = undefined;
    this.openEnded = question.fights === "auto";
    return this.#follow(() => startSimulation(question));
  }

  /** Keeps the fights that have been played, and plays on to this many for each value. */
  playOn(fights: number) {
    const { view, running } = this;
    if (!view || running) return;
    this.openEnded = false;
    this.#follow(() => simulation(view.id).more(fights));
  }

  async #follow(start: () => Promise<SimulationView>) {
    this.stop();
    this.#run = { stopping: false };
    const run = this.#run;
    this.problem = undefined;
    this.running = true;
    try {
      let view = await start();
      const api = simulation((run.id = view.id));
      for (let polls = 0; view.state === "running"; polls++) {
        if (run === this.#run) this.view = view;
        if (!run.stopping) await pause(polls);
        view = await (run.stopping ? api.cancel() : api.view());
      }
      if (run === this.#run) [this.view, this.problem] = [view, view.reason ?? undefined];
    } catch (error) {
      if (run === this.#run) this.problem = reasonFor(error);
    }
    if (run === this.#run) this.running = false;
  }

  /** Keeps the fights that have been played so far. */
  stop() {
    if (this.#run) this.#run.stopping = true;
  }

  /** Stops at once, for a page that will not be there for the next poll. */
  abandon() {
    if (this.running && this.#run?.id) simulation(this.#run.id).cancel();
  }
}
