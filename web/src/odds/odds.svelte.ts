import { reasonFor } from "../api/client";
import { countOdds, type OddsView, type TargetOdds } from "../api/prep/forecasts";
import type { ScreenState } from "../fight/screen.svelte";
import { firstPlan, type Plan } from "./plans";

// Longer than a preview waits, so that the preview is always asked for first.
const REST_MS = 90;

/** Whether there is anything to say. A target of healing, say, has no odds. */
const atRisk = ({ hit, mean, down }: TargetOdds) => hit !== null || mean > 0 || down > 0;

/** The odds of what is being aimed, and of the choices that are being compared. */
export class Odds {
  /** The choice that the comparison opened with, while it is open. */
  opened = $state.raw<Plan>();

  #screen: ScreenState;
  #aimed: { readonly current?: OddsView };
  #lastTarget?: string;
  #known = new Map<string, OddsView>();
  #knownAt?: number;
  #queue = Promise.resolve();

  constructor(screen: ScreenState) {
    this.#screen = screen;
    const line = $derived(this.expected ? screen.aim.line(screen.aim.pointed?.target) : "");
    this.#aimed = this.watch(() => (line ? [line] : []));
    $effect(() => {
      const { action, pointed } = screen.aim;
      this.#lastTarget = action && (pointed?.target ?? this.#lastTarget);
    });
  }

  /** Whether the aim is at something that has odds. A walk across the map has none. */
  get expected() {
    const { action, preview } = this.#screen.aim;
    if (!action || !preview || preview.reason || action.head.startsWith("gm:")) return false;
    return this.harmful || preview.working.length > 0 || preview.area.length > 0;
  }

  get harmful() {
    return ["attack", "power"].includes(this.#screen.aim.action?.group ?? "");
  }

  get aimed() {
    return this.#aimed.current;
  }

  open() {
    this.opened = firstPlan(this.#screen, this.#lastTarget);
  }

  /**
   * Follows the odds of some lines as they and the fight change. There are none while it counts.
   * One request is out at a time, and one that is stale before its turn is never sent.
   */
  watch(read: () => string[]) {
    let current = $state.raw<OddsView>();
    $effect(() => {
      const [lines, { id, version }] = [read(), this.#screen.view];
      if (this.#knownAt !== version) this.#known.clear();
      this.#knownAt = version;
      const key = JSON.stringify([version, lines]);
      current = this.#known.get(key);
      if (!lines.length || this.#known.has(key)) return;

      let wanted = true;
      const count = async () => {
        if (!wanted) return;
        try {
          const odds = this.#known.get(key) ?? (await countOdds(id, lines));
          this.#known.set(key, { ...odds, targets: odds.targets.filter(atRisk) });
          if (wanted) current = this.#known.get(key);
        } catch (error) {
          if (wanted) current = { reason: reasonFor(error), exact: true, margin: 0, targets: [] };
        }
      };
      const timer = setTimeout(() => (this.#queue = this.#queue.then(count)), REST_MS);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
    return {
      get current() {
        return current;
      },
    };
  }
}
