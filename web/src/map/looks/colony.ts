/** Trodden soil with tufts of grass, prefabricated walls, and a settlement's stores. */
import type { Art, Look } from "./look";
import { at, blot, chips, filled, inset, lined, oblong, oval, times } from "./marks";
import { container, crate, drum, HIGH, leaves, LOW, MIDDLE } from "./props";
import type { Chance } from "./chance";

const tufts = (chance: Chance, count: number) =>
  times(
    count,
    () => `${at(chance.about(13), chance.about(12))}l-2.5 -3.5m2.5 3.5v-5m0 5l2.5 -3.5`,
  ).join("");

const floor: Art = (chance) => {
  const grassy = chance.oneIn(4);
  const patch = (radius: number) => blot(chance, chance.about(12), chance.about(12), radius);
  return [
    filled(patch(30), grassy ? "#4a5c3230" : chance.pick("#00000012", "#b8935c0d")),
    filled(patch(15), grassy ? "#4a5c3238" : chance.pick("#00000010", "#b8935c0b")),
    filled(chips(chance, 4, 1.5, 18), chance.pick("#7a6b5466", "#1c171080")),
    lined(tufts(chance, grassy ? 3 : 0), "#64774399", 0.9),
  ];
};

const mud: Art = (chance, corners) => {
  const [x, y] = [chance.about(4), chance.about(4)];
  return [
    filled(inset(corners, 1), "#17110abf"),
    { d: blot(chance, x, y, 15), fill: "#2c3d40", stroke: "#54452f", "stroke-width": 1.8 },
    lined(`${at(x - 6, y - 2)}q3 -2 6 0t6 0${at(x - 4, y + 3)}q2 -1.5 4 0t4 0`, "#7c9a9c", 1, 0.7),
    lined(tufts(chance, 3), "#7f8f4f", 1.1),
  ];
};

const sandbags: Art = () =>
  [
    [-6, 2],
    [6, 2],
    [-6, -4],
    [6, -4],
    [0, -3],
  ].map(([x, y], n) => ({
    d: oval(x!, y!, 6.8, 4.6),
    fill: ["#625940", "#766b4d", "#877b59"][Math.floor(n / 2)]!,
    stroke: "#1a150d",
  }));

const tank: Art = () => [
  ...drum(0, 0, 17, 8, ["#b0b3a8", "#62665f"]),
  filled(oblong(0, -4, 7, 6, 2), "#62665f"),
];

export const COLONY: Look = {
  name: "Colony",
  ground: "#3a3126",
  floor,
  seam: "#17120b8c",
  difficult: mud,
  cover: [
    (chance, corners) =>
      chance.pick<Art>(
        sandbags,
        () => [filled(oval(1.5, 2, 11, 9), "#0006"), ...leaves(chance, 0, -1, 11)],
        () => crate(LOW, ["#7a6244", "#463623"]),
      )(chance, corners),
    (chance) =>
      chance.oneIn(3)
        ? [
            [0, -7],
            [-7.5, 3],
            [7.5, 3],
          ].flatMap(([x, y]) => drum(x!, y!, 7.5, 6, ["#62899a", "#364f5b"]))
        : crate(MIDDLE, chance.pick(["#96794f", "#564228"], ["#7b8660", "#454c33"])),
    (chance, corners) =>
      chance.oneIn(3) ? tank(chance, corners) : container(HIGH, ["#aeab9b", "#625f53"], "#a35a3a"),
  ],
  wall: {
    top: "#1b1c1c",
    art: () => [filled(times(4, (n) => oblong(n * 10 - 15, 0, 3, 34)).join(""), "#ffffff08")],
    face: "#7d7a6b",
    rim: "#b3af9c",
    trim: { stroke: "#4b493f", "stroke-width": 7, "stroke-dasharray": "0 4.4 1.2 4.4" },
    roughness: 0,
  },
};
