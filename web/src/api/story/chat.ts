import { answer, http } from "../client";
import type { components } from "../schema";

type Shapes = components["schemas"];

export type Message = Shapes["Post"];
export type Ping = Shapes["Ping"];
export type Said = Shapes["NewMessage"];

/** The routes of one campaign's chat, pings and ruler. */
export function chatRoutes(id: string, scene?: string) {
  const path = { id };
  return {
    say: (body: Said, signal: AbortSignal) =>
      answer(
        http.POST("/api/campaigns/{id}/chat", { params: { path, query: { scene } }, body, signal }),
      ),
    transcript: (format: "text" | "markdown") =>
      answer(
        http.GET("/api/campaigns/{id}/chat/transcript", {
          params: { path, query: { format } },
          parseAs: "text",
        }),
      ),
    ping: (body: Shapes["MapPointer"]) =>
      answer(http.POST("/api/campaigns/{id}/pings", { params: { path, query: { scene } }, body })),
    measure: (ends: { start: string; end: string }) =>
      answer(
        http.GET("/api/campaigns/{id}/measure", { params: { path, query: { ...ends, scene } } }),
      ),
  };
}
