// Step 6: a throne room, a king to beat, and a bot that knows about the cold.

import {
  abilities,
  creatureFields,
  creatures,
  damageKinds,
  Hit,
  hearing,
  naturalHealing,
  powerFields,
} from "@delvekit/combat";
import {
  action,
  Died,
  damage,
  defineRuleset,
  done,
  during,
  event,
  integer,
  kinds,
  movement,
  Noise,
  on,
  perform,
  refuse,
  rounds,
  rule,
  SteppedOn,
  slice,
  terrain,
  trait,
  Upkeep,
  type World,
} from "@delvekit/core";
import { caves, levelPlan, scatterFields, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import * as items from "@delvekit/items";
import { gauge, kit, says } from "@delvekit/kit";
import { bind } from "@delvekit/play";
import { goTo, when } from "@delvekit/sim/bots";

const ground = terrain({
  rows: {
    wall: { name: "ice", glyph: "#", color: "cyan", background: "#2c5878", solid: true },
    floor: { name: "snow", glyph: ".", color: "white", background: "#1c2c3c" },
  },
});

const heroes = kinds("heroes", {
  category: "player",
  fields: creatureFields,
  rows: { thief: { glyph: "@", hp: 30, damage: "1d4" } },
});

const monsters = kinds("monsters", {
  category: "monster",
  fields: { ...creatureFields, ...scatterFields },
  rows: {
    wolf: { glyph: "w", color: "white", hp: 4, damage: "1d2", weight: 3, behaves: [{ fleeWhenHurt: 30 }] },
    imp: { glyph: "i", color: "magenta", hp: 3, damage: "1d2", behaves: [{ keepDistance: 3 }, { attack: 5 }] },
    wight: {
      glyph: "W",
      color: "blue",
      hp: 9,
      damage: "1d4",
      minDepth: 2,
      perDepth: 1,
      resists: { fire: -100 },
      traits: ["chills"],
    },
  },
});

const supplies = kinds("supplies", {
  category: "item",
  fields: items.itemFields,
  rows: {
    broth: { glyph: "!", color: "red", weight: 2, stacks: true, does: [{ heal: 12 }] },
    log: { glyph: "=", color: "brown", weight: 2, stacks: true, about: "Press C to burn it." },
    firepot: {
      glyph: "*",
      color: "orange",
      stacks: true,
      target: { at: "cell", range: 6, burst: 1 },
      does: [{ damage: "2d4", kind: "fire" }],
    },
  },
});

const weapons = kinds("weapons", {
  category: "item",
  fields: { ...items.itemFields, ...powerFields },
  rows: {
    pick: { name: "ice pick", glyph: ")", damage: "2d3" },
    brand: { name: "firebrand", glyph: ")", color: "orange", damage: "2d3", deals: "fire", minDepth: 3 },
  },
});

const coins = kinds("coins", {
  category: "gold",
  fields: items.goldFields,
  rows: { hoard: { glyph: "$", color: "yellow", amount: 10 } },
});

const fires = kinds("fires", {
  category: "feature",
  rows: { brazier: { glyph: "&", color: "orange", about: "Step on it to get warm.", traits: ["warms"] } },
});

const WARM = 100;
const Warmth = slice("warmth", integer(0, WARM), () => WARM);
const Warmed = event("warmed");

function chill(world: World, by: number): void {
  world.setSlice(Warmth, Math.max(0, world.slice(Warmth) - by));
}

function warm(world: World): void {
  world.setSlice(Warmth, WARM);
  world.emit(Warmed, {});
}

const cold = rule("cold", [
  Warmth,
  during(Upkeep, (world) => {
    chill(world, 1);
    if (world.slice(Warmth) === 0 && world.rng.chance(25)) damage(world, world.player, 1, { cause: "the cold" });
  }),
  trait("chills", [on(Hit, "attacker", (world) => chill(world, 15))]),
  trait("warms", [
    on(SteppedOn, "thing", (world, { actor }) => {
      if (actor === world.player) warm(world);
    }),
  ]),
]);

const Camp = action("camp");

const camping = perform(Camp, (world, actor) => {
  const log = items.carried(world, actor).find((item) => world.kindOf(item).id === "log");
  if (log === undefined) return refuse("noLog");
  world.destroy(items.takeOut(world, actor, log, 1));
  warm(world);
  world.emit(Noise, { at: world.positionOf(actor), loudness: 15, source: actor });
  return done();
});

const kings = kinds("kings", {
  category: "monster",
  fields: creatureFields,
  rows: {
    king: {
      name: "Rime King",
      glyph: "K",
      color: "cyan",
      size: 2,
      hp: 60,
      damage: "2d4",
      resists: { fire: -50 },
      abilities: ["gale"],
      traits: ["chills", "crowned"],
    },
  },
});

const powers = abilities({
  gale: { cooldown: 6, color: "cyan", target: { at: "cell", range: 5, cone: 60 }, does: [{ damage: 2 }, { push: 2 }] },
});

const crowned = trait("crowned", [on(Died, "target", (world) => world.end("won"))]);

const THRONE_ROOM = [
  "########################",
  "####...............#####",
  "#.......#....#......$$.#",
  "#.@.&............K.....#",
  "#......................#",
  "#.......#....#......$$.#",
  "####...............#####",
  "########################",
];

const ruleset = defineRuleset({
  id: "frostvault",
  version: 1,
  clock: rounds(),
  content: [ground, heroes, monsters, supplies, weapons, coins, fires, kings],
  rules: [
    [movement(), sight({ shape: shadowcasting(8) }), stairs()],
    [creatures(), naturalHealing({ gain: (_world, _hero, quietTurns) => (quietTurns >= 8 ? 1 : 0) })],
    [items.inventory(), items.pickUpOnStep(), items.usableItems(), items.equipment({ slots: { hand: weapons } })],
    [items.purse(), items.pickups(coins), damageKinds("fire")],
    [cold, camping, hearing(), powers, crowned],
  ],
  score: (world) => items.goldOf(world, world.player),
  player: (world) => world.spawn(heroes, "thief"),
  levels: levelPlan([
    {
      depth: [1, 4],
      generator: caves(),
      width: 48,
      height: 19,
      scatter: { monsters: [4, 5, 6, 5], supplies: 4, weapons: 1, coins: "2d3", brazier: 2 },
    },
    {
      depth: 5,
      name: "the throne room",
      map: THRONE_ROOM,
      legend: { K: "king", $: "hoard", "&": "brazier" },
      exit: false,
    },
  ]),
});

const toBrazier = goTo({
  targets: ({ chart }) => chart.things().flatMap(({ looks, at }) => (looks.id === "brazier" ? at : [])),
});
const burnLog = when(
  ({ pack }) => pack().some(({ looks }) => looks.id === "log"),
  () => Camp(),
);

export default kit(ruleset, {
  about: "Loot four frozen caves and fell the Rime King, before the cold takes you.",
  status: ({ world }) => [gauge("Warmth", world.slice(Warmth), WARM, "orange")],
  messages: [says(Warmed, "You warm your hands.")],
  bindings: () => [bind("Camp", "C", Camp(), { primary: true })],
  refusals: { noLog: "You have nothing to burn." },
  words: { "refused.blocked": "A wall of ice is in the way." },
  shown: [Warmth],
  habits: () => ({ tend: when(({ shown }) => shown(Warmth) < 15, burnLog, toBrazier) }),
});
