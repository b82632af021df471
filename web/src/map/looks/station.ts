/** Polished tiles, pale walls, and the benches, planters and kiosks of a concourse. */
import { asPath } from "../cells/outlines";
import type { Art, Look } from "./look";
import { at, blot, chips, crack, filled, inset, lined, oblong, oval, times } from "./marks";
import { block, container, drum, HIGH, leaves, LOW, MIDDLE, terminal } from "./props";

const floor: Art = (chance, corners) => {
  const turn = Math.floor(chance.between(0, corners.length));
  const sheen = [0, 1, 2].map((n) => corners[(turn + n) % corners.length]!);
  const inlaid = chance.oneIn(9);
  return [
    filled(inset(corners, 1), chance.pick("#30343f", "#333844", "#2e323d", "#353a47")),
    filled(asPath(sheen), "#ffffff04"),
    {
      d: inset(corners, inlaid ? 0.42 : 0.82),
      fill: inlaid ? "#6fc9c90d" : "none",
      stroke: "#ffffff0b",
    },
  ];
};

const rubble: Art = (chance, corners) => [
  filled(inset(corners, 1), "#12141b80"),
  filled(blot(chance, 0, 0, 17), "#0a0b1066"),
  lined(crack(chance) + crack(chance), "#07080c", 1.1),
  filled(chips(chance, 4, 6.5, 11), "#636a7a"),
  filled(chips(chance, 6, 2.8), "#8d94a3"),
];

const bench: Art = () => [
  ...block(LOW, ["#6d5f58", "#3b3a44"], 3),
  lined(times(2, (n) => `${at(-10, n * 4.4 - 4.2)}h20`).join(""), "#0005", 1.1),
];

const lowPlanter: Art = (chance) => [
  ...block(LOW, ["#666d7d", "#3b404d"], 3),
  ...[-4.5, 4.5].flatMap((x) => leaves(chance, x, -2.5, 6)),
];

const planter: Art = (chance) => [
  ...block(MIDDLE, ["#828a9b", "#484e5d"], 4),
  filled(oblong(0, -3.5, 23, 14, 2.5), "#231e1a"),
  ...leaves(chance, 0, -4.5, 11),
];

const pillar: Art = () => [
  ...drum(0, 0, 17, 8, ["#aab2c0", "#5c6373"]),
  lined(oval(0, -4, 6.5, 5.2), "#58b5b8", 1.6),
];

export const STATION: Look = {
  name: "Station",
  ground: "#30343f",
  floor,
  seam: "#1d2029",
  difficult: rubble,
  cover: [
    (chance, corners) => chance.pick(bench, lowPlanter)(chance, corners),
    (chance, corners) =>
      chance.oneIn(2)
        ? terminal(chance, MIDDLE, ["#828a9b", "#484e5d"], chance.pick("#6fe0d8", "#d79be8"))
        : planter(chance, corners),
    (chance, corners) =>
      chance.oneIn(2)
        ? container(HIGH, ["#a3abba", "#585f6f"], "#3f8f94")
        : pillar(chance, corners),
  ],
  wall: {
    top: "#14161e",
    art: (_, corners) => [filled(inset(corners, 0.72), "#ffffff07")],
    face: "#69718a",
    rim: "#a9b2c8",
    trim: { stroke: "#6fe0d8", "stroke-width": 1.2 },
    roughness: 0,
  },
};
