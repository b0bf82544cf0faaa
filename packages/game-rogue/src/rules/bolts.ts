import { Attacked, fireBolt, goalOf, rouse, strike } from "@delvekit/combat";
import {
  action,
  damage,
  decides,
  directionSchema,
  done,
  type Entity,
  perform,
  rule,
  trait,
  type World,
} from "@delvekit/core";
import { exitToward, wayAt } from "@delvekit/dungeon";
import { type Direction, directionTo } from "@delvekit/grid";
import { Cancelled } from "./conditions";
import { saves } from "./fights";
import { Disguise } from "./perception";
import { Felt, type Sensation } from "./sensations";
import { dist } from "./spots";

const BOLT_LENGTH = 6;

const Breathe = action("breathe", { direction: directionSchema });

/** R76. Fire does no harm to whatever breathes it. */
const BreathesFire = trait("breathesFire", [
  decides((world, dragon) => {
    const [from, hero] = [world.positionOf(dragon), world.positionOf(world.player)];
    const [dx, dy] = [Math.abs(hero.x - from.x), Math.abs(hero.y - from.y)];
    if ((dx !== 0 && dy !== 0 && dx !== dy) || dist(from, hero) > BOLT_LENGTH ** 2) return undefined;
    if (world.hasTrait(dragon, Cancelled) || exitToward(world, from, world.positionOf(goalOf(world, dragon))))
      return undefined;
    return world.rng.chance(1, 5) ? Breathe({ direction: directionTo(from, hero) as Direction }) : undefined;
  }),
]);

/** R105, R107. */
export function shoot(world: World, shooter: Entity, direction: Direction, name: string): void {
  const { player } = world;
  const tell = (what: Sensation, subject: Entity): void => world.emit(Felt, { what, subject, bolt: name });
  let atHero = shooter !== player;
  let flag = false;
  fireBolt(world, {
    name,
    direction,
    from: world.positionOf(shooter),
    length: BOLT_LENGTH,
    reflects: (cell) => wayAt(world, cell) === "door" && world.occupant(cell) === undefined,
    bounced() {
      if (!flag) atHero = !atHero;
      flag = false;
    },
    meets(creature) {
      if (atHero !== (creature === player)) return false;
      [atHero, flag] = [!atHero, !flag];
      if (saves(world, creature, "magic")) {
        if (shooter === player && creature !== player) rouse(world, creature);
        if (world.perceives(creature) && !world.has(creature, Disguise)) tell("boltMisses", creature);
        return false;
      }
      const harmless = name === "flame" && world.hasTrait(creature, BreathesFire);
      tell(harmless ? "boltHarmless" : "boltHits", creature);
      if (creature === player)
        damage(world, player, world.rng.roll("6d6"), shooter === player ? { cause: "bolt" } : { source: shooter });
      else if (!harmless) strike(world, player, creature, { manner: "bolt" });
      return true;
    },
  });
}

export const breath = rule("breath", [
  BreathesFire,
  perform(
    Breathe,
    (world, dragon, { direction }) => {
      // R15, R80: a breath counts as an attack, wherever it ends up.
      world.emit(Attacked, { attacker: dragon, target: world.player, weapon: null, manner: "breath" });
      shoot(world, dragon, direction, "flame");
      return done();
    },
    { monstersOnly: true },
  ),
]);
