import { answer, http } from "../client";
import { asBody, PICTURE_FILES, sizeForScreen } from "../pictures.svelte";
import type { components } from "../schema";

/** An encounter's `map`. Lengths are in squares, from the top left corner of A1. */
export type MapTable = Pick<components["schemas"]["MapTable"], "grid"> & Plan;
export type PictureTable = components["schemas"]["PictureTable"];
export type PicturePart = components["schemas"]["PicturePart"];

/** What a map has besides its squares. */
export type Plan = Partial<Omit<components["schemas"]["MapTable"], "grid">>;

export const MAP_FILES = `.dd2vtt,.uvtt,.df2vtt,${PICTURE_FILES}`;
export const LONGEST_SIDE = 500;

/** With a count of the outlines in it that could be cover. */
export async function importMap(
  file: Blob,
  shape: Plan["shape"],
  furniture: "walls" | "cover" = "walls",
) {
  const query = { shape, furniture };
  const request = http.POST("/api/maps", { ...asBody(file, "Importing"), params: { query } });
  const map = await answer(request);
  return { map, furniture: Number((await request).response.headers.get("Furniture")) };
}

/** Nothing, if none of it is explored any longer. */
export function picturePart(id: string, column: number, row: number, signal: AbortSignal) {
  const params = { path: { id, column, row }, query: { size: sizeForScreen() } };
  const route = "/api/campaigns/{id}/picture/{column}/{row}";
  return answer<Blob | undefined>(http.GET(route, { params, signal, parseAs: "blob" }));
}
