import { suggestion } from "../api/prep/forecasts";
import type { ScreenState } from "../fight/screen.svelte";
import { attempt } from "../ui/notices.svelte";

/** Who the bot plays, and the GM's hold on it. */
export class Bots {
  #screen: ScreenState;
  /** It runs ahead of the server, so that a second quick press builds on the first. */
  #played: string[];

  constructor(screen: ScreenState) {
    this.#screen = screen;
    this.#played = $derived(screen.view.gm?.bots ?? []);
  }

  get any() {
    return this.#played.length > 0;
  }

  get paused() {
    return this.#screen.view.gm?.bots_paused ?? false;
  }

  /** Whether the bot is taking the turn that the dock shows, or would be but for a pause. */
  get hasTurn() {
    const { actor = "", view } = this.#screen;
    return (
      this.plays(actor) && view.active.includes(actor) && !view.over && view.phase === "fighting"
    );
  }

  plays(id: string) {
    return this.#played.includes(id);
  }

  members(team: string) {
    const { combatants } = this.#screen.view;
    return Object.keys(combatants).filter((id) => combatants[id]!.team === team);
  }

  /** Hands creatures over, or takes them back. A whole team's newcomers go to the bot too. */
  async hand(ids: string[], on: boolean) {
    const { view, table } = this.#screen;
    const afresh = !this.any;
    const played = [...this.#played.filter((id) => !ids.includes(id)), ...(on ? ids : [])];
    this.#played = played;
    const bots = view.teams.flatMap(({ id: team }) => {
      const handed = this.members(team).filter((id) => played.includes(id));
      return handed.length === this.members(team).length ? team : handed;
    });
    const change = { bots, ...(afresh && { bots_paused: false }) };
    if (!(await attempt(() => table.api.change(change)))) this.#played = view.gm?.bots ?? [];
  }

  pause(bots_paused: boolean) {
    return attempt(() => this.#screen.table.api.change({ bots_paused }));
  }

  pace(bot_pace: number) {
    return attempt(() => this.#screen.table.api.change({ bot_pace }));
  }

  /** Aims what the bot would do, so that it is previewed like any action and one press plays it. */
  suggest(who: string) {
    const screen = this.#screen;
    const { id, version } = screen.view;
    return attempt(async () => {
      const { line, words } = await suggestion(id, who);
      if (screen.view.version !== version) return;
      const targets = line.split(" ").filter((word) => word in screen.view.combatants);
      const confirm = "Play it";
      screen.aim.begin({
        head: line,
        label: words,
        takes: "nothing",
        blanks: [],
        targets,
        confirm,
      });
      screen.pane = "actions";
    });
  }
}
