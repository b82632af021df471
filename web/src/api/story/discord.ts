import { answer, http } from "../client";
import type { components } from "../schema";
import type { Table } from "../table.svelte";

export type DiscordView = components["schemas"]["DiscordView"];
export type ChannelView = components["schemas"]["ChannelView"];
export type Topic = ChannelView["topics"][number];

export const discordAt = (table: Table) => table.topics.discord as DiscordView | undefined;

/** The routes of one campaign's Discord channel. */
export function discord(id: string) {
  const params = { path: { id } };
  return {
    connect: (address: string) =>
      answer(http.PUT("/api/campaigns/{id}/discord/webhook", { params, body: { address } })),
    disconnect: () => answer(http.DELETE("/api/campaigns/{id}/discord/webhook", { params })),
    choose: (topic: Topic, on: boolean) =>
      answer(http.PATCH("/api/campaigns/{id}/discord", { params, body: { [topic]: on } })),
    test: () => answer(http.POST("/api/campaigns/{id}/discord/tests", { params })),
    retry: () => answer(http.POST("/api/campaigns/{id}/discord/retries", { params })),
    discard: () => answer(http.DELETE("/api/campaigns/{id}/discord/outbox", { params })),
    nameUser: (seat: string, user: string) =>
      answer(
        http.PUT("/api/campaigns/{id}/discord/users/{seat}", {
          params: { path: { id, seat } },
          body: { user },
        }),
      ),
  };
}
