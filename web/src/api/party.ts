import { answer, http } from "./client";
import type { components } from "./schema";
import type { Table } from "./table.svelte";

type Shapes = components["schemas"];

export type Amounts = Omit<Shapes["Amounts"], "id">;
export type Goods = Shapes["GoodsView"];
export type ReadyMade = Shapes["ReadyMade"];
export type Things = Shapes["Things"];
export type PartyMember = ReturnType<typeof partyAt>[number];

export const NO_THINGS: Things = { credits: 0, supplies: {}, weapons: [], belongings: [] };
const NO_GOODS: Goods = { credits: 0, supplies: [], weapons: [], belongings: [] };

const topic = ({ topics }: Table) => topics.party as Shapes["PartyView"] | undefined;

/**
 * Every member, wherever they are. `shown` says that the view has it too. Topics arrive one by one,
 * so a member may be named a moment before or after its creature.
 */
export const partyAt = (table: Table) =>
  (topic(table)?.members ?? []).flatMap((member) => {
    const here = member.where === "here" && topic(table)?.scene === table.view?.scene;
    const inView = here ? table.view?.combatants[member.id] : undefined;
    const creature = inView ?? member.creature;
    return creature ? [{ ...member, creature, shown: !!inView }] : [];
  });

/** Of other players' members in other scenes, a player has only the names. */
export const elsewhereAt = (table: Table) => topic(table)?.elsewhere ?? [];

export const stashAt = (table: Table) => topic(table)?.stash ?? NO_GOODS;
export const bodiesAt = (table: Table) =>
  topic(table)?.scene === table.view?.scene ? (topic(table)?.bodies ?? []) : [];

/** The members whom this screen can have give and take things now. */
export const freeAt = (table: Table) => partyAt(table).filter(({ goods, dead }) => goods && !dead);

export const kindsIn = ({ credits, supplies, weapons, belongings }: Goods) =>
  Number(credits > 0) + supplies.length + weapons.length + belongings.length;

/** A member is named by its id, and the stash by `null`. Each request is applied once. */
export function partyRoutes(table: Table) {
  const params = { path: { id: table.view!.id } };
  return {
    move: (giver: string | null, taker: string | null, things: Things) =>
      table.persist((id, signal) =>
        answer(
          http.POST("/api/campaigns/{id}/transfers", {
            params,
            signal,
            body: { id, giver, taker, things },
          }),
        ),
      ),
    loot: (bodies: string[], taker: string | null, things: Things | null = null) =>
      table.persist((id, signal) =>
        answer(
          http.POST("/api/campaigns/{id}/looting", {
            params,
            signal,
            body: { id, bodies, taker, things },
          }),
        ),
      ),
    stock: (amounts: Amounts) =>
      table.persist((id, signal) =>
        answer(
          http.POST("/api/campaigns/{id}/stash", { params, signal, body: { id, ...amounts } }),
        ),
      ),
    readyMade: () => answer(http.GET("/api/campaigns/{id}/ready-made", { params })),
    pick: (character: string) =>
      table.persist((id, signal) =>
        answer(
          http.POST("/api/campaigns/{id}/ready-made", { params, signal, body: { id, character } }),
        ),
      ),
  };
}
