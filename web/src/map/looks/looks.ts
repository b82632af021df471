import type { MapView } from "../../api/types";
import { CAVE } from "./cave";
import { COLONY } from "./colony";
import type { Look } from "./look";
import { SHIP } from "./ship";
import { STATION } from "./station";

export type LookName = NonNullable<MapView["look"]>;

export const LOOKS: Record<LookName, Look> = {
  ship: SHIP,
  station: STATION,
  colony: COLONY,
  cave: CAVE,
};

/** Of a map that names none. */
export const USUAL_LOOK = "ship";

export const lookOf = (map?: { look?: LookName | null } | null) => LOOKS[map?.look ?? USUAL_LOOK];
