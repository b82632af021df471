const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Lets the arrow keys move through a list's buttons or links, so that Tab can pass it by. */
export function arrows(list: HTMLElement) {
  function onkeydown(event: KeyboardEvent) {
    const items = [...list.querySelectorAll<HTMLElement>("[tabindex]")];
    const place = items.indexOf(event.target as HTMLElement);
    const ends: Record<string, number> = { Home: 0, End: items.length - 1 };
    const next = items[ends[event.key] ?? place + (STEPS[event.key] ?? NaN)];
    if (place < 0 || !next || event.altKey) return;
    event.preventDefault();
    next.focus();
  }
  list.addEventListener("keydown", onkeydown);
  return () => list.removeEventListener("keydown", onkeydown);
}
