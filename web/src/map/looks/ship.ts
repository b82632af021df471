/** Riveted deck plates, dark bulkheads with strip lights, and cargo. */
import type { Art, Look } from "./look";
import { at, blot, chips, filled, inset, lined, oblong, oval, scaled, times } from "./marks";
import { container, crate, drum, HIGH, LOW, MIDDLE, terminal } from "./props";

const floor: Art = (chance, corners) => {
  const rivets = scaled(corners, 0.78).map(({ x, y }) => oval(x, y, 0.9));
  const slots = times(5, (n) => oblong(0, (n - 2) * 4, 20, 1.8));
  const tread = times(
    9,
    (n) =>
      `${at((n % 3) * 8 - 9.5, Math.floor(n / 3) * 8 - (n % 2 ? 9.5 : 6.5))}l3 ${n % 2 ? 3 : -3}`,
  );
  const scuffs = times(2, () => `${at(chance.about(9), chance.about(11))}l6 -2.5`);
  return [
    {
      d: inset(corners, 0.94),
      fill: chance.pick("#253242", "#273546", "#232f3e", "#29384a"),
      stroke: "#ffffff0d",
    },
    filled(rivets.join(""), "#ffffff21"),
    chance.oneIn(14)
      ? filled(slots.join(""), "#0000004d")
      : chance.oneIn(4)
        ? lined(tread.join(""), "#ffffff12", 1.4)
        : lined(scuffs.join(""), chance.pick("#ffffff0a", "#00000017"), 0.8),
  ];
};

const wreckage: Art = (chance, corners) => {
  const cable = () => {
    const [from, bend, to] = times(3, () => Math.round(chance.about(10)));
    return `M-16 ${from}C-5 ${bend! - 12} 4 ${bend! + 12} 16 ${to}`;
  };
  return [
    filled(inset(corners, 1), "#0a0f1680"),
    filled(blot(chance, 0, 0, 17), "#05080c80"),
    lined(cable(), "#8a5a44", 1.6),
    lined(cable(), "#47708a", 1.6),
    filled(chips(chance, 4, 6, 11), "#566577"),
    filled(chips(chance, 5, 2.8), "#7b8a9b"),
  ];
};

export const SHIP: Look = {
  name: "Ship",
  ground: "#18222e",
  floor,
  seam: "#111923",
  difficult: wreckage,
  cover: [
    (chance) =>
      chance.oneIn(3)
        ? [-6, 6].flatMap((x) => drum(x, -1, 6.5, 5, ["#52706f", "#2f4545"]))
        : crate(LOW, chance.pick(["#4f6b6a", "#2d4242"], ["#5b6650", "#363e2f"])),
    (chance) =>
      chance.oneIn(3)
        ? terminal(chance, MIDDLE, ["#637a90", "#364656"], "#6fd6e8")
        : crate(MIDDLE, chance.pick(["#5f8583", "#344e4e"], ["#6a7f92", "#394857"])),
    (chance) =>
      container(HIGH, chance.pick(["#8fa3b3", "#4b5b69"], ["#86a5a3", "#455e5e"]), "#a8623f"),
  ],
  wall: {
    top: "#0f1620",
    art: (chance, corners) => [
      lined(inset(corners, 0.7), "#6f93b81c"),
      filled(
        chance.oneIn(3) ? times(3, (n) => oblong(n * 5 - 5, -2, 2, 11)).join("") : "",
        "#6f93b826",
      ),
    ],
    face: "#3a4d63",
    rim: "#6f93b8",
    trim: { stroke: "#8cc6dc", "stroke-width": 1.5, "stroke-dasharray": "0 7.5 8 9 8 7.5" },
    roughness: 0,
  },
};
