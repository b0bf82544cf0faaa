import {
  Bearing,
  type Component,
  DelvekitError,
  type Entity,
  type Game,
  type GameEvent,
  type Glimpse,
  glimpse,
  Health,
  Holding,
  type Input,
  type Kind,
  type Prompt,
  type Rng,
  type Ruleset,
  type Slice,
  type Stat,
  type Trait,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import type { Chart, Sighting } from "./chart";

/** Something that the player carries or wears, as it looks. */
export interface Belonging {
  readonly entity: Entity;
  readonly looks: Kind;
  readonly equipped: boolean;
}

/** All that a bot is told: what a player could perceive or remember. It leads to nothing else. */
export interface Senses {
  /** The rules and content, which any player can read. */
  readonly ruleset: Ruleset;
  /** The bot's own stream of chance. */
  readonly rng: Rng;
  readonly turn: number;
  readonly depth: number;
  readonly me: Entity;
  /** The player's own kind. */
  readonly looks: Kind;
  readonly position: Point;
  readonly hp: number;
  readonly maxHp: number | null;
  readonly prompt: Prompt | undefined;
  /** The things perceived in the cells in sight, but for the player. */
  readonly seen: readonly Sighting[];
  /** The monsters among them. */
  readonly foes: readonly Sighting[];
  /** One for each level. A game that keeps its levels gives the old one back on a return. */
  readonly chart: Chart;
  /** The events of the last step of which the player perceived some part. Roles that were not perceived are null. */
  events(): GameEvent[];
  inputs(): Input[];
  glimpse(cell: Point): Glimpse;
  pack(): Belonging[];
  stat(stat: Stat): number;
  /** Whether the player has a trait or status. */
  has(trait: Trait): boolean;
  /** A copy of one of the player's own components, such as the purse. */
  own<T>(component: Component<T>): T | undefined;
  /** A copy of one of the slices that the bot's definition lists as `shown`. */
  shown<T>(slice: Slice<T>): T;
}

export function eventsAsSeen(events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap(({ type, data, seen }) => {
    const roles = Object.keys(seen);
    if (roles.length > 0 && roles.every((role) => seen[role] === null)) return [];
    const told = structuredClone(data) as Record<string, unknown>;
    for (const role of roles) {
      if (seen[role] !== null || told[role] === null) continue;
      told[role] = null;
      // A cause would name the unseen one's kind.
      if ("cause" in told) told.cause = null;
    }
    return { type, data: told, seen };
  });
}

export function belongingsOf({ world }: Game): Belonging[] {
  const worn = world.get(world.player, Bearing) ?? [];
  return [...new Set([...(world.get(world.player, Holding) ?? []), ...worn])].map((entity) => ({
    entity,
    looks: world.appearanceOf(entity),
    equipped: worn.includes(entity),
  }));
}

function copyOf<T>(data: T): T {
  return typeof data === "object" ? structuredClone(data) : data;
}

/** The senses of one moment. The game stays in closures, out of a bot's reach. */
export function sense(
  game: Game,
  rng: Rng,
  chart: Chart,
  seen: Sighting[],
  events: readonly GameEvent[],
  shown: readonly Slice<unknown>[],
): Senses {
  const { world } = game;
  const me = world.player;
  const health = world.get(me, Health);
  return {
    ruleset: game.ruleset,
    rng,
    turn: world.turn,
    depth: world.level.depth,
    me,
    looks: world.kindOf(me),
    position: { ...world.positionOf(me) },
    hp: health?.hp ?? 0,
    maxHp: health?.max ?? null,
    prompt: game.prompt,
    seen,
    foes: seen.filter(({ looks }) => looks.category === "monster"),
    chart,
    events: () => eventsAsSeen(events),
    inputs: () => game.inputs(),
    glimpse: (cell) => glimpse(world, cell),
    pack: () => belongingsOf(game),
    stat: (stat) => world.stat(me, stat),
    has: (trait) => world.hasTrait(me, trait),
    own: (component) => copyOf(world.get(me, component)),
    shown: (slice) => {
      if (shown.includes(slice)) return copyOf(world.slice(slice));
      throw new DelvekitError(`a bot cannot read the slice "${slice.name}": if players see it, list it under "shown"`);
    },
  };
}
