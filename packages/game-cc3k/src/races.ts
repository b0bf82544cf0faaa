import { Hit, regenerates } from "@delvekit/combat";
import {
  changeStat,
  Died,
  damage,
  type Entity,
  heal,
  kinds,
  LevelLeft,
  modify,
  on,
  overrule,
  rule,
  Stats,
  stat,
  trait,
  value,
} from "@delvekit/core";
import { Affects, addGold, Potency } from "@delvekit/items";
import * as v from "valibot";
import { potions } from "./potions";

/** How hard a character hits. */
export const Atk = stat("atk");

/** How well a character takes a hit. */
export const Def = stat("def");

/** The score that the player's gold is worth. */
export const Score = value<{ player: Entity }>("score", ["player"]);

/** The races, C8 to C13. Their order is that of the DLC's number keys. */
// biome-ignore format: a table
export const races = kinds("races", {
  category: "player",
  fields: { letter: v.optional(v.string()), dlcOnly: v.optional(v.boolean()) },
  rows: {
    shade: { name: "Shade", letter: "s", glyph: "@", color: "blue", sprite: "hooded-figure",
      hp: 125, stats: { atk: 25, def: 25 }, traits: ["renowned"], about: "scores 50% more" },
    drow: { name: "Drow", letter: "d", glyph: "@", color: "blue", sprite: "elf-helmet",
      hp: 150, stats: { atk: 25, def: 15 }, traits: ["sensitive", "elfKin"], about: "potions act 1.5 times as strongly" },
    vampire: { name: "Vampire", letter: "v", glyph: "@", color: "blue", sprite: "vampire-dracula",
      hp: 50, maxHp: null, stats: { atk: 25, def: 25 }, traits: ["drain"], about: "gains 5 HP a hit, with no maximum" },
    goblin: { name: "Goblin", letter: "g", glyph: "@", color: "blue", sprite: "goblin-head",
      hp: 110, stats: { atk: 15, def: 20 }, traits: ["thieving", "orcPrey"], about: "takes 5 gold from each kill" },
    troll: { name: "Troll", letter: "t", glyph: "@", color: "blue", sprite: "troll",
      hp: 120, stats: { atk: 25, def: 15 }, traits: ["regenerating"], about: "heals 5 HP a turn" },
    sheep: { name: "Sheep", letter: "h", glyph: "@", color: "blue", sprite: "sheep", dlcOnly: true,
      hp: 200, stats: { atk: 10, def: 100 }, traits: ["emboldened", "ironGut"], about: "grows with kills; ignores bad potions" },
  },
});

/** Marks of who is what to whom (C18 to C20). */
export const [BadBlood, ElfKin, OrcPrey] = [trait("badBlood"), trait("elfKin"), trait("orcPrey")];

/** What the races can do, and what they lose on the stairs (C15). */
export const raceRules = rule("races", [
  [Atk, Def, BadBlood, ElfKin, OrcPrey],
  on(LevelLeft, (world, { actor }) => world.remove(actor, Stats)),
  trait("renowned", [modify(Score, "player", { scale: 1.5 })]),
  trait("sensitive", [modify(Potency, "actor", { scale: 1.5 })]),
  trait("drain", [
    on(Hit, "attacker", (world, { attacker, target }) => {
      if (world.hasTrait(target, BadBlood)) damage(world, attacker, 5, { cause: "bad blood" });
      else heal(world, attacker, 5);
    }),
  ]),
  trait("regenerating", [regenerates(5)]),
  trait("thieving", [on(Died, "source", (world, _, slayer) => addGold(world, slayer, 5))]),
  trait("emboldened", [
    on(Died, "source", (world, _, slayer) => {
      changeStat(world, slayer, Atk, 5);
      changeStat(world, slayer, Def, 1);
    }),
  ]),
  trait("ironGut", [overrule(Affects, "actor", (world, { item }) => !world.rowOf(item, potions)?.negative)]),
]);
