import { freshId, StoredValue } from "../browser/stored-value";
import type { components } from "./schema";
import type { CampaignView } from "./types";

type Sent = components["schemas"]["Sent"];

/** A command that the table has not answered, with where the fight stood when it was given. */
export interface Queued extends Sent {
  id: string;
  /** What was pressed, or else the line. */
  label: string;
  moment: string;
}

/** What the screen shows of whomever a line commands. If that has changed, it is not played. */
function seenBy(line: string, { combatants, fight, scene, round, question, log }: CampaignView) {
  const who = line.split(":")[0]!;
  if (!Object.hasOwn(combatants, who)) return;
  const { at, values } = combatants[who]!;
  const entry = (question && log.at(-1)?.number) ?? null;
  return {
    who,
    fight: fight.name,
    scene,
    round,
    at,
    values,
    question: question?.text ?? null,
    entry,
  };
}

/** Undo and redo mean the very last step. Any other line is good for its round. */
function momentFor(line: string, { scene, round, version }: CampaignView) {
  return JSON.stringify([scene, round, /:\s*(un|re)do\s*$/i.test(line) && version]);
}

/** The table itself judges a line that says what it has seen. */
export const isOutdated = ({ text, seen, moment }: Queued, view: CampaignView) =>
  !seen && moment !== momentFor(text, view);

/** One seat's unanswered commands. They outlive the page, and its other tabs see them too. */
export class Queue {
  #kept: StoredValue<Queued[]>;

  constructor(campaign: string) {
    this.#kept = new StoredValue(`${campaign} queued`);
  }

  get all() {
    return this.#kept.value ?? [];
  }

  add(text: string, label: string, view: CampaignView): Queued {
    const moment = momentFor(text, view);
    const command = { id: freshId(), text, seen: seenBy(text, view), label, moment };
    this.#kept.value = [...this.all, command];
    return command;
  }

  remove({ id }: Queued) {
    const rest = this.all.filter((each) => each.id !== id);
    this.#kept.value = rest.length ? rest : undefined;
  }
}
