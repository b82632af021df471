import { encounter, encounters, type EncounterSummary } from "../api/prep/library";

/** The GM's own encounters, the latest changed first. */
class Library {
  all = $state.raw<EncounterSummary[]>([]);

  async read() {
    this.all = await encounters();
  }

  async shelve(id: string, deleted: boolean) {
    await encounter(id).shelve(deleted);
    await this.read();
  }
}

export const library = new Library();
