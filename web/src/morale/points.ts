import { words } from "../actions/command-lines";

/** A breaking point, as a form holds it. With no `percent` and no `leader`, it is never reached. */
export interface Point {
  percent: number | null;
  leader: string | null;
  then: "flee" | "surrender";
}

export const USUAL: Point = { percent: 50, leader: null, then: "flee" };

/** The line that sets it or, with none, takes it away. */
export function lineFor(who: string, ofTeam: boolean, point?: Point) {
  const head = `gm: ${ofTeam ? "team-morale" : "morale"} ${who}`;
  if (!point) return `${head} off`;
  return words(
    head,
    point.percent ? `${ofTeam ? "down" : "health"}=${point.percent}` : "",
    ofTeam && point.leader ? `leader=${point.leader}` : "",
    `then=${point.then}`,
  );
}
