import type { Rng } from "@delvekit/core";
import { LARGEST } from "../digging";
import { type Draft, type Generator, Tile } from "../dungeon";
import { type Given, type OptionFields, settle } from "../options";
import { GridDigger } from "./grid-digger";

/** The options of `gridRooms`. */
export const GRID_ROOMS = {
  columns: { type: "integer", min: 1, max: 128, about: "Plots across; by default it follows the width" },
  rows: { type: "integer", min: 1, max: 128, about: "Plots down; by default it follows the height" },
  gone: { type: "number", min: 0, max: 1, default: 0.34, about: "The greatest share of plots left without a room" },
  loops: { type: "number", min: 0, max: 4, default: 0.45, about: "The most tries at a further link, for each plot" },
  dark: { type: "number", min: 0, max: 1, default: 0, about: "The chance that a room is dark" },
  mazes: { type: "number", min: 0, max: 1, default: 0, about: "The chance that a dark room is a maze instead" },
  secretDoors: { type: "number", min: 0, max: 1, default: 0, about: "The chance that a door is secret" },
  secretCorridors: { type: "number", min: 0, max: 1, default: 0, about: "The chance that a corridor tile is secret" },
  openEdge: { type: "boolean", default: false, about: "Lets mazes reach the left edge, so that it is not walled in" },
} as const satisfies OptionFields;

/** The least side of a plot. */
const PLOT = 6;

/** Times that a level starts again for a maze with no way out, before one is dug. */
const RESTARTS = 3;

/** One room to each plot of a grid, some gone, dark or mazes, with doors and corridors between neighbouring plots. */
export function gridRooms(options: Given<typeof GRID_ROOMS> = {}): Generator {
  const settled = settle("grid-rooms", GRID_ROOMS, options);
  const { gone, loops, dark, mazes, secretDoors, secretCorridors, openEdge } = settled;
  return {
    id: "grid-rooms",
    smallest: { width: PLOT * (settled.columns ?? 1) + 1, height: Math.max(PLOT + 1, PLOT * (settled.rows ?? 1)) },
    largest: LARGEST,
    finished: true,
    carve(draft: Draft, rng: Rng): void {
      const columns = settled.columns ?? plotsIn(draft.width - 1, 26);
      const rows = settled.rows ?? plotsIn(draft.height, 8);
      const plan = { columns, rows, gone, loops, dark, mazes, secretDoors, secretCorridors, openEdge };
      for (let restarts = 0; !new GridDigger(draft, rng, plan).dig(restarts === RESTARTS); restarts++) {
        draft.tiles.fill(Tile.rock);
        Object.assign(draft, { rooms: [], doors: [], junctions: [] });
      }
    },
  };
}

/** Three plots where they fit, and more once each would be `roomy` tiles long. */
function plotsIn(length: number, roomy: number): number {
  return Math.max(Math.min(3, Math.floor(length / PLOT)), Math.floor(length / roomy));
}
