import type { components } from "./schema";

type Shapes = components["schemas"];

export type BarView = Shapes["BarView"];
export type Blank = Shapes["Blank"];
export type CampaignSummary = Shapes["CampaignSummary"];
export type CampaignView = Shapes["CampaignView"];
export type Card = Shapes["Card"];
export type CheckView = Shapes["CheckView"];
export type Completion = Shapes["Completion"];
export type CreatureView = Shapes["CreatureView"];
export type Entry = Shapes["Entry"];
export type Face = Shapes["Face"];
export type FightView = Shapes["FightView"];
export type GameView = Shapes["GameView"];
export type Gauge = Shapes["Gauge"];
export type GmView = Shapes["GmView"];
export type MapView = Shapes["MapView"];
export type MissingGame = Shapes["MissingGame"];
export type ObjectView = Shapes["ObjectView"];
export type OfferView = Shapes["OfferView"];
export type Opponent = Shapes["Opponent"];
export type Preview = Shapes["Preview"];
export type QuestionView = Shapes["QuestionView"];
export type StatusView = Shapes["StatusView"];
export type Step = Shapes["Step"];
export type TriggerView = Shapes["TriggerView"];
export type TurnView = Shapes["TurnView"];
export type WaveView = Shapes["WaveView"];
export type Value = Shapes["Value"];

/** An encounter document. The client passes it on, and looks inside only to sketch its map. */
export type Encounter = Record<string, unknown>;
