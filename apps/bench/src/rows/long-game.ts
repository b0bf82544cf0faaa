import { type Command, createRng, extendRuleset, Move, startGame } from "@delvekit/core";
import { rogue } from "@delvekit/game-rogue";
import { directions } from "@delvekit/grid";
import { brief, cpuMicroseconds, type Figure, type Row, under } from "../measure";

const TURNS = 10_000;
const MOST = 12;
/** Turns on each level for a hero who moves on; about what food allows in a real game. */
const STAY = 1000;

/** No hit points save a hero whom an ice monster keeps frozen. */
const undying = extendRuleset(rogue.ruleset, {
  content: { heroes: { rogue: { hp: 1e6, food: 1e9 } }, monsters: { "ice-monster": { traits: ["chases"] } } },
});

/** Processor time for a hero who neither dies nor starves to walk at random, and the monsters that took part. */
function walk(turns: number, stay: number): { spent: number; monsters: number } {
  const start = cpuMicroseconds();
  const game = startGame(undying, { seed: 1, options: { wizard: true } });
  const rng = createRng("walk");
  const { world } = game;
  let [monsters, arrived] = [0, 0];
  while (world.turn < turns) {
    if (game.ending) throw new Error(`the game ended at turn ${world.turn}`);
    monsters += world.actors().length;
    if (game.awaiting !== "action") game.step(rng.pick(game.inputs()));
    else if (world.turn - arrived < stay) game.step(Move({ direction: rng.pick(directions(4)) }));
    else {
      game.step({ do: "wish", for: world.level.depth > 1 ? "up" : "down" } as Command);
      arrived = world.turn;
    }
  }
  return { spent: cpuMicroseconds() - start, monsters };
}

function growth(stay: number): Figure {
  walk(TURNS, stay);
  const [short, long] = [walk(TURNS, stay), walk(10 * TURNS, stay)];
  return under(MOST, long.spent / short.spent, "x", `${brief(long.monsters / short.monsters)}x the monsters' turns`);
}

/** How the time of a game of Rogue grows with its length. */
export function rows(): Row[] {
  return [
    { name: "Rogue ten times as long, from level to level", target: 1, measure: () => growth(STAY) },
    { name: "Rogue ten times as long, all on one level", target: 1, measure: () => growth(Infinity) },
  ];
}
