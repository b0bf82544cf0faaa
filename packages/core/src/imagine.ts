import type { Point } from "@delvekit/grid";
import type { Seed } from "./chance/rng";
import type { Kind, KindRow, Table } from "./declare/content";
import type { Entity } from "./declare/schemas";
import type { Component, Slice } from "./declare/tokens";
import { DelvekitError } from "./errors";
import { type Game, RunningGame } from "./game";
import { Vision } from "./nouns/vision";
import { copyPlain } from "./plain";
import { emptyBoard } from "./runtime/board";
import { Runtime } from "./runtime/runtime";
import type { LevelMap } from "./world";

/** What a player knows of a game, besides the player's own state. */
export interface Knowledge {
  /** Of all the chance to come. */
  readonly seed: Seed;
  readonly map: LevelMap;
  /** Each as the kind that it looks like: on the map, or without `at`, carried. */
  readonly things: readonly { readonly entity: Entity; readonly looks: Kind; readonly at?: Point }[];
  /** The slices, and the components of those things, that are copied as they are. */
  readonly shown: readonly (Slice | Component)[];
}

/** A world with the state of a new game's rules, such as a shuffle of looks, and nothing in it. */
function blankLike(real: Runtime, seed: Seed): Runtime {
  const { ruleset, options, level } = real;
  const world = new Runtime(ruleset, String(seed), options);
  const nobody = world.player;
  for (const slice of ruleset.slices) if (!slice.perLevel) world.setSlice(slice, slice.initial(world));
  ruleset.definition.player(world, Math.max(1, level.depth));
  world.player = nobody;
  for (const id of [...world.bodies.keys()]) world.destroy(id);
  world.board = emptyBoard(ruleset, { depth: level.depth, place: level.place });
  return world;
}

function copyParts(real: Runtime, world: Runtime, entity: Entity, parts: readonly Component[]): void {
  for (const part of parts) {
    if (real.has(entity, part)) world.set(entity, part, copyPlain(real.get(entity, part)));
    else world.remove(entity, part);
  }
}

/**
 * A game at the same turn that is made from what is known, and from nothing else: it is built up from a blank, so state
 * that a rule adds later stays out of it unless it is shown. Throws a `DelvekitError` unless an action or tick is awaited.
 */
export function imagineGame(game: Game, { seed, map, things, shown }: Knowledge): Game {
  if (game.awaiting !== "action" && game.awaiting !== "tick")
    throw new DelvekitError("a game can be imagined only while it waits for an action or a tick");
  const real = game.world as Runtime;
  const { ruleset, player, turn, deepest } = real;
  const { clock } = ruleset.definition;
  const world = blankLike(real, seed);
  Object.assign(world, { player, turn, deepest, visits: copyPlain(real.visits) });
  world.setMap(map);

  // Things keep their ids, so that a command means the same in both games.
  const all = [{ entity: player, looks: real.kindOf(player), at: real.positionOf(player) }, ...things];
  const known = [...new Map(all.map((thing) => [thing.entity, thing])).values()].sort((a, b) => a.entity - b.entity);
  for (const { entity, looks } of known) world.embody(entity, ruleset.kinds.get(looks.key) as Kind);
  world.nextId = (known.at(-1)?.entity as Entity) + 1;
  const { components } = ruleset;
  copyParts(real, world, player, components);
  world.place(player, real.positionOf(player));
  const parts = shown.filter((token) => token.type === "component");
  for (const { entity, looks, at } of known) {
    if (entity === player || !world.exists(entity)) continue;
    // Something may stand where a solid thing is only remembered.
    const room = at && !(world.kindOf(entity).row.solid && world.occupant(at));
    if (at && !room) world.destroy(entity);
    else world.furnish(ruleset.tables.get(looks.table) as Table<KindRow>, entity, at);
    // What is out of sight may have changed since.
    if (world.exists(entity) && (!at || real.sees(at))) copyParts(real, world, entity, parts);
  }
  // Where the clock keeps count for each actor, they are all taken to be as far along as the player.
  for (const part of components.filter((part) => clock.parts.includes(part) && real.has(player, part)))
    for (const actor of world.actors()) world.set(actor, part, copyPlain(real.get(player, part)));
  for (const slice of [Vision, ...shown] as (Slice | Component)[])
    if (slice.type === "slice") world.setSlice(slice, copyPlain(real.slice(slice)));

  const waiting = real.agenda.filter(
    ({ token }, i) => i === real.agenda.length - 1 || clock.phases.some(({ slot }) => slot === token.slot),
  );
  world.agenda = waiting.map(({ token }) => ({ token, args: undefined }));
  world.scheduled.length = 0;
  return new RunningGame(world);
}
