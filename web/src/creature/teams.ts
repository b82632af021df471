import type { CampaignView } from "../api/types";

// Outlines about 32 across, centred on 0,0: circle, diamond, hexagon, square, shield.
const SHAPES = [
  "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0z",
  "M-3-17q3-3 6 0l14 14q3 3 0 6l-14 14q-3 3-6 0l-14-14q-3-3 0-6z",
  "M-8-14h16l8 14-8 14h-16l-8-14z",
  "M-14-14h28v28h-28z",
  "M-14-14h28v17l-14 14-14-14z",
];

export const PARTY_SHAPE = SHAPES[0]!;

/** Of the square picture that is cut to one of the shapes. */
export const PORTRAIT_SIDE = 37;

/** The look of whoever fights for nobody: a bystander, or one who has surrendered. */
export const NO_SIDE = {
  shape: "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0z",
  colour: "var(--no-side)",
};

/** The teams that can fight. */
export const sides = ({ teams }: Pick<CampaignView, "teams">) =>
  teams.filter(({ neutral }) => !neutral);

/** A team's shape and colour. The first of each belongs to the party. */
export function teamLook({ teams }: Pick<CampaignView, "teams">, team: string) {
  if (teams.find(({ id }) => id === team)?.neutral) return NO_SIDE;
  const others = sides({ teams })
    .filter(({ party }) => !party)
    .map(({ id }) => id);
  const place = others.indexOf(team);
  const look = place < 0 ? 0 : 1 + (place % (SHAPES.length - 1));
  return { shape: SHAPES[look]!, colour: `var(--team-${look})` };
}
