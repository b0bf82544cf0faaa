import {
  Attacked,
  attackPlayer,
  Blows,
  Damage,
  firstOf,
  guard,
  guarding,
  MissChance,
  wander,
  when,
} from "@delvekit/combat";
import {
  action,
  addStatus,
  type Behaviour,
  decides,
  done,
  type Entity,
  event,
  kinds,
  modify,
  on,
  perform,
  ref,
  rule,
  Spawned,
  slice,
  status,
  trait,
  type World,
} from "@delvekit/core";
import { oddsFields } from "@delvekit/items";
import * as v from "valibot";
import { chamberAt, isFreeTile } from "./chambers";
import { DragonReach, FreezeStops, MerchantAnger } from "./options";
import { ElfKin, OrcPrey } from "./races";

const pocketMoney = ["small", "normal"];

/** The enemies, C17 to C23. */
// biome-ignore format: a table
export const enemies = kinds("enemies", {
  noun: "enemy",
  category: "monster",
  fields: {
    ...oddsFields,
    /** One of these goes to its slayer at once (C34). */
    carries: v.optional(v.array(ref("piles")), []),
    /** All of these fall to the floor (C35). */
    leaves: v.optional(v.array(ref("piles")), []),
  },
  rows: {
    human: { name: "Human", glyph: "H", color: "red", sprite: "swordman",
      hp: 140, stats: { atk: 20, def: 20 }, weight: 4, traits: ["hostile"], leaves: ["normal", "normal"] },
    dwarf: { name: "Dwarf", glyph: "W", color: "red", sprite: "dwarf-face",
      hp: 100, stats: { atk: 20, def: 30 }, weight: 3, traits: ["hostile", "badBlood"], carries: pocketMoney },
    elf: { name: "Elf", glyph: "E", color: "red", sprite: "woman-elf-face",
      hp: 140, stats: { atk: 30, def: 10 }, weight: 2, traits: ["hostile", "twoBlows"], carries: pocketMoney },
    orc: { name: "Orc", glyph: "O", color: "red", sprite: "orc-head",
      hp: 180, stats: { atk: 30, def: 25 }, weight: 2, traits: ["hostile", "bully"], carries: pocketMoney },
    merchant: { name: "Merchant", glyph: "M", color: "red", sprite: "swap-bag",
      hp: 30, stats: { atk: 70, def: 5 }, weight: 2, traits: ["neutral"], leaves: ["merchant"] },
    dragon: { name: "Dragon", glyph: "D", color: "red", sprite: "dragon-head",
      hp: 150, stats: { atk: 20, def: 20 }, weight: 0, traits: ["guardian"] },
    halfling: { name: "Halfling", glyph: "L", color: "red", sprite: "bad-gnome",
      hp: 100, stats: { atk: 15, def: 20 }, weight: 5, traits: ["hostile", "elusive"], carries: pocketMoney },
  },
});

/** Stops the enemies, or lets them go on. It is for testing, and takes no turn. */
export const Freeze = action("freeze");

/** The enemies were stopped, or let go. */
export const Froze = event<{ frozen: boolean }>("froze");

/** An attack turned some merchants hostile. */
export const Angered = event<{ count: number }>("angered");

const Frozen = slice("frozen", v.boolean(), () => false);

/** Whether merchants yet to come are hostile too. */
const Grudge = slice("grudge", v.boolean(), () => false);

const Angry = status("angry");

const mayAttack = (world: World): boolean => !world.slice(Frozen) || world.option(FreezeStops) === "moves";
const attack: Behaviour = when(mayAttack, attackPlayer());
const roam: Behaviour = when((world) => !world.slice(Frozen), wander({ where: isFreeTile }));

function anger(world: World, victim: Entity): void {
  const spread = world.option(MerchantAnger);
  const chamberOf = (enemy: Entity): number => chamberAt(world, world.positionOf(enemy));
  const roused = world
    .things(enemies)
    .filter((enemy) => world.hasTrait(enemy, Neutral) && !world.hasTrait(enemy, Angry))
    .filter((enemy) => spread !== "chamber" || chamberOf(enemy) === chamberOf(victim));
  for (const enemy of roused) addStatus(world, enemy, Angry);
  if (spread === "game") world.setSlice(Grudge, true);
  if (roused.length > 0) world.emit(Angered, { count: roused.length });
}

const Neutral = trait("neutral", [
  decides(
    firstOf(
      when((world, merchant) => world.hasTrait(merchant, Angry), attack),
      roam,
    ),
  ),
  on(Attacked, "target", (world, { target }) => anger(world, target)),
  on(Spawned, "entity", (world, { entity }) => {
    if (world.slice(Grudge)) addStatus(world, entity, Angry);
  }),
]);

/** Never moves, and watches over a hoard if it has one (C27, C60). */
export const Guardian = trait("guardian", [
  decides(
    firstOf(
      when(mayAttack, guard()),
      when((world) => world.option(DragonReach) === "hoardOrDragon", attack),
    ),
  ),
]);

/** How enemies act (C24 to C27, C40), and the freeze command. */
export const enemyRules = rule("enemies", [
  [Frozen, Grudge, Froze, Angered, Angry, Neutral, Guardian, guarding()],
  modify(MissChance, { set: (world, { attacker }) => (attacker === world.player ? undefined : 50) }),
  trait("hostile", [decides(firstOf(attack, roam))]),
  trait("elusive", [modify(MissChance, "target", { set: 50 })]),
  trait("twoBlows", [
    modify(Blows, "attacker", { add: (world, { target }) => (world.hasTrait(target, ElfKin) ? 0 : 1) }),
  ]),
  trait("bully", [
    modify(Damage, "attacker", { scale: (world, { target }) => (world.hasTrait(target, OrcPrey) ? 1.5 : 1) }),
  ]),
  perform(
    Freeze,
    (world) => {
      world.setSlice(Frozen, !world.slice(Frozen));
      world.emit(Froze, { frozen: world.slice(Frozen) });
      return done(0);
    },
    { offer: () => [] },
  ),
]);
