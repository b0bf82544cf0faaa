import {
  type Component,
  type Game,
  imagineGame,
  type LevelMap,
  type Region,
  type Slice,
  type TerrainRow,
} from "@delvekit/core";
import { pointAt } from "@delvekit/grid";
import type { Chart } from "./chart";
import type { Senses } from "./senses";

function isCharted(chart: Chart, { x, y, width, height }: Region): boolean {
  for (let i = 0; i < width * height; i++)
    if (!chart.groundAt({ x: x + (i % width), y: y + Math.floor(i / width) })) return false;
  return true;
}

/** The level as the chart has it. What is not known is solid, and a room is one only when all of it is known. */
function chartedMap({ ruleset, world }: Game, chart: Chart): LevelMap {
  const terrains = [...ruleset.kinds.values()].filter(({ category }) => category === "terrain");
  const plain = terrains.find(({ row }) => (row as TerrainRow).solid && !("opensTo" in row || "looksLike" in row));
  const palette = (plain ? [plain] : terrains.slice(0, 1)).map(({ id }) => id);
  const { width, height } = chart;
  const tiles = new Uint8Array(width * height).map((_, i) => {
    const id = chart.groundAt(pointAt(chart, i))?.id;
    return id === undefined ? 0 : (palette.indexOf(id) + 1 || palette.push(id)) - 1;
  });
  return { width, height, tiles, palette, regions: world.level.regions.filter((room) => isCharted(chart, room)) };
}

/** A game made of what some senses tell, with chance from the bot's own stream. */
export function imagine(game: Game, senses: Senses, shown: readonly (Slice | Component)[]): Game {
  const { rng, chart, seen } = senses;
  const things = [...chart.things(), ...seen, ...senses.pack()];
  return imagineGame(game, { seed: rng.range(0, 2 ** 31 - 1), map: chartedMap(game, chart), things, shown });
}
