import { startGame } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { rogue } from "@delvekit/game-rogue";
import { Map as Maps, RNG } from "rot-js";
import { type Figure, type Row, race, sum } from "../measure";

/** Ours is all that taking the stairs does: the old level goes, and the new one is dug, filled and looked at. */
function rogueLevels(): Figure {
  const depths = Array.from({ length: 26 }, (_, i) => i + 1);
  const game = startGame(rogue.ruleset, { seed: "bench" });
  const ours = (): number =>
    sum(depths, (depth) => {
      arrange(game, (world) => world.enterLevel(depth));
      const { level } = game.world;
      if (level.depth !== depth || level.regions.length < 6 || game.world.things().length < 2)
        throw new Error(`depth ${depth} was not built and filled`);
      return level.regions.length;
    });
  const tiles = new Uint8Array(80 * 24);
  const store = (x: number, y: number, wall: number): void => {
    tiles[y * 80 + x] = wall;
  };
  const theirs = (): number => sum(depths, () => new Maps.Rogue(80, 24, {}).create(store)._width);
  // The peer logs its dead ends, which would cost it time and spoil the report.
  const { log } = console;
  console.log = (): void => {};
  try {
    RNG.setSeed(1000);
    // A whole game's code takes the compiler far longer than the usual warm-up.
    for (let i = 0; i < 400; i++) for (const work of [ours, theirs]) work();
    return race(ours, theirs, depths.length);
  } finally {
    console.log = log;
  }
}

/** A whole level of Rogue against the bare map of rot-js. */
export function rows(): Row[] {
  return [{ name: "populated Rogue level vs rot-js Rogue, the bare map", target: 2, measure: rogueLevels }];
}
