/** Cracked stone, ragged rock walls, boulders and pools. */
import { asPath } from "../cells/outlines";
import type { Chance } from "./chance";
import type { Art, Look } from "./look";
import { at, blot, chips, crack, filled, inset, lined, lump, scaled, times } from "./marks";
import { rock } from "./props";

const slab = (chance: Chance, radius: number) =>
  asPath(scaled(lump(chance, radius, 6), 1, chance.about(11), chance.about(11)));

const floor: Art = (chance) => [
  filled(slab(chance, 28), chance.pick("#00000016", "#9fb0c80b", "#5f8f8a0e")),
  { d: slab(chance, 13), fill: "#ffffff05", stroke: chance.pick("#00000024", "none") },
  lined(chance.oneIn(3) ? crack(chance) : "", "#0e1015", 0.9, 0.6),
  filled(chips(chance, 3, 1.8, 18), chance.pick("#6a718066", "#10121880")),
];

const pool: Art = (chance, corners) => [
  filled(inset(corners, 1), "#14313bd9"),
  filled(blot(chance, 0, 0, 17), "#1d475380"),
  lined(
    times(2, (n) => `${at(chance.about(5) - 7, n * 11 - 6)}q3.5 -2.5 7 0t7 0`).join(""),
    "#6aa7b3",
    1,
    0.6,
  ),
  filled(chips(chance, 4, 4, 13), "#59626f"),
];

const crystals = (chance: Chance) => {
  const x = chance.about(5);
  const shards = times(
    3,
    (n) => `${at(x + n * 3 - 5, 0)}l${(n - 1) * 4 + 1.5} ${n === 1 ? -13 : -8}L${x + n * 3 - 1} 1z`,
  );
  return { d: shards.join(""), fill: "#8fd0d6", stroke: "#35636b", "stroke-width": 0.7 };
};

export const CAVE: Look = {
  name: "Cave",
  ground: "#2c2f37",
  floor,
  seam: "#0d0f1499",
  difficult: pool,
  cover: [
    (chance) => [
      ...rock(chance, 6, chance.about(3) - 2, 7, ["#5f6570", "#3d414b"]),
      ...rock(chance, -4, chance.about(2), 9, ["#666c78", "#40454f"]),
    ],
    (chance) =>
      rock(chance, 0, -1, 16, chance.pick(["#7f8591", "#4c515c"], ["#847f7c", "#504c4c"])),
    (chance) => [
      ...rock(chance, -0.5, -0.5, 20, ["#8f96a3", "#565c69"]),
      ...rock(chance, -1.5, -6, 10.5, ["#b4bbc7", "#767d8b"]),
      ...(chance.oneIn(4) ? [crystals(chance)] : []),
    ],
  ],
  wall: {
    top: "#121318",
    art: (chance) => [
      filled(slab(chance, 19), chance.pick("#ffffff07", "#00000030")),
      lined(crack(chance), "#ffffff12"),
    ],
    face: "#474a56",
    rim: "#717787",
    trim: { stroke: "#2a2c35", "stroke-width": 6, "stroke-dasharray": "0 4 1.2 9 2.2 6 1 11" },
    roughness: 5,
  },
};
