import type { CampaignView, OfferView } from "../api/types";
import type { ScreenState } from "../fight/screen.svelte";
import { lineFor } from "../actions/command-lines";

/** One line of a plan: an offer with its target and blanks or, with no offer, typed words. */
export interface Step {
  offer?: OfferView;
  target: string;
  values: string[];
  typed: string;
}

/** Steps to be played one after another. */
export type Plan = Step[];

export const lineOf = ({ offer, target, values, typed }: Step) =>
  offer ? lineFor(offer, values, target) : typed.trim();

/** What an offer could be aimed at. An earlier step may bring a barred target within reach. */
export function targetsOf(
  { takes, targets, barred }: OfferView,
  { combatants, objects }: CampaignView,
) {
  if (takes === "creature")
    return [...targets, ...Object.keys(barred)].map((value) => ({
      value,
      label: (combatants[value] ?? objects[value])?.name ?? value,
    }));
  if (takes === "nothing") return [];
  const taken = Object.values(combatants).flatMap(({ at, name, down }) =>
    at && !down ? { value: at, label: `${at} (${name})` } : [],
  );
  const empty = targets
    .filter((square) => !taken.some(({ value }) => value === square))
    .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return [...taken, ...empty.map((value) => ({ value, label: value }))];
}

/** An offer as a step. It keeps what it can of another step: the target, and stated blanks. */
export function stepFor(offer: OfferView, view: CampaignView, like?: Partial<Step>): Step {
  const choices = targetsOf(offer, view).map(({ value }) => value);
  const wishes = [like?.target, view.combatants[like?.target ?? ""]?.at, offer.targets[0]];
  const target = wishes.find((wish) => wish && choices.includes(wish)) ?? choices[0] ?? "";
  const values = offer.blanks.map((blank) => {
    const twin = like?.offer?.blanks.findIndex(({ template }) => template === blank.template);
    const kept = like?.offer?.head === offer.head || blank.default === "";
    return (kept ? like?.values?.[twin ?? -1] : undefined) ?? blank.default;
  });
  return { offer, target, values, typed: "" };
}

/** Everything that the acting creature could put in a plan. */
export const offersOf = ({ table, actor }: ScreenState) =>
  table.offers[actor ?? ""]?.filter(({ group }) => group !== "end") ?? [];

/** What is being aimed or, failing that, the likeliest attack. */
export function firstPlan(screen: ScreenState, target?: string): Plan {
  const { aim, view } = screen;
  const offers = offersOf(screen);
  const chosen = offers.find((offer) => offer === aim.action);
  if (chosen) return [stepFor(chosen, view, { offer: chosen, target, values: aim.values })];
  const attack = offers.find(({ group }) => group === "attack");
  if (attack && !aim.action) return [stepFor(attack, view)];
  return [{ target: "", values: [], typed: aim.line(target) }];
}
