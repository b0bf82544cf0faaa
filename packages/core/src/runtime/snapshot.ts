import { Rng, type RngState } from "../chance/rng";
import type { Activity, Command } from "../declare/actions";
import type { Kind } from "../declare/content";
import type { Entity } from "../declare/schemas";
import type { Component } from "../declare/tokens";
import { copyPlain } from "../plain";
import type { Mod } from "../ruleset";
import type { Ending, Level } from "../world";
import { Board } from "./board";
import type { Compiled } from "./compile";
import { type KeptLevel, type Places, placesOf } from "./levels";
import { type Entry, Runtime } from "./runtime";

/** The whole state of a game at one moment, as a tree of JSON values and typed arrays. Content is named by id. */
export interface Snapshot {
  /** The ruleset's id and version. */
  game: string;
  version: number;
  mod: Mod | null;
  seed: string;
  options: Record<string, unknown>;
  turn: number;
  turnEnded: boolean;
  /** The actions of a tick that a prompt has suspended. */
  tick: Command[];
  /** How many prompts have been answered or cancelled. */
  answered: number;
  ending: Ending | null;
  player: Entity;
  nextId: Entity;
  /** In order of id. `parts` holds the entity's components by name. */
  entities: { id: Entity; kind: string; parts?: Record<string, unknown> }[];
  level: Level;
  places: Places;
  deepest: number;
  /** Times that each level has been built, by its `levelKey`. */
  visits: Record<string, number>;
  kept: KeptLevel[];
  slices: Record<string, unknown>;
  streams: Record<string, RngState>;
  /** A stack: the last entry runs next. */
  agenda: { type: "task" | "question"; name: string; args?: unknown }[];
  activity: { name: string; progress?: unknown } | null;
}

/** The state in a snapshot's shape, still sharing its data with the game. */
export function describe(world: Runtime): Snapshot {
  const { ruleset, doing } = world;
  const entities: Snapshot["entities"] = [];
  for (const body of world.bodies.values()) {
    let parts: Record<string, unknown> | undefined;
    for (let column = 0; column < body.parts.length; column++) {
      if (body.parts[column] === undefined) continue;
      parts ??= {};
      parts[(ruleset.components[column] as Component).name] = body.parts[column];
    }
    entities.push({ id: body.id, kind: body.kind.key, parts });
  }
  return {
    game: ruleset.id,
    version: ruleset.version,
    mod: ruleset.mod,
    seed: world.seed,
    options: world.options,
    turn: world.turn,
    turnEnded: world.turnEnded,
    tick: world.tick,
    answered: world.answered,
    ending: world.ending,
    player: world.player,
    nextId: world.nextId,
    entities,
    level: world.level,
    places: placesOf(world),
    deepest: world.deepest,
    visits: world.visits,
    kept: world.kept,
    slices: Object.fromEntries(ruleset.slices.map(({ name, slot }) => [name, world.slices[slot]])),
    streams: Object.fromEntries([...world.streams].map(([name, stream]) => [name, stream.save()])),
    agenda: world.agenda.map(({ token, args }) => ({ type: token.type, name: token.name, args })),
    activity: doing && { name: doing.token.name, progress: doing.progress },
  };
}

/** Builds a game around a sound snapshot, which it takes over. */
export function rebuild(ruleset: Compiled, snapshot: Snapshot): Runtime {
  const world = new Runtime(ruleset, snapshot.seed, snapshot.options);
  const { turn, turnEnded, tick, answered, ending, player, nextId, deepest, visits, kept, activity } = snapshot;
  Object.assign(world, { turn, turnEnded, tick, answered, ending, player, nextId, deepest, visits, kept });
  world.board = new Board(snapshot.level, ruleset);
  for (const { id, kind, parts } of snapshot.entities) {
    world.embody(id, ruleset.kinds.get(kind) as Kind);
    for (const name in parts) world.set(id, ruleset.tokens.get(`component ${name}`) as Component, parts[name]);
  }
  world.board.loading = true;
  for (const [entity, x, y] of snapshot.places) world.place(entity, { x, y });
  world.board.loading = false;
  for (const [name, state] of Object.entries(snapshot.streams)) world.streams.set(name, new Rng(state));
  world.rng = world.stream("rules");
  for (const slice of ruleset.slices) {
    world.setSlice(
      slice,
      Object.hasOwn(snapshot.slices, slice.name) ? snapshot.slices[slice.name] : slice.initial(world),
    );
  }
  world.agenda = snapshot.agenda.map(
    ({ type, name, args }) => ({ token: ruleset.tokens.get(`${type} ${name}`), args }) as Entry,
  );
  world.doing = activity && {
    token: ruleset.tokens.get(`activity ${activity.name}`) as Activity,
    progress: activity.progress,
  };
  return world;
}

export function takeSnapshot(world: Runtime): Snapshot {
  return copyPlain(describe(world));
}
