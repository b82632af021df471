import { answer, http } from "../client";
import type { components } from "../schema";
import type { Table } from "../table.svelte";

type Shapes = components["schemas"];

export type Awaited = Shapes["Awaited"];
export type StandingView = Shapes["StandingView"];
export type Answer = StandingView["other"];
export type AnswersChange = Partial<Shapes["AnswersChange"]>;

export const standingAnswers = ({ view, scene }: Table) =>
  answer(
    http.GET("/api/campaigns/{id}/answers", {
      params: { path: { id: view!.id }, query: { scene } },
    }),
  );

/** `who` is a creature, or "gm" for all those that no player plays. */
export const changeAnswers = ({ view, scene }: Table, who: string, change: AnswersChange) =>
  answer(
    http.PATCH("/api/campaigns/{id}/answers/{who}", {
      params: { path: { id: view!.id, who }, query: { scene } },
      body: { reactions: {}, ...change },
    }),
  );
