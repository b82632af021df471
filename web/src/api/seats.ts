import { answer, http } from "./client";
import type { components } from "./schema";

type Shapes = components["schemas"];

export type Invitation = Shapes["Invitation"];
export type SeatView = Shapes["SeatView"];
export type SeatsView = Shapes["SeatsView"];

export const identify = () => answer(http.GET("/api/me"));

/** A spare copy of a seat's key, in a cookie that outlives what the page stores. */
export const keepKey = () => answer(http.PUT("/api/kept-key"));
export const keptKey = () => answer(http.GET("/api/kept-key"));

/** The routes of one campaign's seats. */
export function seating(id: string) {
  const params = { path: { id } };
  const one = (seat: string) => ({ params: { path: { id, seat } } });
  return {
    add: (name: string, watcher = false) =>
      answer(
        http.POST("/api/campaigns/{id}/seats", { params, body: { name, watcher, combatants: [] } }),
      ),
    seatParty: () => answer(http.POST("/api/campaigns/{id}/party-seats", { params })),
    change: (seat: string, body: Shapes["SeatChange"]) =>
      answer(http.PATCH("/api/campaigns/{id}/seats/{seat}", { ...one(seat), body })),
    remove: (seat: string) => answer(http.DELETE("/api/campaigns/{id}/seats/{seat}", one(seat))),
    link: (seat: string) => answer(http.GET("/api/campaigns/{id}/seats/{seat}/link", one(seat))),
    renew: (seat: string) => answer(http.POST("/api/campaigns/{id}/seats/{seat}/link", one(seat))),
  };
}
