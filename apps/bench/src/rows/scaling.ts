import { startGame } from "@delvekit/core";
import { MEADOW, type Meadow, meadow, play, startMeadow } from "../meadow";
import { brief, type Figure, liveBytes, type Row, race, under } from "../measure";

const BASE: Meadow = { width: 200, height: 100, actors: 200 };
const LARGER = { actors: { ...BASE, actors: 2000 }, tiles: { ...BASE, width: 500, height: 400 } };
const MOST = 12;

/** Starting a game and playing 100 turns, so that the cost of the map counts as well as that of the actors. */
function timeGrowth(larger: Meadow): Figure {
  const [small, large] = [meadow(BASE), meadow(larger)];
  const { ratio, detail } = race(
    () => play(startGame(small, { seed: 1 }), 100),
    () => play(startGame(large, { seed: 1 }), 100),
    1,
  );
  return under(MOST, ratio, "x", detail);
}

function bytesPerGame(size: Meadow): number {
  const ruleset = meadow(size);
  play(startGame(ruleset, { seed: "warm" }), 200);
  const before = liveBytes();
  const games = Array.from({ length: 20 }, (_, seed) => startGame(ruleset, { seed }));
  for (const game of games) play(game, 20);
  return (liveBytes() - before) / games.length;
}

function memoryGrowth(larger: Meadow): Figure {
  const [small, large] = [bytesPerGame(BASE), bytesPerGame(larger)];
  return under(MOST, large / small, "x", `${brief(small / 1000)} kB against ${brief(large / 1000)} kB`);
}

/** The live heap early in a game over that at its end. A leak of one byte a step would miss the target. */
function flatHeap(): Figure {
  const game = startMeadow(MEADOW);
  play(game, 50_000);
  const early = liveBytes();
  play(game, 1_000_000);
  const late = liveBytes();
  if (game.world.turn <= 1_050_000) throw new Error(`the game stopped at turn ${game.world.turn}`);
  return { ratio: early / late, detail: `${brief(early / 1e6)} MB, then ${brief(late / 1e6)} MB` };
}

/** How time and memory grow with the actors, the tiles and the length of a game. */
export function rows(): Row[] {
  return [
    ...Object.entries(LARGER).flatMap(([what, larger]) => [
      { name: `ten times the ${what}: time`, target: 1, measure: () => timeGrowth(larger) },
      { name: `ten times the ${what}: memory`, target: 1, measure: () => memoryGrowth(larger) },
    ]),
    { name: "flat heap over a million steps", target: 0.95, measure: flatHeap },
  ];
}
