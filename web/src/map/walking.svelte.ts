import type { Preview } from "../api/types";
import type { ScreenState } from "../fight/screen.svelte";
import { REST_MS } from "../actions/aim.svelte";

/** Moving with no fight on, which needs no action to be chosen first. */
export class Walking {
  /** Who would walk where, while a pointer rests on a square or drags a token over it. */
  intent = $state.raw<{ id: string; square: string }>();
  preview = $state.raw<Preview>();

  #screen: ScreenState;

  constructor(screen: ScreenState) {
    this.#screen = screen;
    $effect(() => this.#followPreview());
  }

  /** Its offer to walk anywhere, open or closed. There is one only while exploring. */
  offerOf(id: string) {
    return this.#screen.table.offers[id]?.find(({ anywhere }) => anywhere);
  }

  /** Who goes when a square is pressed. The GM chooses first, so a stray click moves nobody. */
  get walker() {
    const { role, actor, chosen, aim } = this.#screen;
    const id = role === "gm" ? chosen : actor;
    return id && !aim.action && this.offerOf(id) ? id : undefined;
  }

  /** The doors that the walker can reach, each with the line that opens or shuts it. */
  get doors() {
    const offers = this.#screen.table.offers[this.walker ?? ""] ?? [];
    return offers
      .filter(({ head }) => head === `${this.walker}: door`)
      .flatMap(({ head, targets }) =>
        targets.map((square) => ({ square, line: `${head} ${square}` })),
      );
  }

  point(id: string, square: string) {
    if (id !== this.intent?.id || square !== this.intent.square) this.intent = { id, square };
  }

  leave() {
    this.intent = undefined;
  }

  go(id: string, square: string) {
    this.leave();
    return this.#screen.run(this.#line(id, square), `Move, ${square}`);
  }

  /** A dragged token walks. The GM's is put down if it cannot, or if the GM would rather. */
  async drop(id: string, square: string, put: boolean) {
    const { table, view } = this.#screen;
    const refused = async () => (await table.preview(this.#line(id, square)))?.reason;
    this.leave();
    if (view.gm && (put || !this.offerOf(id) || (await refused())))
      return this.#screen.run(`gm: move ${id} ${square}`);
    return this.go(id, square);
  }

  #line(id: string, square: string) {
    return `${this.offerOf(id)?.head} ${square}`;
  }

  #followPreview() {
    const { intent } = this;
    if (!intent || !this.offerOf(intent.id)) return void (this.preview = undefined);
    const line = this.#line(intent.id, intent.square);
    let current = true;
    const timer = setTimeout(async () => {
      const preview = await this.#screen.table.preview(line);
      if (current) this.preview = preview;
    }, REST_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }
}
