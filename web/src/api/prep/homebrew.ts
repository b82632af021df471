import { answer, http } from "../client";
import { working } from "../progress.svelte";
import { forgetCompendiums } from "./compendium";
import { textOf } from "../files";
import type { components } from "../schema";

type Shapes = components["schemas"];
export type PackSummary = Shapes["PackSummary"];
export type Pack = Shapes["PackView"];
export type PackSection = Shapes["PackSection"];
export type EntryForm = Shapes["EntryForm"];
export type Source = Shapes["Source"];
export type Trial = Shapes["Trial"];
export type Rows = Shapes["RowsView"];
export type SheetFile = Shapes["SheetFile"];
export type ColumnChoice = Shapes["ColumnChoice"];
export type Draft = Shapes["EntryDraft"];
export type Imported = "weapons" | "enemies";

const changing = <T>(request: Promise<T>) => request.finally(forgetCompendiums);

const packFile = async (file: File) => ({ name: file.name, text: await textOf(file) });

export const packs = () => answer(http.GET("/api/packs"));

export const createPack = (body: Shapes["NewPack"]) => answer(http.POST("/api/packs", { body }));

export const importPack = async (file: File) =>
  working(changing(answer(http.POST("/api/pack-files", { body: await packFile(file) }))));

export const packSchema = (rules: string) =>
  answer(http.GET("/api/pack-schemas/{rules}", { params: { path: { rules } } }));

/** The routes of one pack. */
export function pack(id: string) {
  const params = { path: { id } };
  const of = <Kind>(kind: Kind) => ({ path: { id, kind } });
  return {
    view: () => answer(http.GET("/api/packs/{id}", { params })),
    change: (body: Shapes["PackChange"]) =>
      changing(answer(http.PATCH("/api/packs/{id}", { params, body }))),
    file: () => answer(http.GET("/api/packs/{id}/file", { params, parseAs: "text" })),
    entryForm: (kind: string) =>
      answer(http.GET("/api/packs/{id}/forms/{kind}", { params: of(kind) })),
    preview: (kind: string, body: Draft) =>
      answer(http.POST("/api/packs/{id}/previews/{kind}", { params: of(kind), body })),
    save: (kind: string, body: Draft) =>
      changing(answer(http.POST("/api/packs/{id}/entries/{kind}", { params: of(kind), body }))),
    /** Without `anyway`, an entry that is needed stays, and the answer says by what. */
    async remove(kind: string, entry: string, anyway: boolean) {
      const request = http.DELETE("/api/packs/{id}/entries/{kind}/{entry}", {
        params: { path: { id, kind, entry }, query: { anyway } },
      });
      const { response, error } = await request;
      if (response.status === 409) return String(Object(error).reason);
      return changing(answer(request));
    },
    // As bytes, since text would lose the mark by which a spreadsheet knows UTF-8.
    template: (kind: Imported) =>
      answer(http.GET("/api/packs/{id}/rows/{kind}", { params: of(kind), parseAs: "blob" })),
    rows: (kind: Imported, body: SheetFile, save: boolean) =>
      changing(
        answer(
          http.POST("/api/packs/{id}/rows/{kind}", {
            params: { ...of(kind), query: { save } },
            body,
          }),
        ),
      ),
  };
}
