import type { Choice, DraftTrigger, LineBlank } from "../../api/prep/library";
import type { Editing } from "../editing.svelte";
import { choicesOf } from "../names";

/** All that a blank's menu offers. Nobody sets off the start of a round, or a victory. */
export function offeredFor(editing: Editing, trigger: DraftTrigger, blank: LineBlank): Choice[] {
  const byNobody = ["round", "won"].includes(trigger.when);
  const nouns = blank.names.filter((noun) => noun !== "who" || !byNobody);
  const named = choicesOf(editing, nouns);
  const own = ({ value }: Choice) => nouns.includes("trigger") && value === trigger.id;
  const doors = blank.place === "door" ? editing.saver.review.doors : [];
  return [
    ...blank.choices,
    ...named.filter((each) => !own(each)),
    ...named.filter(own),
    ...doors.map((value) => ({ value, label: `Door at ${value}` })),
  ];
}
