import { answer, http } from "../client";
import { working } from "../progress.svelte";

export const startTrial = (encounter: string, scene?: string) =>
  working(answer(http.POST("/api/trials", { body: { encounter, scene } })));

export const endTrial = (trial: string) =>
  answer(http.DELETE("/api/trials/{trial}", { params: { path: { trial } } }));

/** The id in the library of what a campaign tries out, if it is a trial. */
export const triedOut = (campaign: string) => /^trial-\w+-(.+)$/.exec(campaign)?.[1];
