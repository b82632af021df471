import type { OfferView } from "../api/types";

export type GmDialog = "check" | "save" | "loot" | "level" | "scene";

/** Which of the GM's dialogs is open. */
export const gmDialog = $state<{ open?: GmDialog }>({});

/** Of the GM's offers, a check or a save is put to the players to roll. */
export const called = (offer: OfferView) => offer.calls_for ?? undefined;
