import {
  component,
  decides,
  defineRuleset,
  event,
  type Game,
  integer,
  kinds,
  Move,
  Moved,
  movement,
  on,
  type Ruleset,
  rounds,
  startGame,
  terrain,
  trait,
} from "@delvekit/core";
import { arena, generate, pickCell, toLevelMap } from "@delvekit/dungeon";
import { type Direction, directions, type Point, type Size } from "@delvekit/grid";
import * as v from "valibot";

/** The size of a meadow, and how many walk on it, the player included. */
export interface Meadow extends Size {
  readonly actors: number;
}

/** 2,000 cells and 21 actors. */
export const MEADOW: Meadow = { width: 80, height: 25, actors: 21 };

/** Each walker rests, which is an event, after this many steps. */
export const STEPS_TO_REST = 10;

const Steps = component("steps", v.object({ left: integer(0) }));
const Rested = event<{ actor: number }>("rested", ["actor"]);

/** The player's way on a turn: a fixed, uneven tour. */
export function playerWay(turn: number): Direction {
  return directions()[Math.imul(turn, 0x9e3779b1) >>> 29] as Direction;
}

/** A walled field in which everyone tries a random step each turn, and a trait counts the steps that succeed. */
export function meadow({ width, height, actors }: Meadow): Ruleset {
  const moves = directions().map((direction) => Move({ direction }));
  const wanders = trait("wanders", [decides((world) => world.rng.pick(moves))]);
  const tires = trait("tires", [
    on(Moved, "actor", (world, { actor }) => {
      const steps = world.need(actor, Steps);
      if (--steps.left > 0) return;
      steps.left = STEPS_TO_REST;
      world.emit(Rested, { actor });
    }),
  ]);
  const walkers = kinds("walkers", {
    category: "monster",
    rows: { hero: { glyph: "@", traits: ["tires"] }, sheep: { glyph: "s", traits: ["wanders", "tires"] } },
    spawned: (world, walker) => world.set(walker, Steps, { left: STEPS_TO_REST }),
  });
  return defineRuleset({
    id: "meadow",
    version: 1,
    clock: rounds(),
    content: [terrain({ rows: { grass: { glyph: "." }, fence: { glyph: "#", solid: true } } }), walkers],
    rules: [movement({ bumpCost: 1 }), Steps, Rested, wanders, tires],
    player: (world) => world.spawn(walkers, "hero"),
    levels: {
      build(world) {
        const level = generate(arena(), { rng: world.rng, width, height });
        world.setMap(toLevelMap(level, { wall: "fence", floor: "grass" }));
        world.place(world.player, pickCell(world) as Point);
        for (let i = 1; i < actors; i++) world.spawn(walkers, "sheep", pickCell(world));
      },
    },
  });
}

/** A new game on a meadow. */
export function startMeadow(size: Meadow): Game {
  return startGame(meadow(size), { seed: "bench" });
}

/** Plays some turns, and gives the number of events. */
export function play(game: Game, turns: number): number {
  let events = 0;
  for (let i = 0; i < turns; i++) events += game.step(Move({ direction: playerWay(game.world.turn) })).length;
  return events;
}
