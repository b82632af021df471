import type { Card, MapView } from "../api/types";
import { words, type Action } from "../actions/command-lines";

export const START_FIGHT = "gm: start-combat";
export const END_FIGHT = "gm: end-combat";

// The GM's commands that need a square. They are aimed on the map like any other action.

export const moveAction = (id: string, name: string): Action => ({
  head: `gm: move ${id}`,
  label: `Move ${name}`,
  takes: "square",
  blanks: [],
});

export const partyMoveAction: Action = {
  head: "gm: move-party",
  label: "Move the party",
  help: "Everyone walks there, and all stop if an enemy comes into view.",
  takes: "square",
  blanks: [],
};

export const doorAction = (map: MapView): Action => ({
  head: "gm: door",
  label: "Open or shut a door",
  takes: "square",
  targets: map.door_squares,
  blanks: [],
});

export const addAction = (
  { id, name }: Card,
  team: string,
  hidden: boolean,
  onMap: boolean,
): Action => ({
  head: `gm: add ${id}`,
  tail: words(team && `team=${team}`, hidden ? "hidden" : ""),
  label: `Add ${name}`,
  takes: onMap ? "square" : "nothing",
  blanks: [],
});
