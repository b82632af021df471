import type { Desk } from "../fight/desk.svelte";

/** The attributes that make any picture of a creature a target: hover previews, a press picks. */
export function pressable(desk: Desk, id: string) {
  const { aim } = desk;
  const aiming = aim.action?.takes === "creature";
  const point = (event: Event) => aiming && aim.point(id, event.currentTarget as Element);
  const leave = () => aiming && aim.leave();
  return {
    "data-creature": id,
    "data-target": aiming ? (aim.targets.has(id) ? "legal" : "barred") : undefined,
    "data-repeats": aiming ? "touch" : undefined,
    "data-tapped": aim.tapped === id ? "" : undefined,
    onclick: (event: Event) => desk.press(id, event.currentTarget as Element),
    onpointerenter: point,
    onfocus: point,
    onpointerleave: leave,
    onblur: leave,
  };
}
