import { character, fetchRoster } from "../api/characters";
import type { RosterView } from "../api/characters";

/** The roster, shared so that a deletion can be undone from whichever page is open. */
class Roster {
  view = $state.raw<RosterView>();

  async load() {
    return (this.view = await fetchRoster());
  }

  async put(id: string, deleted: boolean) {
    await character(id).setDeleted(deleted);
    await this.load();
  }
}

export const roster = new Roster();
