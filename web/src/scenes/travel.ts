import type { SceneSummary, Traveller } from "../api/scenes";
import type { ScreenState } from "../fight/screen.svelte";
import { tableLink } from "../route.svelte";

export const namesOf = (party: Traveller[]) => party.map(({ label }) => label).join(", ");

export const showTable = ({ view }: ScreenState) => void (location.hash = tableLink(view.id));

/** With nobody named, the whole party goes. True if it was done. */
export function goTo(screen: ScreenState, { id, name }: SceneSummary, who: string[] = []) {
  return turnTable(screen, `gm: go ${id}${who.length ? ` who=${who}` : ""}`, `Go to ${name}`);
}

export const cutTo = (screen: ScreenState, { id, name }: SceneSummary) =>
  turnTable(screen, `gm: cut ${id}`, `Cut to ${name}`);

async function turnTable(screen: ScreenState, line: string, label: string) {
  const done = await screen.run(line, label);
  if (done) showTable(screen);
  return done;
}
