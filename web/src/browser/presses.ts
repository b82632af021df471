/**
 * One press has one effect, on every page.
 *
 * The second press of a double click or a double tap is dropped, whatever lies under it by then, and
 * so is a press on a button whose last request is still unanswered. A control that is meant to be
 * pressed quickly says so:
 *
 * - `data-repeats`: each press counts, as on a stepper.
 * - `data-repeats="touch"`: a finger takes two taps over it, one to preview and one to confirm.
 */

const CONTROL = "button, a[href], summary, [role=button]";
export const DOUBLE_CLICK_MS = 500;
// Safari does not count taps, so a double tap is known by its time and place.
const DOUBLE_TAP = { ms: 350, pixels: 24 };

interface Press {
  control: HTMLElement | null;
  time: number;
  x: number;
  y: number;
  /** Whether its handlers are still running, so that a request made now is its own. */
  fresh: boolean;
  unanswered: number;
}

let last: Press | undefined;
let byTouch = false;

const controlAt = ({ target }: Event) => (target as Element).closest<HTMLElement>(CONTROL);

function isSecond(event: MouseEvent, control: HTMLElement | null, first: Press) {
  if (!control && !first.control) return false;
  const repeats = control?.dataset.repeats;
  if (repeats === "" && first.control?.dataset.repeats === "") return false;
  if (repeats === "touch" && byTouch) return false;
  if (control === first.control && first.unanswered) return true;
  const since = event.timeStamp - first.time;
  if (!byTouch) return event.detail > 1 && since < DOUBLE_CLICK_MS;
  const apart = Math.hypot(event.clientX - first.x, event.clientY - first.y);
  return since < DOUBLE_TAP.ms && apart < DOUBLE_TAP.pixels;
}

function onclick(event: MouseEvent) {
  if (!event.isTrusted) return;
  const control = controlAt(event);
  if (last && isSecond(event, control, last)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const press: Press = (last = { control, time, x, y, fresh: true, unanswered: 0 });
  setTimeout(() => (press.fresh = false));
}

function onkeydown(event: KeyboardEvent) {
  byTouch = false;
  const control = controlAt(event);
  if (event.repeat && event.key === "Enter" && control && control.dataset.repeats !== "") {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

export function guardPresses() {
  addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"), true);
  addEventListener("click", onclick, true);
  addEventListener("keydown", onkeydown, true);
  // After something has been typed, the same button does something new.
  addEventListener("input", () => (last = undefined), true);
}

/** Keeps the button that made a request from making it again before it is answered. */
export async function holdPress<T>(request: Promise<T>) {
  const press = last?.fresh ? last : undefined;
  if (press) press.unanswered += 1;
  try {
    return await request;
  } finally {
    if (press) press.unanswered -= 1;
  }
}
