import { Dormant, Experience, Hasted } from "@delvekit/combat";
import {
  addStatus,
  component,
  type Entity,
  Health,
  integer,
  on,
  rule,
  Spawned,
  trait,
  type World,
  type WorldView,
} from "@delvekit/core";
import { monsters } from "../content/monsters";
import { AMULET_DEPTH } from "../content/places";
import { isA } from "./gear";
import { Disguise, guises } from "./perception";

/** R51: how far below the Amulet's level a monster was made. */
const Hardened = component("hardened", integer(1));

const Mimics = trait("mimics");

/** The level of the hero or of a monster. */
export function levelOf(world: WorldView, creature: Entity): number {
  const row = world.rowOf(creature, monsters);
  return row ? row.level + (world.get(creature, Hardened) ?? 0) : world.need(creature, Experience).level;
}

export function hideOf(world: WorldView, monster: Entity): number {
  return (world.rowOf(monster, monsters)?.armorClass ?? 10) - (world.get(monster, Hardened) ?? 0);
}

/** R52. Monsters never gain hit points, so their maximum is what they started with. */
export function worthOf(world: WorldView, monster: Entity): number {
  const level = levelOf(world, monster);
  const bonus = Math.floor((world.need(monster, Health).max ?? 0) / (level === 1 ? 8 : 6));
  const base = (world.rowOf(monster, monsters)?.xp ?? 0) + 10 * (world.get(monster, Hardened) ?? 0);
  return base + bonus * (level >= 10 ? 20 : level >= 7 ? 4 : 1);
}

/** R50, in fiftieths: each of the ten draws that falls off an end of the list is shared by the five places there. */
function oddsAt(order: number, depth: number): number {
  const [first, last] = [depth - 6, depth + 3];
  const spilled = order <= 4 ? -first : order >= 21 ? last - 25 : 0;
  return (order >= first && order <= last ? 5 : 0) + Math.min(10, Math.max(0, spilled));
}

export function pickSpecies(world: World, depth: number, wanderer = false): string {
  const all = world.rows(monsters);
  const odds = ({ row }: (typeof all)[number]): number => (row.wanders || !wanderer ? oddsAt(row.order, depth) : 0);
  // A mod may leave a depth with nobody of its own.
  return (all.some(odds) ? world.rng.weighted(all, odds) : world.rng.pick(all)).id;
}

/** R51, R55: makes a new monster fit for a depth. */
export function outfit(world: World, monster: Entity, depth: number): void {
  if (depth > AMULET_DEPTH) world.set(monster, Hardened, depth - AMULET_DEPTH);
  let hp = 0;
  for (let dice = levelOf(world, monster); dice > 0; dice--) hp += world.rng.range(1, 8);
  world.set(monster, Health, { hp, max: hp });
  world.set(monster, Dormant, "asleep");
  if (depth >= 30) addStatus(world, monster, Hasted);
  if (world.hasTrait(monster, Mimics)) world.set(monster, Disguise, world.rng.pick(guises(world, depth)));
}

/** R49 to R55. */
export const species = rule("species", [
  // R54: as in the original, `regenerates` does nothing.
  [Hardened, Mimics, trait("regenerates")],
  on(Spawned, (world, { entity }) => {
    if (isA(world, entity, monsters)) outfit(world, entity, world.level.depth);
  }),
]);
