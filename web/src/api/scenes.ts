import { answer, http } from "./client";
import type { components } from "./schema";
import type { Table } from "./table.svelte";
import type { Encounter } from "./types";

type Shapes = components["schemas"];

export type SceneSummary = Shapes["SceneSummary"];
export type SceneChange = Omit<Shapes["SceneChange"], "id">;
export type Traveller = SceneSummary["party"][number];

/** Only the GM is told of any. `party` is everyone who could be sent to one. */
export function scenesAt({ topics }: Table) {
  const { scenes = [], on_table, waiting = [] } = (topics.scenes ?? {}) as Shapes["ScenesView"];
  return {
    scenes,
    onTable: on_table,
    waiting,
    party: [...scenes.flatMap(({ party }) => party), ...waiting],
  };
}

/** Each change is tried until it is answered, and applied once. */
export function sceneRoutes(table: Table) {
  const { id } = table.view!;
  const one = "/api/campaigns/{id}/scenes/{scene}";
  return {
    /** With `who`, those of the party enter it at once. */
    add: (body: Encounter, who?: string[]) =>
      table.persist((request, signal) => {
        const params = { path: { id }, query: { request, go: !!who, who } };
        return answer(http.POST("/api/campaigns/{id}/scenes", { params, body, signal }));
      }),
    change: (scene: string, change: SceneChange) =>
      table.persist((request, signal) => {
        const body = { id: request, ...change };
        return answer(http.PATCH(one, { params: { path: { id, scene } }, body, signal }));
      }),
    remove: (scene: string) =>
      table.persist((request, signal) =>
        answer(http.DELETE(one, { params: { path: { id, scene }, query: { request } }, signal })),
      ),
    sketch: (scene: string) =>
      answer(http.GET(`${one}/sketch`, { params: { path: { id, scene } } })),
  };
}
