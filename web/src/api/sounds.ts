import { answer, http, Refusal } from "./client";
import { asBody } from "./pictures.svelte";
import type { Table } from "./table.svelte";

export const SOUND_FILES = ".mp3,.m4a,.ogg,.oga,.opus,.flac,.wav";
export const LARGEST_SOUND_MB = 20;
const LONGEST_NAME = 80;

export function soundRoutes(table: Table) {
  const { id } = table.view!;
  const ofScene = "/api/campaigns/{id}/scenes/{scene}/sound";
  return {
    /** It is tried only once, since a slow upload would never be given time to finish. */
    async set(scene: string, file: File) {
      if (file.size > LARGEST_SOUND_MB * 1e6)
        throw new Refusal(`${file.name}: A sound may have ${LARGEST_SOUND_MB} MB at most.`);
      const name = [...file.name.replace(/\.\w+$/, "")].slice(0, LONGEST_NAME).join("");
      const params = { path: { id, scene }, query: { name } };
      await answer(http.PUT(ofScene, { params, ...asBody(file) }));
    },
    remove: (scene: string) =>
      table.persist((request, signal) =>
        answer(
          http.DELETE(ofScene, { params: { path: { id, scene }, query: { request } }, signal }),
        ),
      ),
    fetch: (sound: string, signal: AbortSignal) =>
      answer(
        http.GET("/api/campaigns/{id}/sounds/{sound}", {
          params: { path: { id, sound } },
          parseAs: "blob",
          signal,
        }),
      ),
  };
}
