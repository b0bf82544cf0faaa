import { type Command, HARMFUL, Move } from "@delvekit/core";
import { burst, cellAt, type Direction, directions, distance, neighbours, type Point, step } from "@delvekit/grid";
import type { Sighting } from "./chart";
import { firstOf, type Tactic } from "./define";
import type { Walker } from "./legs";
import type { Senses } from "./senses";

/** A detour never uses a cell that was entered this often, so a danger that stays put is faced in the end. */
const WELL_TRODDEN = 12;

/** How far a way out of danger is looked for. */
const SHELTER_REACH = 6;

/** How near a crowd counts, how far a corridor may be, and for how many turns it holds off a fight. */
const CHOKE = { near: 7, reach: 6, patience: 12 };

/** Two foes that take turns to come nearer and back off would otherwise be waited for for ever. */
const LONGEST_AMBUSH = 10;

function stepOf(chosen: ReturnType<Tactic>): Direction | undefined {
  return chosen && "do" in chosen && chosen.do === "move" ? (chosen as { direction?: Direction }).direction : undefined;
}

/** Gives `command`, such as a wait, while a monster that is closing in is `within` some cells (2), to get the first blow. */
export function ambush(command: Command, within = 2): Tactic {
  let [before, asked, waited]: [readonly Sighting[], number, number] = [[], 0, 0];
  return ({ foes, position, step: now }, { ways }) => {
    const gap = ({ at }: Sighting): number => distance(at, position, ways);
    const closing = (foe: Sighting): boolean => before.some((old) => old.entity === foe.entity && gap(old) > gap(foe));
    const isDue = asked === now - 1 && foes.some((foe) => gap(foe) > 1 && gap(foe) <= within && closing(foe));
    [before, asked, waited] = [foes, now, isDue ? waited + 1 : 0];
    return isDue && waited <= LONGEST_AMBUSH ? command : undefined;
  };
}

/** Follows a tactic, but passes where its step would end beside a monster. */
export function retreat(tactic: Tactic): Tactic {
  return (senses, legs) => {
    const chosen = tactic(senses, legs);
    const direction = stepOf(chosen);
    const cell = direction && step(senses.position, direction);
    return cell && senses.foes.some(({ at }) => distance(at, cell, legs.ways) <= 1) ? undefined : chosen;
  };
}

/** Takes any free step. It passes a turn in a game that has no command to wait. */
export function wander(): Tactic {
  return ({ rng }, legs) => {
    const free = directions(legs.ways).filter((direction) => legs.canStep(direction));
    return free.length > 0 ? Move({ direction: rng.pick(free) }) : undefined;
  };
}

/**
 * Follows a tactic through what is solid or shunned, for when there is no way around. `clear` gives the command that
 * removes the next such thing, or passes; without it, the bot steps at the thing.
 */
export function barge(tactic: Tactic, clear?: (thing: Sighting, direction: Direction) => Command | undefined): Tactic {
  return (senses, legs) => {
    const chosen = (legs as Walker).barge(() => tactic(senses, legs));
    const direction = stepOf(chosen);
    const thing = direction && (legs as Walker).obstacleAt(step(senses.position, direction));
    return thing && clear ? clear(thing, direction) : chosen;
  };
}

/**
 * Follows the first of some tactics that does not pass, but where its step would end in `danger` (above 0), takes the safest free step instead, and among
 * equals the one that strays least.
 */
export function warily(danger: (cell: Point, senses: Senses) => number, ...tactics: Tactic[]): Tactic {
  const tactic = firstOf(tactics);
  return (senses, legs) => {
    const chosen = tactic(senses, legs);
    const meant = stepOf(chosen);
    if (!meant) return chosen;
    const { position, chart } = senses;
    const ahead = step(position, meant);
    let [best, least] = [meant, danger(ahead, senses)];
    if (least <= 0) return chosen;
    const stray = (direction: Direction): number => distance(step(position, direction), ahead, 4);
    for (const direction of directions(legs.ways).toSorted((a, b) => stray(a) - stray(b))) {
      const cell = step(position, direction);
      if (chart.visitsTo(cell) >= WELL_TRODDEN || !legs.canStep(direction)) continue;
      const risk = danger(cell, senses);
      if (risk < least) [best, least] = [direction, risk];
    }
    return Move({ direction: best });
  };
}

/** Steps toward the nearest safe cell while it stands in a danger that a `wary` bot knows of. */
export function shelter(): Tactic {
  return ({ chart: { costs, open }, position }, legs) => {
    if (!costs || cellAt(costs, position) <= HARMFUL) return undefined;
    const near = burst(open, position, SHELTER_REACH).filter(
      (cell) => cellAt(open, cell) && cellAt(costs, cell) <= HARMFUL,
    );
    return legs.nearest(near.filter((cell) => !(legs as Walker).obstacleAt(cell)))?.move;
  };
}

/**
 * With two or more foes near and none yet beside it, it makes for a corridor close by, where they must come one at a
 * time, and gives `command` there for some turns.
 */
export function chokepoint(command: Command): Tactic {
  let [waited, lastMet] = [0, 0];
  return ({ foes, position, turn, chart: { open } }, legs) => {
    const gapTo = (cell: Point): number => Math.min(...foes.map(({ at }) => distance(at, cell, legs.ways)));
    // A foe that only drops out of sight is the same fight, or the bot would step to and fro for ever.
    if (turn - lastMet > CHOKE.patience || gapTo(position) <= 1) waited = 0;
    if (foes.length > 0) lastMet = turn;
    const near = foes.filter(({ at }) => distance(at, position) <= CHOKE.near);
    if (near.length === 0 || gapTo(position) <= 1 || waited >= CHOKE.patience) return undefined;
    const isNarrow = (cell: Point): boolean =>
      cellAt(open, cell) === 1 && neighbours(cell).filter((next) => cellAt(open, next)).length <= 3;
    if (near.length < 2 && waited === 0) return undefined;
    waited++;
    if (isNarrow(position)) return command;
    const cells = burst(open, position, CHOKE.reach).filter(
      (cell) => isNarrow(cell) && distance(cell, position, legs.ways) < gapTo(cell),
    );
    return legs.nearest(cells, CHOKE.reach)?.move;
  };
}
