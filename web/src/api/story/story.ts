import { answer, http } from "../client";
import type { components } from "../schema";
import type { Table } from "../table.svelte";

type Shapes = components["schemas"];

export type CallView = Shapes["CallView"];
export type DiceWanted = Shapes["DiceWanted"];
export type Handout = Shapes["Handout"];
export type Member = Shapes["Member"];
export type Note = Shapes["Note"];
export type Roller = Shapes["Roller"];
export type Stock = Shapes["Stock"];

export const callsAt = ({ topics }: Table) => (topics.calls as Shapes["CallsView"])?.calls ?? [];
export const notesAt = ({ topics }: Table) => (topics.notes as Shapes["NotesView"])?.notes ?? [];
export const handoutsAt = ({ topics }: Table) =>
  (topics.handouts as Shapes["HandoutsView"])?.handouts ?? [];

/** What the GM must know before the next fight. */
export const lossesAt = ({ topics }: Table) => {
  const party = topics.party as Shapes["PartyView"] | undefined;
  return { dying: party?.dying ?? [], nobodyLeft: party?.nobody_left ?? false };
};

type Asked<Name extends keyof Shapes> = Omit<Shapes[Name], "id">;

const NOTHING = { credits: 0, supplies: {}, weapons: [], belongings: [], taken: [], dropped: [] };

/** The routes of play between fights. Each is tried until it is answered, and applied once. */
export function storyRoutes(table: Table) {
  const path = { id: table.view!.id };
  const params = { path };
  const once = <Body, T>(body: Body, post: (options: Options<Body>) => Promise<T>) =>
    table.persist((id, signal) => post({ params, signal, body: { id, ...body } }));
  type Options<Body> = { params: typeof params; signal: AbortSignal; body: Body & { id: string } };

  return {
    call: (call: Asked<"NewCall">) =>
      once(call, (options) => answer(http.POST("/api/campaigns/{id}/calls", options))),
    roll: (call: string, body: Shapes["CalledRoll"]) =>
      table.persist((_, signal) =>
        answer(
          http.POST("/api/campaigns/{id}/calls/{call}/rolls", {
            params: { path: { ...path, call } },
            body,
            signal,
          }),
        ),
      ),
    closeCall: (call: string) =>
      answer(
        http.DELETE("/api/campaigns/{id}/calls/{call}", { params: { path: { ...path, call } } }),
      ),
    stock: () => answer(http.GET("/api/campaigns/{id}/loot", { params })),
    give: (gift: Partial<Asked<"Gift">> & { who: string[] }) =>
      once({ ...NOTHING, ...gift }, (options) =>
        answer(http.POST("/api/campaigns/{id}/loot", options)),
      ),
    grant: (grant: Asked<"Grant">) =>
      once(grant, (options) => answer(http.POST("/api/campaigns/{id}/levels", options))),
    write: (note: string, writing: Asked<"NoteEdit"> & { id?: string }) =>
      once(writing, (options) =>
        answer(
          http.PUT("/api/campaigns/{id}/notes/{note}", {
            ...options,
            params: { path: { ...path, note } },
          }),
        ),
      ),
    addHandout: (handout: Asked<"NewHandout">) =>
      once(handout, (options) => answer(http.POST("/api/campaigns/{id}/handouts", options))),
    changeHandout: (handout: string, body: Shapes["HandoutChange"]) =>
      answer(
        http.PATCH("/api/campaigns/{id}/handouts/{handout}", {
          params: { path: { ...path, handout } },
          body,
        }),
      ),
    removeHandout: (handout: string) =>
      answer(
        http.DELETE("/api/campaigns/{id}/handouts/{handout}", {
          params: { path: { ...path, handout } },
        }),
      ),
  };
}
