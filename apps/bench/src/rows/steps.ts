import { directions, indexOf, offset, type Point } from "@delvekit/grid";
import type { Game } from "boardgame.io";
import { Client } from "boardgame.io/client";
import { MEADOW, play, playerWay, STEPS_TO_REST, startMeadow } from "../meadow";
import { type Figure, fairRace, type Row } from "../measure";

interface State {
  /** 1 for a fence, 2 for a walker. */
  cells: number[];
  walkers: { x: number; y: number; left: number; traits: string[] }[];
  events: { type: string; actor: number; x: number; y: number }[];
}

const TURNS = 200;

function walk(state: State, actor: number, by: Point): void {
  const walker = state.walkers[actor] as State["walkers"][number];
  const to = { x: walker.x + by.x, y: walker.y + by.y };
  const free = state.cells[indexOf(MEADOW, to)] === 0;
  state.events.push({ type: free ? "moved" : "bumped", actor, ...to });
  if (!free) return;
  state.cells[indexOf(MEADOW, walker)] = 0;
  state.cells[indexOf(MEADOW, to)] = 2;
  Object.assign(walker, to);
  if (!walker.traits.includes("tires") || --walker.left > 0) return;
  walker.left = STEPS_TO_REST;
  state.events.push({ type: "rested", actor, ...to });
}

/** The meadow for boardgame.io, from the same start, with its undo history off. */
function peerGame(): Game<State> {
  const { world } = startMeadow(MEADOW);
  const walkers = world
    .things()
    .map((thing) => ({ ...world.positionOf(thing), left: STEPS_TO_REST, traits: ["tires"] }));
  const cells = Array.from(world.walkable.cells, (open) => 1 - open);
  for (const walker of walkers) cells[indexOf(MEADOW, walker)] = 2;
  const ways = directions().map(offset);
  return {
    seed: "bench",
    disableUndo: true,
    setup: () => ({ cells, walkers, events: [] }),
    moves: {
      step({ G, random }, by: Point): void {
        G.events = [];
        walk(G, 0, by);
        for (let actor = 1; actor < MEADOW.actors; actor++) walk(G, actor, ways[random.Die(8) - 1] as Point);
      },
    },
  };
}

/** Each batch is a new game, since a client's log slows it down as it grows. The tally is of events. */
function measure(): Figure {
  const start = startMeadow(MEADOW);
  const game = peerGame();
  const theirs = (): number => {
    const client = Client({ game, numPlayers: 1, debug: false });
    let events = 0;
    for (let turn = 1; turn <= TURNS; turn++) {
      client.moves.step?.(offset(playerWay(turn)));
      events += (client.store.getState().G as State).events.length;
    }
    return events;
  };
  return fairRace(() => play(start.fork(), TURNS), theirs, TURNS, 0.05);
}

/** Turns of one small game against boardgame.io in production mode. */
export function rows(): Row[] {
  return [{ name: "game steps vs boardgame.io", target: 30, measure }];
}
