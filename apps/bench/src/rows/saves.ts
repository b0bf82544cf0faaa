import { createRng, type Game, restoreGame, startGame } from "@delvekit/core";
import { cc3k } from "@delvekit/game-cc3k";
import { loadGame, saveGame } from "@delvekit/save";
import { type Figure, type Row, race, under } from "../measure";

const TURNS = 150;

/** The first game on the third floor that survives some turns of random play. */
function midGame(): Game {
  for (let seed = 0; seed < 100; seed++) {
    const game = startGame(cc3k.ruleset, { seed, depth: 3 });
    const rng = createRng(seed, "player");
    for (let step = 0; step < 10 * TURNS && !game.ending; step++) {
      if (game.world.turn > TURNS) return game;
      game.step(rng.pick(game.inputs()));
    }
  }
  throw new Error(`no game lasted ${TURNS} turns`);
}

/** Races a round trip against `JSON.stringify` and `JSON.parse` of the same state. */
function roundTrip(trip: (game: Game) => Game): Figure {
  const game = midGame();
  if (trip(game).hash() !== game.hash()) throw new Error("the round trip changed the game");
  // Typed arrays become lists first, since JSON is far slower to write them as they are.
  const asList = (_key: string, data: unknown): unknown =>
    ArrayBuffer.isView(data) ? [...(data as Uint8Array)] : data;
  const plain: unknown = JSON.parse(JSON.stringify(game.snapshot(), asList));
  const { ratio, detail } = race(
    () => Object.keys(JSON.parse(JSON.stringify(plain))).length,
    () => trip(game).world.turn,
    1,
  );
  return under(5, ratio, "x", detail);
}

/** Saving and loading in the middle of a game of CC3K. */
export function rows(): Row[] {
  return [
    {
      name: "CC3K snapshot and restore vs JSON",
      target: 1,
      measure: () => roundTrip((game) => restoreGame(cc3k.ruleset, game.snapshot())),
    },
    {
      name: "CC3K text save and load vs JSON",
      target: 1,
      measure: () => roundTrip((game) => loadGame(cc3k.ruleset, saveGame(game))),
    },
    {
      name: "CC3K save size",
      target: 1,
      measure: () => under(20, Buffer.byteLength(saveGame(midGame())) / 1000, " kB"),
    },
  ];
}
