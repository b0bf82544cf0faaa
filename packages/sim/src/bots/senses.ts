import {
  Bearing,
  type Component,
  copyPlain,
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
import { imagine } from "./imagine";
import { knownStat, knownTrait } from "./self";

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
  /** How many inputs the bot has given. */
  readonly step: number;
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
  /** The hostile monsters among them. */
  readonly foes: readonly Sighting[];
  /** One for each level. A game that keeps its levels gives the old one back on a return. */
  readonly chart: Chart;
  /** The events of the last step of which the player perceived some part. Roles that were not perceived are null. */
  events(): readonly GameEvent[];
  inputs(): Input[];
  glimpse(cell: Point): Glimpse;
  pack(): readonly Belonging[];
  /** The share of gear that is not identified is left out, here and in `has`. */
  stat(stat: Stat): number;
  /** Whether the player has a trait or status. */
  has(trait: Trait): boolean;
  /** A copy of one of the player's own components, such as the purse. Unless it is `shown`, only its `known` part. */
  own<T>(component: Component<T>): T | undefined;
  /** A copy of a component that is listed as `shown`, of a thing that is in sight or in the pack. */
  read<T>(thing: Entity, component: Component<T>): T | undefined;
  /** A copy of one of the slices that the bot's definition lists as `shown`. */
  shown<T>(slice: Slice<T>): T;
  /**
   * A fork in which to try moves. It holds only what these senses tell, and has fresh chance each time. There is none
   * while a question is open.
   */
  imagine(): Game;
}

export function eventsAsSeen(events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap(({ type, data, seen }) => {
    const roles = Object.keys(seen);
    if (roles.length > 0 && roles.every((role) => seen[role] === null)) return [];
    const told = copyPlain(data) as Record<string, unknown>;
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

/** What a bot's driver adds to the game's own state. */
interface Moment extends Pick<Senses, "rng" | "step" | "chart" | "seen"> {
  readonly events: readonly GameEvent[];
  readonly shown: readonly (Slice<unknown> | Component)[];
}

/** The senses of one moment. The game stays in closures, out of a bot's reach. */
export function sense(game: Game, { rng, step, chart, seen, events, shown }: Moment): Senses {
  const { world } = game;
  const me = world.player;
  const health = world.get(me, Health);
  let heard: GameEvent[] | undefined;
  let pack: Belonging[] | undefined;
  const senses: Senses = {
    ruleset: game.ruleset,
    rng,
    step,
    turn: world.turn,
    depth: world.level.depth,
    me,
    looks: world.kindOf(me),
    position: { ...world.positionOf(me) },
    hp: health?.hp ?? 0,
    maxHp: health?.max ?? null,
    prompt: game.prompt,
    seen,
    foes: seen.filter(({ looks, stance }) => looks.category === "monster" && !stance),
    chart,
    events: () => {
      heard ??= eventsAsSeen(events);
      return heard;
    },
    inputs: () => game.inputs(),
    glimpse: (cell) => glimpse(world, cell),
    pack: () => {
      pack ??= belongingsOf(game);
      return pack;
    },
    stat: (stat) => knownStat(world, stat),
    has: (trait) => knownTrait(world, trait),
    own: (component) => {
      const value = copyPlain(world.get(me, component));
      return value === undefined || !component.known || shown.includes(component) ? value : component.known(value);
    },
    read: (thing, component) => {
      if (!shown.includes(component))
        throw new DelvekitError(`a bot cannot read "${component.name}": if players see it, list it under "shown"`);
      const isIt = ({ entity }: Sighting | Belonging): boolean => entity === thing;
      return senses.pack().some(isIt) || seen.some(isIt) ? copyPlain(world.get(thing, component)) : undefined;
    },
    shown: (slice) => {
      if (shown.includes(slice)) return copyPlain(world.slice(slice));
      throw new DelvekitError(`a bot cannot read the slice "${slice.name}": if players see it, list it under "shown"`);
    },
    imagine: () => imagine(game, senses, shown),
  };
  return senses;
}
