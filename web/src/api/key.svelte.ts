import type { components } from "./schema";

type SeatHolder = components["schemas"]["SeatHolder"];

const [GM, SEAT] = ["omnitable-key", "omnitable-seat-key"];

/**
 * The key from the link that opened this page, and whose it is. A browser keeps the GM's key apart
 * from a seat's, and a tab keeps its own, so the GM can try a player's link beside their own page.
 */
class Key {
  value = $state(
    sessionStorage.getItem(SEAT) ?? localStorage.getItem(GM) ?? localStorage.getItem(SEAT),
  );
  /** The seat through which the GM is looking, as `CAMPAIGN.SEAT`. */
  viewingAs = $state("");
  /** Null for the GM, and undefined until the table has said. */
  seat = $state.raw<SeatHolder | null>();
  refused = $state(false);

  try(value: string) {
    if (value !== this.value) this.seat = undefined;
    this.value = value;
    this.refused = false;
  }

  viewAs(viewingAs: string) {
    if (viewingAs !== this.viewingAs) this.seat = undefined;
    this.viewingAs = viewingAs;
  }

  /** The table has said whose key it is. */
  keep(seat: SeatHolder | null) {
    const player = seat && !this.viewingAs;
    localStorage.setItem(player ? SEAT : GM, this.value!);
    if (player) sessionStorage.setItem(SEAT, this.value!);
    else sessionStorage.removeItem(SEAT);
    this.seat = seat;
  }

  refuse() {
    this.value = null;
    this.refused = true;
  }

  get headers(): Record<string, string> {
    return {
      Authorization: `Bearer ${this.value}`,
      ...(this.viewingAs && { "Omnitable-Eyes": this.viewingAs }),
    };
  }
}

export const key = new Key();
