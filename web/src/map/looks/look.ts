import type { Point } from "../cells/places";
import type { Chance } from "./chance";

/** The attributes of one SVG path. */
export interface Mark {
  d: string;
  fill: string;
  stroke?: string;
  "stroke-width"?: number;
  opacity?: number;
}

/** What is drawn on one cell, about its middle, given its corners. A cell is 40 across. */
export type Art = (chance: Chance, corners: Point[]) => Mark[];

/** How a painted map is drawn. Floors stay dark and dull, so that tokens and marks stand out. */
export interface Look {
  name: string;
  /** Under the floor's art, which may stray over the next cell. */
  ground: string;
  floor: Art;
  /** The lines between cells. */
  seam: string;
  difficult: Art;
  /** From the least to the most. Each is larger, taller and brighter than the one before. */
  cover: [Art, Art, Art];
  wall: {
    top: string;
    art: Art;
    /** The side that looks towards the foot of the map. */
    face: string;
    rim: string;
    /** A line along the face. */
    trim: { stroke: string; "stroke-width": number; "stroke-dasharray"?: string };
    /** How far its edges bulge. */
    roughness: number;
  };
}
