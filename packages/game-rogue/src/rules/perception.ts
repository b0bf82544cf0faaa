import {
  appears,
  CanSee,
  component,
  createRng,
  type Entity,
  type Kind,
  on,
  overrule,
  ref,
  rule,
  StatusBegan,
  StatusEnded,
  SteppedOn,
  type WorldView,
} from "@delvekit/core";
import { enterRoom, look, type RegionSightOptions, regionSight, secrets } from "@delvekit/dungeon";
import * as v from "valibot";
import { shapes } from "../content/items";
import { monsters } from "../content/monsters";
import { AMULET_DEPTH, staircases, trapKinds } from "../content/places";
import { Blind, Cancelled, Detecting, Hallucinating, Invisible, KeenEyed, SeesInvisible, Veiled } from "./conditions";
import { isA } from "./gear";

/** R55: the kind that a xeroc passes for. */
export const Disguise = component("disguise", ref("kinds"));

/** R48: a staircase that hallucination no longer hides. */
export const Recognised = component("recognised", v.literal(true));

/** R55: the keys of the things that something can be taken for. */
export function guises(world: WorldView, depth: number): string[] {
  const always = [...world.rows(shapes).map(({ key }) => key), "stairs.staircase", "gold.gold"];
  return depth >= AMULET_DEPTH ? [...always, "relics.amulet"] : always;
}

/** R46, R102: whether the hero sees a monster with their own eyes. */
export function isSeen(world: WorldView, monster: Entity): boolean {
  const { player } = world;
  if (!world.sees(world.positionOf(monster)) || world.hasTrait(player, Blind)) return false;
  const invisible =
    world.hasTrait(monster, Veiled) || (world.hasTrait(monster, Invisible) && !world.hasTrait(monster, Cancelled));
  return !invisible || world.hasTrait(player, SeesInvisible) || world.hasTrait(player, KeenEyed);
}

/** R48. It follows from the seed and the turn, so it draws on none of the game's chance (R3). */
function delusion(world: WorldView, thing: Entity, { category }: Kind): string | undefined {
  if (category === "player" || world.has(thing, Recognised)) return undefined;
  const rng = createRng(world.seed, "delusion", world.turn, thing);
  if (category === "monster") return rng.pick(world.rows(monsters)).key;
  return category === "trap" ? rng.pick(world.rows(trapKinds)).key : rng.pick(guises(world, world.level.depth));
}

function guiseOf(world: WorldView, thing: Entity): string | undefined {
  if (!world.isPlaced(thing)) return undefined;
  const { kinds } = world.ruleset;
  const own = world.kindOf(thing);
  // On the floor, one potion is like another, and so is one sword.
  const guise = own.category === "item" ? `shapes.${own.table}` : world.get(thing, Disguise);
  const looks = (guise && (own.category === "item" || isSeen(world, thing)) && kinds.get(guise)) || own;
  return (world.hasTrait(world.player, Hallucinating) && delusion(world, thing, looks)) || looks.key;
}

/** R28: one search in this many finds a secret. */
function searchOdds(world: WorldView, hero: Entity, { category, row }: Kind): number {
  const penalty = (world.hasTrait(hero, Hallucinating) ? 3 : 0) + (world.hasTrait(hero, Blind) ? 2 : 0);
  return penalty + (category === "trap" ? 2 : "way" in row && row.way === "door" ? 5 : 3);
}

/** The hero looks about before each command, and what a hallucination leaves on the map depends on that turn. */
export const eyes: RegionSightOptions = { blind: (world, hero) => world.hasTrait(hero, Blind), atOnce: false };

/** R28, R42 to R48. */
export const perception = rule("perception", [
  [Disguise, Recognised],
  regionSight({ ...eyes, traces: true }),
  overrule(CanSee, (world, { viewer, target }) =>
    isA(world, target, monsters) ? isSeen(world, target) || world.hasTrait(viewer, Detecting) : undefined,
  ),
  secrets({ odds: searchOdds }),
  appears(guiseOf),
  on(SteppedOn, (world, { actor, thing }) => {
    if (actor === world.player && world.exists(thing) && isA(world, thing, staircases))
      world.set(thing, Recognised, true);
  }),
  on(StatusBegan, (world, { status }) => {
    if (status === Blind.name) look(world);
  }),
  on(StatusEnded, (world, { status }) => {
    if (status === Blind.name) enterRoom(world);
  }),
]);
