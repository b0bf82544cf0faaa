import {
  type Assault,
  Attacked,
  attackByBump,
  attacks,
  type Blow,
  Dormant,
  fighting,
  Hit,
  Strike,
  strike,
} from "@delvekit/combat";
import {
  addStatus,
  Died,
  done,
  type Entity,
  intercept,
  isAlive,
  on,
  type Rng,
  removeStatus,
  rule,
  stat,
  status,
  type World,
  type WorldView,
} from "@delvekit/core";
import { wayAt } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import { carried, enchantmentOf, takeOut, throwing } from "@delvekit/items";
import { sticks, weapons } from "../content/items";
import { heroes, monsters } from "../content/monsters";
import { Strength } from "./body";
import { Alert, Blind, Confused } from "./conditions";
import { armorClassOf, isA, isStaff, wielded, worn } from "./gear";
import { Disguise } from "./perception";
import { feel } from "./sensations";
import { hideOf, levelOf } from "./species";
import { canLand, fall } from "./spots";

/** What rings add (R69 to R71). */
export const Protection = stat("protection");
export const Dexterity = stat("dexterity");
export const Force = stat("force");

/** R67: the least strength that gives each bonus, from -3 upward. */
const TO_HIT = [4, 5, 6, 7, 17, 21, 31];
const TO_DAMAGE = [4, 5, 6, 7, 16, 18, 19, 21, 22, 31];

function strengthBonus(steps: readonly number[], strength: number): number {
  return steps.filter((least) => strength >= least).length - 4;
}

interface Arms {
  readonly dice: readonly string[];
  readonly hit: number;
  readonly damage: number;
}

interface Fighter extends Arms {
  readonly level: number;
  readonly strength: number;
  readonly armorClass: number;
  /** R68. */
  readonly offGuard: boolean;
}

/** Magic that has got past a save is not rolled for again. */
const CERTAIN = 10_000;

/** R70, R74, R103, R107. */
function heroArms(world: WorldView, { attacker, weapon, manner }: Assault): Arms {
  const held = wielded(world);
  const plus = (item: Entity | undefined, name: string): number => (item ? enchantmentOf(world, item, name) : 0);
  if (manner === "bolt") return { dice: ["6d6"], hit: CERTAIN, damage: 0 };
  if (manner === "missile") return { dice: ["1d4"], hit: CERTAIN, damage: 1 + plus(held, "damage") };
  const item = weapon ?? held;
  if (item === undefined) return { dice: [world.rowOf(attacker, heroes)?.fists ?? "0d0"], hit: 0, damage: 0 };
  const row = world.rowOf(item, weapons);
  const swung = row?.wielded ?? (isA(world, item, sticks) ? (isStaff(world, item) ? "2d3" : "1d1") : "0d0");
  const armed = (dice: string, hit: number, damage: number): Arms => ({
    dice: [dice],
    hit: hit + plus(item, "hit"),
    damage: damage + plus(item, "damage"),
  });
  if (manner === "melee") return armed(swung, world.stat(attacker, Dexterity), world.stat(attacker, Force));
  if (!row?.launcher) return armed(row?.thrown ?? swung, 0, 0);
  const launched = held !== undefined && world.kindOf(held).key === `${weapons.name}.${row.launcher}`;
  return launched ? armed(row.thrown, plus(held, "hit"), plus(held, "damage")) : armed(swung, 0, 0);
}

function fighter(world: WorldView, entity: Entity, assault: Assault): Fighter {
  const row = world.rowOf(entity, monsters);
  const attacking = !row && entity === assault.attacker;
  const { dice, hit, damage } = attacking ? heroArms(world, assault) : { dice: row?.attacks ?? [], hit: 0, damage: 0 };
  return {
    dice,
    hit,
    damage,
    level: levelOf(world, entity),
    strength: world.stat(entity, Strength),
    armorClass: row ? hideOf(world, entity) : armorClassOf(world, worn(world)) - world.stat(entity, Protection),
    offGuard: row ? world.has(entity, Dormant) : !world.has(entity, Alert),
  };
}

/** R65, R66: a whole round is one blow to the engine, so that it gives one message and one special attack. */
function round(attacker: Fighter, defender: Fighter, rng: Rng): Blow {
  const bonus = attacker.hit + strengthBonus(TO_HIT, attacker.strength) + (defender.offGuard ? 4 : 0);
  const extra = attacker.damage + strengthBonus(TO_DAMAGE, attacker.strength);
  let damage: number | undefined;
  for (const dice of attacker.dice) {
    if (rng.below(20) + bonus >= 20 - attacker.level - defender.armorClass)
      damage = (damage ?? 0) + Math.max(0, rng.roll(dice) + extra);
  }
  return damage === undefined ? { hit: false } : { hit: true, damage };
}

/** R71. */
export function saves(world: World, creature: Entity, against: "poison" | "magic"): boolean {
  const target = against === "poison" ? 14 : 17 - world.stat(creature, Protection);
  return world.rng.range(1, 20) >= target - Math.floor(levelOf(world, creature) / 2);
}

/** R72. */
export const Glowing = status("glowing", [
  on(Hit, "attacker", (world, { attacker, target }) => {
    removeStatus(world, attacker, Glowing);
    addStatus(world, target, Confused);
    feel(world, "handsFade");
    if (isAlive(world, target) && world.perceives(target)) feel(world, "confusedFoe", target);
  }),
]);

/** R55, R73: whether a thrown thing ends its flight in an open cell. */
export function stopsFlight(world: WorldView, cell: Point): boolean {
  const creature = world.occupant(cell);
  return wayAt(world, cell) === "door" || (creature !== undefined && !world.has(creature, Disguise));
}

function isUnmaskable(world: WorldView, monster: Entity): boolean {
  return world.has(monster, Disguise) && !world.hasTrait(world.player, Blind);
}

/** R27, R53, R55, R65 to R75. */
export const fights = rule("fights", [
  [Protection, Dexterity, Force, Glowing],
  attackByBump(),
  attacks({ fighter, formula: round }),
  fighting(),
  throwing({
    onHit: (world, hero, target, weapon) => strike(world, hero, target, { weapon, manner: "thrown" }),
    stops: stopsFlight,
    lands: canLand,
    failCost: 1,
  }),
  intercept(Strike, (world, attacker, { target, manner = "melee" }) => {
    if (manner !== "melee" || !isUnmaskable(world, target)) return undefined;
    world.emit(Attacked, { attacker, target, weapon: null, manner });
    return done();
  }),
  on(Attacked, (world, { attacker, target }) => {
    const monster = attacker === world.player ? target : attacker;
    if (!isUnmaskable(world, monster)) return;
    world.remove(monster, Disguise);
    if (monster === target) feel(world, "unmasked", monster);
  }),
  on(Died, (world, { target }) => {
    if (target === world.player) return;
    for (const item of carried(world, target)) fall(world, takeOut(world, target, item), world.positionOf(target));
  }),
]);
