import { answer, http } from "./client";
import { textOf } from "./files";
import type { components } from "./schema";

type Shapes = components["schemas"];

export type CharacterSummary = Shapes["CharacterSummary"];
export type CharacterView = Shapes["CharacterView"];
export type Field = Shapes["Field"];
export type Figure = Shapes["Figure"];
export type Membership = Shapes["Membership"];
export type Pick = Shapes["Pick"];
export type Remark = Shapes["Remark"];
export type RosterView = Shapes["RosterView"];
export type SheetSection = Shapes["Section"];

export const fetchRoster = () => answer(http.GET("/api/characters"));

export const createCharacter = (body: { rules: string; random_level?: number }) =>
  answer(http.POST("/api/characters", { body }));

export async function importCharacter(file: File) {
  const body = { name: file.name.slice(-80), text: await textOf(file) };
  return answer(http.POST("/api/character-files", { body }));
}

export const memberships = (query: { campaign?: string; character?: string }) =>
  answer(http.GET("/api/memberships", { params: { query } }));

/** A request on a dead line fails, and so can be tried again. */
const soon = () => ({ signal: AbortSignal.timeout(30_000) });

/** The routes of one character. Those that answer with a view take the step to show. */
export function character(id: string) {
  const path = { id };
  const params = { path };
  return {
    view: (step: string) =>
      answer(http.GET("/api/characters/{id}", { params: { path, query: { step } }, ...soon() })),
    version: () => answer(http.GET("/api/characters/{id}/version", { params, ...soon() })),
    edit: (step: string, body: Shapes["Edit"]) =>
      answer(
        http.POST("/api/characters/{id}/edits", {
          params: { path, query: { step } },
          body,
          ...soon(),
        }),
      ),
    revise: (step: string, action: "undo" | "redo" | "finish", request: string) =>
      answer(
        http.POST("/api/characters/{id}/{action}", {
          params: { path: { id, action }, query: { step, request } },
          ...soon(),
        }),
      ),
    roll: (body: { figure: string; label: string }) =>
      answer(http.POST("/api/characters/{id}/rolls", { params, body })),
    file: (format: "toml" | "json") =>
      answer(http.GET("/api/characters/{id}/file", { params: { path, query: { format } } })),
    duplicate: () => answer(http.POST("/api/characters/{id}/copies", { params })),
    setDeleted: (deleted: boolean) =>
      answer(http.PATCH("/api/characters/{id}", { params, body: { deleted } })),
    join: (campaign: string) =>
      answer(
        http.PUT("/api/campaigns/{id}/characters/{character}", {
          params: { path: { id: campaign, character: id } },
        }),
      ),
  };
}
