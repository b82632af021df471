import { CAVE } from "./cave";
import { COLONY } from "./colony";
import { SHIP } from "./ship";
import { STATION } from "./station";

export const LOOKS = { ship: SHIP, station: STATION, colony: COLONY, cave: CAVE };
export type LookName = keyof typeof LOOKS;

/** Of a map that names none. */
export const USUAL_LOOK = "ship";

export const lookOf = (map?: { look?: LookName | null }) => LOOKS[map?.look ?? USUAL_LOOK];
