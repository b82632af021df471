import { key } from "./api/key.svelte";

/** The address after `#`: `key=KEY` lets a browser in, and the rest names a page. */
class Route {
  campaign = $state<string | null>(null);
  /** The campaign's scene that the GM is looking at, if it is not simply the table's. */
  scene = $state<string | null>(null);
  /** Whether the campaign's home is shown in place of its table. */
  atHome = $state(false);
  character = $state<string | null>(null);
  characters = $state(false);
  /** A game's id, or nothing for the first game. */
  compendium = $state<string | null>(null);
  entry = $state<string | null>(null);
  /** The campaign or character whose options the compendium follows. */
  under = $state.raw<{ campaign?: string; character?: string }>({});

  encounter = $state<string | null>(null);
  /** A homebrew pack's id, or nothing for the list of packs. */
  homebrew = $state<string | null>(null);

  constructor() {
    this.read();
  }

  read() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const given = fields.get("key");
    if (given) {
      key.try(given);
      // A shared screen must not show the key.
      fields.delete("key");
      history.replaceState(null, "", `${fields}` ? `#${fields}` : location.pathname);
    }
    // A seat's own pages name no campaign, so the GM goes on viewing as it while visiting them.
    if (fields.has("campaign")) key.viewAs(fields.get("eyes") ?? "");
    this.campaign = fields.get("campaign");
    this.scene = fields.get("scene");
    this.atHome = fields.get("at") === "home";
    this.character = fields.get("character");
    this.characters = fields.has("characters");
    this.compendium = fields.get("compendium");
    this.encounter = fields.get("encounter");
    this.homebrew = fields.get("homebrew");
    this.entry = fields.get("entry");
    const campaign = this.campaign ?? fields.get("for-campaign") ?? undefined;
    const character = this.character ?? fields.get("for-character") ?? undefined;
    if (campaign !== this.under.campaign || character !== this.under.character)
      this.under = { campaign, character };
  }
}

export const route = new Route();

export const campaignLink = (id: string) => `#${new URLSearchParams({ campaign: id })}`;

export const tableLink = (id: string) => (key.seat ? "#table" : campaignLink(id));

export const campaignHomeLink = (id: string) =>
  key.seat ? "#at=home" : `${campaignLink(id)}&at=home`;

/** For the GM alone: a scene to look at or prepare, wherever the table is. */
export const sceneLink = (campaign: string, scene: string) =>
  `#${new URLSearchParams({ campaign, scene })}`;

export const viewAsLink = (campaign: string, seat: string) =>
  `#${new URLSearchParams({ campaign, eyes: `${campaign}.${seat}` })}`;

export const characterLink = (id: string) => `#${new URLSearchParams({ character: id })}`;

export const encounterLink = (id: string) => `#${new URLSearchParams({ encounter: id })}`;

export function compendiumLink(rules: string, entry?: string) {
  const { campaign, character } = route.under;
  return `#${new URLSearchParams({
    compendium: rules,
    ...(entry && { entry }),
    ...(campaign && { "for-campaign": campaign }),
    ...(character && { "for-character": character }),
  })}`;
}
