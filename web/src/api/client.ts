import createClient from "openapi-fetch";
import { holdPress } from "../browser/presses";
import { LARGEST_MISSION, textOf } from "./files";
import { key } from "./key.svelte";
import { followed, working } from "./progress.svelte";
import type { components, paths } from "./schema";
import type { Encounter } from "./types";

/** The server answered, and said no. */
export class Refusal extends Error {}

/** Why a request failed, in words for the person who made it. */
export const reasonFor = (error: unknown) =>
  error instanceof Refusal ? error.message : "The table does not answer. Is Omnitable running?";

/** Previews and odds are posted too, but they change nothing. */
const changes = ({ method, url }: Request) => method !== "GET" && !/\/(previews|odds)\b/.test(url);

export const http = createClient<paths>({
  fetch: (request) => (changes(request) ? holdPress(fetch(request)) : fetch(request)),
});
http.use({
  onRequest({ request }) {
    for (const [name, value] of Object.entries(key.headers)) request.headers.set(name, value);
  },
});

export async function answer<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
) {
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  if (response.status === 401) key.refuse();
  const { reason } = Object(error);
  if (!reason && response.status > 501) throw new Error("A proxy could not reach the table.");
  throw new Refusal(reason ?? `The table failed with status ${response.status}.`);
}

export const games = () => answer(http.GET("/api/games"));
export const missingGames = () => answer(http.GET("/api/missing-games"));

export function bundledEncounter(id: string, map: boolean) {
  const [rules = "", name = ""] = id.split("/");
  const params = { path: { rules, name }, query: { map } };
  return answer(http.GET("/api/encounters/{rules}/{name}", { params }));
}

export async function encounterFromFile(file: File) {
  const body = { name: file.name, text: await textOf(file, LARGEST_MISSION) };
  return answer(http.POST("/api/encounter-files", { body, ...followed(`Reading ${file.name}`) }));
}

export const campaigns = () => answer(http.GET("/api/campaigns"));

/** Characters of the roster, and whether the encounter's own squad makes up their number. */
export type Party = { party: string[]; fill: boolean };

export const startCampaign = (body: Encounter, query?: Party) =>
  working(answer(http.POST("/api/campaigns", { body, params: { query } })));

/** The routes of one campaign. The GM can name a scene, in place of the table's. */
export function campaign(id: string, scene?: string) {
  const path = { id };
  const params = { path };
  const inScene = { path, query: { scene } };
  return {
    change: (body: components["schemas"]["CampaignChange"]) =>
      answer(http.PATCH("/api/campaigns/{id}", { params, body })),
    delete: () => answer(http.DELETE("/api/campaigns/{id}", { params })),
    view: (signal?: AbortSignal) =>
      answer(http.GET("/api/campaigns/{id}", { params: inScene, signal })),
    command: (body: components["schemas"]["Sent"], signal?: AbortSignal) =>
      answer(
        http.POST("/api/campaigns/{id}/commands", {
          params: { path, query: { scene, answer: "version" } },
          body,
          signal,
        }),
      ),
    preview: (text: string) =>
      answer(http.POST("/api/campaigns/{id}/previews", { params: inScene, body: { text } })),
    checks: (who: string) =>
      answer(http.GET("/api/campaigns/{id}/checks", { params: { path, query: { who, scene } } })),
    completions: (text: string) =>
      answer(
        http.GET("/api/campaigns/{id}/completions", { params: { path, query: { text, scene } } }),
      ),
    log: (format: "text" | "markdown") =>
      answer(
        http.GET("/api/campaigns/{id}/log", {
          params: { path, query: { format } },
          parseAs: "text",
        }),
      ),
    nextFight: (body: Encounter, query?: Party) =>
      answer(http.POST("/api/campaigns/{id}/fights", { params: { path, query }, body })),
  };
}
