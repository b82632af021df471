// A press that wanders by less is still a press.
const SLACK = 6;

/** Drags the items of a row by mouse or pen. A finger scrolls the row instead. */
export class Dragging {
  from = $state<number>();
  to = $state<number>();

  #ondrop: (from: number, to: number) => void;

  constructor(ondrop: (from: number, to: number) => void) {
    this.#ondrop = ondrop;
  }

  begin(down: PointerEvent & { currentTarget: HTMLElement }, from: number) {
    if (down.pointerType === "touch" || down.button) return;
    const item = down.currentTarget;
    const row = item.parentElement!;
    const over = new AbortController();
    const { signal } = over;

    const follow = ({ clientX, pointerId }: PointerEvent) => {
      if (this.from === undefined && Math.abs(clientX - down.clientX) < SLACK) return;
      item.setPointerCapture(pointerId); // so that the drop is no press on a creature
      const { left, right } = row.getBoundingClientRect();
      row.scrollBy(Math.min(0, clientX - left) + Math.max(0, clientX - right), 0);
      const others = [...row.children].filter((each) => each !== item);
      const boxes = others.map((each) => each.getBoundingClientRect());
      this.from = from;
      this.to = boxes.filter(({ x, width }) => x + width / 2 < clientX).length;
    };
    const end = () => {
      this.from = this.to = undefined;
      over.abort();
    };
    const drop = () => {
      if (this.to !== undefined && this.to !== from) this.#ondrop(from, this.to);
      end();
    };

    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", end, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
  }

  /** The side of an item on which the dragged one would land, if it would land beside it. */
  sideOf(place: number) {
    if (place !== this.to || place === this.from) return;
    return place < this.from! ? "before" : "after";
  }
}
