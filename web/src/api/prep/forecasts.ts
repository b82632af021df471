import { answer, http } from "../client";
import type { components } from "../schema";

type Shapes = components["schemas"];

export type Fate = Shapes["Fate"];
export type Frame = Shapes["Frame"];
export type OddsView = Shapes["OddsView"];
export type Report = SimulationView["reports"][number];
export type Share = Shapes["Share"];
// As it is fetched, which widens a pair of numbers to a list.
export type SimulationView = Awaited<ReturnType<typeof startSimulation>>;
export type TargetOdds = Shapes["TargetOdds"];
export type Variable = Shapes["Variable"];

/** What to simulate: a scene of a campaign or of an encounter or, with both, the next fight. */
export type Subject = Pick<Shapes["Question"], "campaign" | "encounter" | "scene">;
export type Question = Shapes["Question"];

export const countOdds = (id: string, lines: string[]) =>
  answer(http.POST("/api/campaigns/{id}/odds", { params: { path: { id } }, body: { lines } }));

export const suggestion = (id: string, who: string) =>
  answer(http.GET("/api/campaigns/{id}/suggestion", { params: { path: { id }, query: { who } } }));

export const startSimulation = (body: Question) => answer(http.POST("/api/simulations", { body }));

export const prepareWorkers = (rules?: string) =>
  answer(http.POST("/api/simulations/workers", { body: { rules } }));

/** The routes of one simulation. */
export function simulation(id: string) {
  const path = { id };
  const params = { path };
  return {
    view: () => answer(http.GET("/api/simulations/{id}", { params })),
    more: (fights: number) =>
      answer(http.POST("/api/simulations/{id}/more", { params, body: { fights } })),
    // It must get through even as the page closes.
    cancel: () => answer(http.DELETE("/api/simulations/{id}", { params, keepalive: true })),
    // Read as text, it would lose its byte-order mark.
    csv: () => answer(http.GET("/api/simulations/{id}/csv", { params, parseAs: "blob" })),
    replay: (label: string, number: number) =>
      answer(
        http.GET("/api/simulations/{id}/replay", { params: { path, query: { label, number } } }),
      ),
  };
}
