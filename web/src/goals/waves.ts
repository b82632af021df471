import type { WaveView } from "../api/types";

export const when = ({ round }: WaveView) => (round ? `Round ${round}` : "When called");

export const names = ({ members }: WaveView) => members.map(({ name }) => name).join(", ");

export const arriveLine = (members: WaveView["members"]) =>
  `gm: arrive ${members.map(({ id }) => id).join()}`;
