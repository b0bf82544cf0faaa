// The oldest rules: rooms that light up whole, monsters that sleep until you walk in, and hunger to drive you on.
import * as combat from "@delvekit/combat";
import { decides, defineRuleset, kinds, movement, on, rounds, terrain, trait } from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import { effect, feed, hunger, inventory, pickUpByCommand, useFromPack } from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";

const ground = terrain({
  fields: dungeon.wayFields,
  rows: { ...STONE, corridor: { glyph: "░", sprite: "passage", way: "passage" }, door: { glyph: "+", way: "door" } },
});
const fields = combat.creatureFields;
const heroes = kinds("heroes", { category: "player", fields, rows: { hero: { glyph: "@", hp: 20, damage: "2d4" } } });
const monsters = kinds("monsters", {
  category: "monster",
  fields,
  rows: { hobgoblin: { glyph: "H", color: "orange", hp: 7, damage: "1d4", traits: ["mean"] } },
  spawned: (world, monster) => world.set(monster, combat.Dormant, "asleep"),
});
const food = kinds("food", { category: "item", rows: { ration: { glyph: "%", color: "brown", traits: ["fills"] } } });

const mean = trait("mean", [decides(combat.pursue({ waypoint: dungeon.exitToward }))]);
const fills = effect("fills", (world, eater) => feed(world, eater, 300));
const alarm = on(dungeon.RoomEntered, (world, { room }) => {
  for (const monster of world.actors())
    if (dungeon.roomAt(world, world.positionOf(monster)) === room && world.rng.chance(66)) combat.wake(world, monster);
});

const ruleset = defineRuleset({
  id: "old-school",
  version: 1,
  clock: rounds(),
  content: [ground, heroes, monsters, food],
  rules: [
    [movement({ cutCorners: false }), dungeon.regionSight(), dungeon.stairs(), dungeon.running()],
    [combat.diceAttacks(), combat.attackByBump(), combat.fighting(), combat.sleeping(), combat.pursuit(), mean, alarm],
    combat.naturalHealing({ gain: (_world, _hero, quietTurns) => (quietTurns >= 6 ? 1 : 0) }),
    [
      inventory(),
      pickUpByCommand(),
      useFromPack(food),
      fills,
      hunger({ stages: { hungry: 150, weak: 50 }, food: 500 }),
    ],
  ],
  player: (world) => world.spawn(heroes, "hero"),
  levels: dungeon.levelPlan({
    depth: [1, 3],
    width: 56,
    height: 19,
    generator: dungeon.gridRooms(),
    scatter: { hobgoblin: [3, 4, 5], ration: 2 },
  }),
});

export default kit(ruleset, { about: "Get down three levels before you starve. g picks up, and a eats." });
