import { type Command, type Entity, Move, Refused } from "@delvekit/core";
import { type Direction, directionTo, distance, type Point, ray, samePoint } from "@delvekit/grid";
import type { Chart, Sighting, Surveyor } from "./chart";
import { firstOf, type Tactic } from "./define";
import type { Walker } from "./legs";
import type { Belonging, Senses } from "./senses";

/** A test of something that a bot perceives. */
export type Wish<T = Sighting> = (thing: T, senses: Senses) => boolean;

/** Follows the first of some tactics that does not pass while a condition holds, and passes otherwise. */
export function when(condition: (senses: Senses) => boolean, ...tactics: Tactic[]): Tactic {
  const tactic = firstOf(tactics);
  return (senses, legs) => (condition(senses) ? tactic(senses, legs) : undefined);
}

/** For real time: does in one tick what each of these would. It passes if they all do. */
export function together(...tactics: Tactic[]): Tactic {
  return (senses, legs) => {
    const commands = tactics.flatMap((tactic) => tactic(senses, legs) ?? []);
    return commands.length > 0 ? commands : undefined;
  };
}

/** Where to walk, and what to do there. */
export interface GoToOptions {
  targets(senses: Senses): readonly Point[];
  /** The longest walk that is worth it. */
  readonly within?: number;
  /** Whether one step short of a target is near enough. */
  readonly beside?: boolean;
  arrive?(target: Point, senses: Senses): Command | undefined;
}

/** Walks to the nearest of some cells. It passes if none can be reached. */
export function goTo({ targets, within, beside = false, arrive }: GoToOptions): Tactic {
  // The rest of the last walk, from where the bot should now stand. It holds until it is blocked or the targets change.
  let [ahead, choices, charted]: [readonly Point[], number, Chart | undefined] = [[], 0, undefined];
  return (senses, legs) => {
    const cells = targets(senses);
    const [here, next, goal] = [ahead[0], ahead[1], ahead.at(-1) as Point];
    if (here && next && ahead.length > 2 && charted === senses.chart && choices === cells.length) {
      const direction = directionTo(here, next) as Direction;
      if (samePoint(here, senses.position) && cells.some((cell) => samePoint(cell, goal)) && legs.canStep(direction)) {
        ahead = ahead.slice(1);
        return Move({ direction });
      }
    }
    const route = legs.nearest((legs as Walker).unguarded(cells), within);
    [ahead, choices, charted] = [route?.path ?? [], cells.length, senses.chart];
    return route && (route.steps > (beside ? 1 : 0) ? route.move : arrive?.(route.target, senses));
  };
}

/** Walks to the nearest edge of what is known. It passes when all that can be reached has been seen. */
export function explore(): Tactic {
  return goTo({ targets: ({ chart }) => (chart as Surveyor).frontier() });
}

/** Whom to fight, and how. */
export interface FightOptions {
  /** Every monster unless given. */
  readonly wants?: Wish;
  /** A step toward the foe unless given. Undefined means that this foe cannot be attacked from here. */
  attack?(foe: Sighting, direction: Direction, senses: Senses): Command | undefined;
  /** How far an attack reaches. Without it, a foe must be one step away. */
  range?(senses: Senses): number;
  /** Whether a foe in range must also be in a straight, open line. */
  readonly inLine?: boolean;
  /** The longest walk to a foe that is out of reach; no limit unless given. */
  readonly chase?: number;
}

/** Attacks the nearest foe in reach, or else closes in on one. */
export function fight({ wants, attack, range, inLine = false, chase = Infinity }: FightOptions = {}): Tactic {
  return (senses, legs) => {
    const { position, chart } = senses;
    const gap = ({ at }: Sighting): number => distance(position, at, legs.ways);
    const foes = senses.foes.filter((foe) => wants?.(foe, senses) ?? true).sort((a, b) => gap(a) - gap(b));
    for (const foe of foes) {
      const direction = directionTo(position, foe.at);
      if (!direction || gap(foe) > (range?.(senses) ?? 1) || (!range && !legs.nearest([foe.at], 1))) continue;
      if (inLine) {
        const end = ray(chart.open, position, direction, gap(foe)).cells.at(-1);
        if (!end || !samePoint(end, foe.at)) continue;
      }
      const command = attack ? attack(foe, direction, senses) : Move({ direction });
      if (command) return command;
    }
    const cells = foes.map(({ at }) => at);
    const route = chase > 0 ? legs.nearest(cells, chase) : undefined;
    return route && route.steps > 1 ? route.move : undefined;
  };
}

/** Runs from the monsters that it `fears` (all, unless given) while one is `within` some cells (4). It passes if cornered. */
export function flee({ fears, within = 4 }: { fears?: Wish; within?: number } = {}): Tactic {
  return (senses, legs) => {
    const threats = senses.foes
      .filter((foe) => distance(senses.position, foe.at, legs.ways) <= within && (fears?.(foe, senses) ?? true))
      .map(({ at }) => at);
    return threats.length > 0 ? legs.away(threats) : undefined;
  };
}

/** What to fetch, and how. */
export interface CollectOptions extends Pick<GoToOptions, "within" | "beside"> {
  /** Every item and all gold unless given. */
  readonly wants?: Wish;
  /** The command that takes it, where stepping on it does not. `direction` is set when it lies `beside`. */
  take?(thing: Sighting, direction: Direction | undefined, senses: Senses): Command | undefined;
}

/** Fetches the nearest item or gold that it has seen. What it once fails to take, it leaves for good. */
export function collect({ wants, take, within, beside }: CollectOptions = {}): Tactic {
  const tried = new Set<number>();
  const wanted = (senses: Senses): Sighting[] =>
    senses.chart.things().filter((thing) => {
      const { category } = thing.looks;
      return (
        (category === "item" || category === "gold") && !tried.has(thing.entity) && (wants?.(thing, senses) ?? true)
      );
    });
  return goTo({
    within,
    beside,
    targets: (senses) => wanted(senses).map(({ at }) => at),
    arrive: (cell, senses) => {
      const thing = wanted(senses).find(({ at }) => at === cell) as Sighting;
      tried.add(thing.entity);
      return take?.(thing, directionTo(senses.position, cell), senses);
    },
  });
}

/** Gives the first command that `use` has for something in the pack. An item whose command is refused is not tried again. */
export function fromPack(use: (item: Belonging, senses: Senses) => Command | undefined): Tactic {
  const vain = new Set<Entity>();
  let last: { item: Entity; step: number } | undefined;
  return (senses) => {
    if (
      last?.step === senses.step - 1 &&
      senses.events().some(({ type, data }) => type === Refused.name && (data as { actor: Entity }).actor === senses.me)
    )
      vain.add(last.item);
    for (const item of senses.pack()) {
      const command = vain.has(item.entity) ? undefined : use(item, senses);
      if (!command) continue;
      last = { item: item.entity, step: senses.step };
      return command;
    }
    return undefined;
  };
}

/** When and how to recover. */
export interface HealOptions {
  /** The share of its hit points, from 0 to 1, under which it acts. */
  readonly below: number;
  /** The command that heals with something in the pack; undefined for anything that does not. */
  use?(item: Belonging, senses: Senses): Command | undefined;
  /** What it does when it has no cure and sees no monster, in a game where rest heals. */
  readonly rest?: Command;
}

/** Uses a cure or rests when hurt. Without a maximum, it measures against the most hit points that it has had. */
export function heal({ below, use, rest }: HealOptions): Tactic {
  const cure = use && fromPack(use);
  let most = 0;
  return (senses, legs) => {
    most = Math.max(most, senses.hp);
    if (senses.hp >= below * (senses.maxHp ?? most)) return undefined;
    return cure?.(senses, legs) ?? (senses.foes.length === 0 ? rest : undefined);
  };
}

function takeStairs(way: "down" | "up", command: Command): Tactic {
  const leadsOn = ({ looks: { category, row } }: Sighting): boolean =>
    category === "stairs" && [way, "both"].includes((row as { leads?: string }).leads ?? "down");
  return goTo({
    targets: ({ chart }) =>
      chart
        .things()
        .filter(leadsOn)
        .map(({ at }) => at),
    arrive: () => command,
  });
}

/** Walks to the nearest stairs that it has seen and that lead down, and gives `command` on them. */
export function descend(command: Command = { do: "descend" }): Tactic {
  return takeStairs("down", command);
}

/** Walks to the nearest stairs that it has seen and that lead up, and gives `command` on them. */
export function ascend(command: Command = { do: "ascend" }): Tactic {
  return takeStairs("up", command);
}
