import type { Rng } from "@delvekit/core";
import type { Rect } from "@delvekit/grid";
import { countOpen, grown, LARGEST, odds } from "../digging";
import { type Draft, type Generator, Tile } from "../dungeon";
import { type Given, type OptionFields, type Settled, settle } from "../options";
import { rotMaze } from "../rot";
import { carveDepthFirst } from "./depth-first";

/** The options of `maze`. */
export const MAZE = {
  method: {
    type: "choice",
    choices: ["depth-first", "eller", "division"],
    default: "depth-first",
    about: "Long winding ways, short even ones, or nested boxes",
  },
  loops: { type: "number", min: 0, max: 1, default: 0, about: "The chance that a dead end is opened into a loop" },
} as const satisfies OptionFields;

/**
 * A maze whose cells are the tiles with odd x and odd y, so W x H cells take (2W + 1) x (2H + 1) tiles. An even side
 * leaves a double wall. Without loops there is exactly one way between any two tiles.
 */
export function maze(options: Given<typeof MAZE> = {}): Generator {
  const settled = settle("maze", MAZE, options);
  return {
    id: "maze",
    smallest: { width: 5, height: 5 },
    largest: LARGEST,
    finished: true,
    carve: (draft, rng) => carve(draft, rng, settled),
  };
}

function carve(draft: Draft, rng: Rng, { method, loops }: Settled<typeof MAZE>): void {
  const area = { x: 1, y: 1, width: (draft.width - 3) | 1, height: (draft.height - 3) | 1 };
  const box = grown(area, 1);
  const dig = (index: number): void => {
    draft.tiles[index] = Tile.floor;
  };
  if (method === "depth-first") carveDepthFirst(draft, area, area, rng, dig);
  else rotMaze(method, box, rng, (x, y) => dig(y * draft.width + x));
  if (loops > 0) openDeadEnds(draft, area, rng, loops);
  draft.rooms.push({ kind: "maze", ...area, tiles: countOpen(draft, area), box });
}

function openDeadEnds({ width, tiles }: Draft, area: Rect, rng: Rng, chance: number): void {
  for (let y = 1; y <= area.height; y += 2) {
    for (let x = 1; x <= area.width; x += 2) {
      const index = y * width + x;
      const inner = [y > 1 && -width, x < area.width && 1, y < area.height && width, x > 1 && -1];
      const sides = inner.filter((side) => side !== false);
      const shut = sides.filter((side) => tiles[index + side] === Tile.rock);
      if (sides.length - shut.length === 1 && odds(rng, chance)) tiles[index + rng.pick(shut)] = Tile.floor;
    }
  }
}
