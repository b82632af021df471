const AT_THE_END = 32;
const NEAR = 300;
const ABOVE_WHAT_IS_SHOWN = 56;

/** A panel whose items each have a `data-key`, and where it is scrolled to. */
export class Scroller {
  readonly panel: HTMLElement;

  #lastTop = 0;
  #place?: { item: HTMLElement; top: number };

  constructor(panel: HTMLElement) {
    this.panel = panel;
  }

  get isOnThePage() {
    return this.panel.isConnected;
  }

  get atTheEnd() {
    return this.#below < AT_THE_END;
  }

  get nearTheEnd() {
    return this.#below < NEAR;
  }

  get nearTheTop() {
    return this.panel.scrollTop < NEAR;
  }

  /** Since this was last asked, and not by any move of its own. */
  wentUp() {
    const [before, now] = [this.#lastTop, this.panel.scrollTop];
    this.#lastTop = now;
    return now < before;
  }

  keysInSight() {
    return this.#inSight().map(({ dataset }) => dataset.key);
  }

  toTheEnd() {
    this.#scrollTo(this.panel.scrollHeight);
  }

  /** Brings an element near the top. With none, it goes to the end. */
  show(selector: string) {
    const top = this.panel.querySelector<HTMLElement>(selector)?.offsetTop;
    this.#scrollTo((top ?? this.panel.scrollHeight) - (top ? ABOVE_WHAT_IS_SHOWN : 0));
  }

  /** Before the items change. */
  notePlace() {
    const [item] = this.#inSight();
    this.#place = item && { item, top: item.offsetTop };
  }

  /** After they have. */
  keepPlace() {
    const { item, top = 0 } = this.#place ?? {};
    this.#place = undefined;
    const moved = item?.isConnected ? item.offsetTop - top : 0;
    if (moved) this.#scrollTo(this.panel.scrollTop + moved);
  }

  get #below() {
    const { scrollHeight, scrollTop, clientHeight } = this.panel;
    return scrollHeight - scrollTop - clientHeight;
  }

  #scrollTo(top: number) {
    this.panel.scrollTop = top;
    this.#lastTop = this.panel.scrollTop;
  }

  #inSight() {
    const { scrollTop, clientHeight } = this.panel;
    return [...this.panel.querySelectorAll<HTMLElement>("[data-key]")].filter(
      ({ offsetTop, offsetHeight }) =>
        offsetTop + offsetHeight > scrollTop && offsetTop < scrollTop + clientHeight,
    );
  }
}
