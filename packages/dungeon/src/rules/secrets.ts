import {
  action,
  CanSee,
  done,
  type Entity,
  engine,
  interrupt,
  type Kind,
  overrule,
  perform,
  type Rule,
  ref,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import { neighbours, type Point } from "@delvekit/grid";
import * as v from "valibot";

/** The field for secret terrain: what it turns into once found. Give it `looksLike` too. */
export const secretFields = { revealsAs: v.optional(ref("terrain")) };

/** A thing that the player does not perceive until it is found. */
export const Hidden = engine.component("hidden", v.literal(true));

/** Looks for secrets in the neighbouring cells. */
export const Search = action("search");

/** A search turned up a hidden `thing`, or else the secret terrain that is now `terrain`. */
export const Found = engine.event<{ actor: Entity; at: Point; thing: Entity | null; terrain: string | null }>("found", [
  "actor",
  "thing",
]);

function secretAt(world: WorldView, cell: Point): string | undefined {
  return (world.terrainAt(cell)?.row as { revealsAs?: string } | undefined)?.revealsAs;
}

/** Uncovers every secret in a cell, with no event. */
export function reveal(world: World, cell: Point): void {
  const terrain = secretAt(world, cell);
  if (terrain) world.setTerrain(cell, terrain);
  for (const thing of world.at(cell)) world.remove(thing, Hidden);
}

/** How hard secrets are to find. */
export interface SecretsOptions {
  /** One search in this many finds a secret of a kind, be it terrain or a thing. */
  odds(world: WorldView, searcher: Entity, secret: Kind): number;
}

/** The rule of hidden things, secret terrain and searching. A find interrupts the player. */
export function secrets({ odds }: SecretsOptions): Rule {
  const search = (world: World, actor: Entity, at: Point): void => {
    const finds = (secret: Kind): boolean => world.rng.chance(1, odds(world, actor, secret));
    const report = (thing: Entity | null, terrain: string | null): void => {
      world.emit(Found, { actor, at, thing, terrain });
      if (actor === world.player) interrupt(world);
    };
    const terrain = secretAt(world, at);
    if (terrain && finds(world.terrainAt(at) as Kind)) {
      world.setTerrain(at, terrain);
      report(null, terrain);
    }
    for (const thing of world.at(at)) {
      if (!world.has(thing, Hidden) || !finds(world.kindOf(thing))) continue;
      world.remove(thing, Hidden);
      report(thing, null);
    }
  };
  return rule("secrets", [
    Found,
    Hidden,
    overrule(CanSee, (world, { target }) => (world.has(target, Hidden) ? false : undefined)),
    perform(Search, (world, actor) => {
      for (const cell of neighbours(world.positionOf(actor))) search(world, actor, cell);
      return done();
    }),
  ]);
}
