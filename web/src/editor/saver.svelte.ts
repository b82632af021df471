import { reasonFor, Refusal } from "../api/client";
import { Conflict, underWay } from "../api/prep/library";
import type {
  AnyDraft,
  Difficulty,
  DraftReview,
  EncounterRoutes,
  Opened,
} from "../api/prep/library";

const GATHER_MS = 200;
const RETRY_MS = 2000;

type Work = { draft: AnyDraft; difficulty: Difficulty | null };

/** Of a scene that the table has not seen yet. */
const UNREVIEWED = {
  pieces: {},
  problems: [],
  remarks: [],
  cut: [],
  doors: [],
  parts: { objects: {}, triggers: {} },
  lines: null,
};

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));
const askFirst = (event: Event) => event.preventDefault();

/** Keeps the library's copy up to date, with one request at a time. */
export class Saver {
  /** The game of the library's copy. */
  rules: string;
  busy = $state(false);
  problem = $state<string>();
  conflict = $state(false);
  onsaved?: (draft: AnyDraft) => void;

  #routes: EncounterRoutes;
  #revision: number;
  #reviews: Opened["review"];
  #scene: () => string;
  #unsaved?: Work;
  #done = Promise.resolve();

  constructor(routes: EncounterRoutes, { revision, review, draft }: Opened, scene: () => string) {
    [this.#routes, this.#revision, this.#scene] = [routes, revision, scene];
    this.#reviews = $state.raw(review);
    this.rules = $state(draft.rules);
  }

  get revision() {
    return this.#revision;
  }

  /** Of the scene that is open. */
  get review() {
    return this.reviewOf(this.#scene());
  }

  get squad() {
    return "scenes" in this.#reviews ? this.#reviews.squad : {};
  }

  reviewOf(scene: string): DraftReview {
    const reviews = "scenes" in this.#reviews ? this.#reviews.scenes : { "": this.#reviews };
    return Object.hasOwn(reviews, scene) ? reviews[scene]! : UNREVIEWED;
  }

  save(work = this.#unsaved) {
    this.#unsaved = work;
    if (!this.busy && !this.conflict) underWay.saving = this.#done = this.#run();
  }

  /** Waits for the last change to be saved, and refuses if it cannot be. */
  async finish() {
    if (!this.problem) await this.#done;
    if (this.problem) throw new Refusal(this.problem);
  }

  /** Settles a conflict in favour of this tab. */
  async overwrite() {
    this.#revision = (await this.#routes.open()).revision;
    this.conflict = false;
    this.save();
  }

  async #run() {
    this.busy = true;
    addEventListener("beforeunload", askFirst);
    try {
      while (this.#unsaved) {
        await pause(GATHER_MS);
        const work = this.#unsaved;
        const { revision, review } = await this.#deliver(work);
        [this.#revision, this.#reviews, this.rules] = [revision, review, work.draft.rules];
        this.problem = undefined;
        if (this.#unsaved === work) this.#unsaved = undefined;
        this.onsaved?.(work.draft);
      }
    } catch (error) {
      this.conflict = error instanceof Conflict;
      this.problem = this.conflict ? "It has been changed in another tab." : reasonFor(error);
    }
    removeEventListener("beforeunload", askFirst);
    this.busy = false;
  }

  /** The very same work is sent again, since it may have arrived though its answer did not. */
  async #deliver(work: Work) {
    while (true) {
      try {
        return await this.#routes.save({ ...work, revision: this.#revision });
      } catch (error) {
        if (error instanceof Refusal) throw error;
        this.problem = reasonFor(error);
        await pause(RETRY_MS);
      }
    }
  }
}
