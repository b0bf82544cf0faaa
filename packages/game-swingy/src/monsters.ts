import { flee, hunt, moods, roam, when } from "@delvekit/combat";
import {
  component,
  decides,
  type Entity,
  Facing,
  integer,
  kinds,
  ref,
  rule,
  status,
  table,
  trait,
  type World,
  type WorldView,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { oddsFields } from "@delvekit/items";
import * as v from "valibot";
import { figures, figuresSchema, grown, Level, levelOf, setFigures } from "./stats";

const amount = integer(0, 1e6);

/** A tier fixes a monster's base stats, its XP and the odds of each quality among its drops (W32). */
export const tiers = table("tiers", {
  fields: { base: figuresSchema, xp: amount, xpPerLevel: amount, drops: v.record(ref("qualities"), amount) },
  rows: {
    weak: { base: figures(10, 5, 5, 1), xp: 100, xpPerLevel: 40, drops: { superb: 5, fine: 15, plain: 80 } },
    medium: { base: figures(12, 6, 6, 1), xp: 200, xpPerLevel: 70, drops: { superb: 7, fine: 16, plain: 77 } },
    strong: { base: figures(14, 7, 7, 2), xp: 300, xpPerLevel: 120, drops: { superb: 15, fine: 30, plain: 55 } },
    dire: { base: figures(16, 8, 8, 2), xp: 500, xpPerLevel: 150, drops: { superb: 25, fine: 45, plain: 30 } },
    mythic: { base: figures(20, 10, 10, 3), xp: 1000, xpPerLevel: 500, drops: { superb: 33, fine: 67, plain: 0 } },
  },
});

/** The rarities, in order of spawning (W34). */
export const rarities = table("rarities", {
  noun: "rarity",
  fields: {
    /** One in this many of a map's monsters. Without it, all that are left, or a single one `onPost`. */
    oneIn: v.optional(integer(1)),
    onPost: v.optional(v.boolean()),
    /** The least and the most levels above the map's. */
    above: v.strictTuple([amount, amount]),
    /** The least distance from the centre. */
    distance: v.optional(amount, 0),
    dropChance: integer(0, 100),
  },
  rows: {
    legendary: { onPost: true, above: [3, 3], dropChance: 100 },
    epic: { oneIn: 20, above: [3, 5], distance: 9, dropChance: 99 },
    rare: { oneIn: 4, above: [2, 3], distance: 6, dropChance: 50 },
    common: { above: [0, 0], distance: 3, dropChance: 10 },
  },
});

const [common, rare, epic, legendary] = ["common", "rare", "epic", "legendary"] as const;
const [roams, hunts] = [["roams"], ["hunts"]];
const band = v.optional(ref("rarities"));

/** The monsters (W33). One with no mood among its traits is still. */
// biome-ignore format: a table
export const monsters = kinds("monsters", {
  category: "monster",
  /** `low`, `mid` and `high` are its rarities on maps 2 to 4, 5 to 9, and from 10. */
  fields: { ...oddsFields, tier: ref("tiers"), growth: figuresSchema, low: band, mid: band, high: band },
  rows: {
    mossling: { name: "Mossling", glyph: "m", color: "cyan", sprite: "grass-mushroom",
      tier: "weak", growth: figures(3, 1, 1, 1), traits: roams, low: common },
    reefCrab: { name: "Reef Crab", glyph: "c", color: "orange", sprite: "crab",
      tier: "weak", growth: figures(2, 1, 2, 1), traits: roams, low: common },
    imp: { name: "Imp", glyph: "i", color: "red", sprite: "imp-laugh",
      tier: "weak", growth: figures(2, 2, 1, 1), traits: hunts, low: common },
    goblin: { name: "Goblin", glyph: "g", color: "yellow", sprite: "goblin-head",
      tier: "weak", growth: figures(2, 1, 1, 2), traits: roams, low: common },
    wyrmling: { name: "Wyrmling", glyph: "y", color: "magenta", sprite: "sea-dragon",
      tier: "weak", growth: figures(2, 2, 1, 1), traits: roams, mid: epic },
    thornback: { name: "Thornback", glyph: "t", color: "brown", sprite: "porcupine",
      tier: "medium", growth: figures(3, 1, 2, 1), traits: roams, low: rare, mid: common, high: common },
    bogTroll: { name: "Bog Troll", glyph: "b", color: "cyan", sprite: "troll",
      tier: "medium", growth: figures(3, 1, 2, 1), traits: roams, low: rare, mid: common, high: common },
    ashHound: { name: "Ash Hound", glyph: "h", color: "red", sprite: "hound",
      tier: "medium", growth: figures(3, 2, 1, 1), traits: hunts, low: rare, mid: common, high: common },
    kobold: { name: "Kobold", glyph: "k", color: "orange", sprite: "lizardman",
      tier: "medium", growth: figures(3, 1, 1, 2), traits: roams, low: rare, mid: common },
    duneJackal: { name: "Dune Jackal", glyph: "j", color: "yellow", sprite: "fox-head",
      tier: "medium", growth: figures(2, 2, 1, 2), traits: roams, low: epic, mid: common },
    wyvern: { name: "Wyvern", glyph: "v", color: "magenta", sprite: "wyvern",
      tier: "medium", growth: figures(3, 2, 1, 1), traits: roams, high: rare },
    harpy: { name: "Harpy", glyph: "H", color: "magenta", sprite: "harpy",
      tier: "strong", growth: figures(2, 2, 1, 3), traits: roams, mid: rare, high: common },
    centaur: { name: "Centaur", glyph: "C", color: "brown", sprite: "centaur",
      tier: "strong", growth: figures(2, 1, 2, 3), traits: roams, mid: rare, high: common },
    oakGiant: { name: "Oak Giant", glyph: "O", color: "brown", sprite: "evil-tree",
      tier: "strong", growth: figures(4, 1, 2, 1), traits: roams, mid: epic, high: rare },
    clayGolem: { name: "Clay Golem", glyph: "G", color: "orange", sprite: "rock-golem",
      tier: "strong", growth: figures(3, 1, 3, 1), traits: roams, mid: epic, high: rare },
    fireFiend: { name: "Fire Fiend", glyph: "F", color: "red", sprite: "ifrit",
      tier: "strong", growth: figures(3, 3, 1, 1), traits: hunts, mid: epic, high: rare },
    elderWyrm: { name: "Elder Wyrm", glyph: "E", color: "red", sprite: "spiked-dragon-head",
      tier: "dire", growth: figures(3, 3, 2, 1), traits: hunts, high: epic },
    paleStag: { name: "Pale Stag", glyph: "S", color: "white", sprite: "deer",
      tier: "mythic", growth: figures(3, 2, 2, 3), high: legendary, minDepth: 15 },
    barrowLord: { name: "Barrow Lord", glyph: "L", color: "magenta", sprite: "crowned-skull",
      tier: "mythic", growth: figures(3, 3, 2, 2), high: legendary, minDepth: 11, weight: 2 },
  },
});

/** A monster's base drop chance (W34). */
export const DropChance = component("dropChance", integer(0, 100));

/** Puts a monster of some level on the map. */
export function spawnMonster(world: World, id: string, at: Point, level: number, dropChance: number): Entity {
  const { tier, growth } = world.row(monsters, id);
  const monster = world.spawn(monsters, id, at);
  world.set(monster, Level, level);
  world.set(monster, DropChance, dropChance);
  world.set(monster, Facing, "s");
  setFigures(world, monster, grown(world.row(tiers, tier).base, growth, level));
  return monster;
}

/** The id of a monster's tier. */
export function tierOf(world: WorldView, monster: Entity): string {
  return world.row(monsters, world.kindOf(monster).id).tier;
}

/** The XP that a monster is worth (W35). */
export function worthOf(world: WorldView, monster: Entity): number {
  const { xp, xpPerLevel } = world.row(tiers, tierOf(world, monster));
  return xp + xpPerLevel * levelOf(world, monster);
}

/** The hero fled from this monster in the present turn (W40). */
export const Outrun = status("outrun");

const roaming = roam({ intoPlayer: true });

/** The mood of the first map's Pale Stag (W41). */
export const Flees = trait("flees", [decides(flee({ offMap: true }))]);

/** The moods (W38 to W41). */
export const monsterRules = rule("monsters", [
  [DropChance, Outrun, Flees, moods()],
  trait("roams", [decides(roaming)]),
  trait("hunts", [
    decides(when((world, hunter) => !world.hasTrait(hunter, Outrun), hunt({ range: 3, otherwise: roaming }))),
  ]),
]);
