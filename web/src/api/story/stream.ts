import { answer, http } from "../client";
import { working } from "../progress.svelte";
import type { components } from "../schema";

type Shapes = components["schemas"];

export type Item = Shapes["Item"];
export type Found = Shapes["Found"];
export type Unread = Shapes["Unread"];
export type StoryPage = Shapes["StoryPage"];
export type Show = "all" | "talk" | "rolls";
export type Format = "text" | "markdown";

/** The number of an entry, and 0 or that of a post which follows it. */
export type Place = Item["place"];

export const inOrder = (a: Place, b: Place) => a[0] - b[0] || a[1] - b[1];

/** The routes that read one campaign's story. The HTTP client forgets that a place is a pair. */
export function storyRoutes(id: string) {
  const path = { id };
  return {
    page(show: Show, way?: "before" | "after" | "around", place?: Place) {
      const query = { show, ...(way && { [way]: place?.join(".") }) };
      const request = http.GET("/api/campaigns/{id}/story/items", { params: { path, query } });
      return answer(request) as Promise<StoryPage>;
    },
    search(text: string, show: Show, before?: Place) {
      const query = { text, show, before: before?.join(".") };
      const request = http.GET("/api/campaigns/{id}/story/search", { params: { path, query } });
      return answer(request) as Promise<Shapes["FoundPage"]>;
    },
    markRead([entry, post]: Place) {
      // It is also sent as the page closes.
      const request = { params: { path }, body: { entry, post }, keepalive: true };
      return answer(http.PUT("/api/campaigns/{id}/story/read", request));
    },
    export(format: Format, show: Show) {
      const params = { path, query: { format, show } };
      return working(answer(http.GET("/api/campaigns/{id}/story", { params, parseAs: "text" })));
    },
  };
}
