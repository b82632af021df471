import { answer, http } from "../client";
import type { components } from "../schema";
import type { Table } from "../table.svelte";

export type Recap = components["schemas"]["Recap"];
export type RecapChoice = { first?: number; last?: number; split?: boolean };

export const makeRecap = ({ view }: Table, query: RecapChoice) =>
  answer(http.GET("/api/campaigns/{id}/recap", { params: { path: { id: view!.id }, query } }));

export const shareRecap = ({ view }: Table, body: components["schemas"]["SharedRecap"]) =>
  answer(http.POST("/api/campaigns/{id}/recap", { params: { path: { id: view!.id } }, body }));
