import type { ScreenState } from "../fight/screen.svelte";

/** The attributes that make any picture of a creature a target: hover previews, a press picks. */
export function pressable(screen: ScreenState, id: string) {
  const { aim } = screen;
  const aiming = aim.action?.takes === "creature";
  const several = aim.action?.several;
  const marked = aim.chosen.includes(id) || (!several && aim.preview?.caught.includes(id));
  const point = (event: Event) =>
    aiming && !several && aim.point(id, event.currentTarget as Element);
  const leave = () => aiming && aim.leave();
  return {
    "data-creature": id,
    "data-target": aiming && !several ? (aim.targets.has(id) ? "legal" : "barred") : undefined,
    "data-repeats": aiming ? "touch" : undefined,
    "data-tapped": aim.tapped === id ? "" : undefined,
    "data-marked": marked ? "" : undefined,
    "aria-pressed": several ? marked : undefined,
    onclick: (event: MouseEvent) =>
      event.shiftKey && screen.view.gm && !aim.action
        ? screen.gather(id)
        : screen.press(id, event.currentTarget as Element),
    onpointerenter: point,
    onfocus: point,
    onpointerleave: leave,
    onblur: leave,
  };
}
