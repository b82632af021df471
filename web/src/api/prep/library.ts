import { answer, http, Refusal } from "../client";
import { LARGEST_MISSION, textOf } from "../files";
import { followed, working } from "../progress.svelte";
import type { components } from "../schema";
import type { Encounter } from "../types";

type Shapes = components["schemas"];

export type Difficulty = Shapes["Measured"];
export type Draft = Shapes["Draft-Output"];
export type DraftLine = DraftTrigger["lines"][number];
export type DraftObject = Draft["objects"][number];
export type DraftPin = Draft["pins"][number];
export type DraftTrigger = Draft["triggers"][number];
export type Choice = Shapes["Choice"];
export type LineBlank = Shapes["LineBlank"];
export type LineMenu = Shapes["LineMenu"];
export type SetPiece = Shapes["SetPiece"];
export type MissionDraft = Shapes["MissionDraft-Output"];
export type SceneDraft = MissionDraft["scenes"][number];
export type HandoutDraft = MissionDraft["handouts"][number];
export type AnyDraft = Draft | MissionDraft;
export type DraftReview = Shapes["DraftReview"];
export type MapReview = Shapes["MapReview"];
export type EncounterSummary = Shapes["EncounterSummary"];
export type TokenLook = Shapes["TokenLook"];
export type Opened = Shapes["Opened"];
export type EditorChoices = Shapes["EditorChoices"];
export type Piece = Shapes["Piece-Output"];
export type Recruit = Shapes["Recruit"];
export type SheetForm = Shapes["SheetForm"];

export const isMission = (draft: AnyDraft): draft is MissionDraft => "scenes" in draft;

/** The encounter has been saved from somewhere else since it was opened. */
export class Conflict extends Refusal {}

/** An editor's last changes may still be on their way when the next page opens. */
export const underWay = { saving: Promise.resolve() };

export const encounters = () => underWay.saving.then(() => answer(http.GET("/api/library")));

/** With `squad`, it becomes the first scene of a mission, which is given a ready-made squad. */
export const addEncounter = (body: Encounter, query?: { squad: boolean }) =>
  answer(http.POST("/api/library", { body, params: { query } }));

/** Nothing is saved. The other is a file's tables, or the id of one in the library. */
export const withScenesOf = (draft: AnyDraft, encounter: Encounter | string) =>
  answer(http.POST("/api/library/scenes", { body: { draft, encounter } }));

/** Nothing is saved. */
export const reviewMap = (map: Shapes["MapTable"]) =>
  answer(http.POST("/api/library/map-review", { body: { map } }));

export async function importEncounter(file: File) {
  const body = { name: file.name.slice(-80), text: await textOf(file, LARGEST_MISSION) };
  return answer(http.POST("/api/library/files", { body, ...followed(`Importing ${file.name}`) }));
}

/** The routes of one encounter of the library. */
export function encounter(id: string) {
  const path = { id };
  const params = { path };
  return {
    id,
    open: () => underWay.saving.then(() => answer(http.GET("/api/library/{id}", { params }))),
    async save(body: Shapes["Revision"]) {
      const request = http.PUT("/api/library/{id}", { params, body });
      if ((await request).response.status === 409) throw new Conflict();
      return answer(request);
    },
    shelve: (deleted: boolean) =>
      answer(http.PATCH("/api/library/{id}", { params, body: { deleted } })),
    duplicate: () => answer(http.POST("/api/library/{id}/copies", { params })),
    tables: (scene?: string) =>
      answer(http.GET("/api/library/{id}/encounter", { params: { path, query: { scene } } })),
    file: (format: "toml" | "json") =>
      working(answer(http.GET("/api/library/{id}/file", { params: { path, query: { format } } }))),
    choices: () => answer(http.GET("/api/library/{id}/palette", { params })),
    tailor: (body: Shapes["Fitting"]) =>
      answer(http.POST("/api/library/{id}/sheets", { params, body })),
  };
}

export type EncounterRoutes = ReturnType<typeof encounter>;
