import {
  boost,
  defineRuleset,
  type Entity,
  type Game,
  kinds,
  movement,
  type Part,
  rounds,
  startGame,
  stat,
  status,
  terrain,
  trait,
  type World,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { carried, countOf, dropFields, effectFields, goldFields, letterOf, oddsFields } from "@delvekit/items";

export const Might = stat("might");
export const Luck = stat("luck", 7);
export const Giddy = status("giddy");

export const folk = kinds("folk", {
  category: "monster",
  fields: dropFields,
  rows: {
    hero: { glyph: "@", hp: 50, maxHp: 60, stats: { might: 10 } },
    rat: { glyph: "r", hp: 1, drops: [{ oneOf: ["coins.few", "coins.many"] }, { oneOf: ["gear.club"], chance: 30 }] },
  },
});

export const gear = kinds("gear", {
  category: "item",
  fields: oddsFields,
  rows: {
    club: { glyph: ")", stats: { might: 2 }, weight: 3, perDepth: -1 },
    maul: { glyph: ")", stats: { might: 5 }, minDepth: 2, maxDepth: 5 },
  },
});

export const rings = kinds("rings", { category: "item", rows: { band: { glyph: "=", grants: ["mighty"] } } });

export const potions = kinds("potions", {
  category: "item",
  fields: effectFields,
  rows: {
    cure: { glyph: "!", heals: 15 },
    elixir: { glyph: "!", heals: 15, beyondMax: true },
    bane: { glyph: "!", harms: 25 },
    weakness: { glyph: "!", changes: { might: -5 } },
    clover: { glyph: "!", changes: { luck: 1 } },
    wine: { glyph: "!", gives: { giddy: 4 } },
  },
});

export const coins = kinds("coins", {
  category: "gold",
  fields: goldFields,
  rows: { few: { glyph: "$", amount: 2 }, many: { glyph: "$", amount: 9 } },
});

const tables = [folk, gear, rings, potions, coins];
const mighty = trait("mighty", [boost(Might, 1)]);
const ground = terrain({ rows: { floor: { glyph: "." } } });

export const HERE = { x: 1, y: 1 };
export const EAST = { x: 2, y: 1 };

/** A game with some rules, in a bare room. */
export function cellar(...rules: Part[]): Game {
  const ruleset = defineRuleset({
    id: "cellar",
    version: 1,
    clock: rounds(),
    content: [ground, ...tables],
    rules: [movement(), Might, Luck, Giddy, mighty, rules],
    levels: {
      build(world) {
        world.setMap({ width: 4, height: 4, tiles: new Uint8Array(16), palette: ["floor"] });
        world.place(world.player, HERE);
      },
    },
    player: (world) => world.spawn(folk, "hero"),
  });
  return startGame(ruleset, { seed: 1 });
}

/** Spawns a kind by its id alone. */
export function make(world: World, id: string, at?: { x: number; y: number }): Entity {
  return world.spawn(tables.find(({ rows }) => id in rows) as typeof rings, id, at);
}

/** Changes a game, and returns what the change did. */
export function doing<T>(game: Game, change: (world: World, hero: Entity) => T): T {
  let result: T | undefined;
  arrange(game, (world) => {
    result = change(world, world.player);
  });
  return result as T;
}

export const listing = ({ world }: Game, holder = world.player) =>
  carried(world, holder).map((item) => `${letterOf(world, item)}) ${countOf(world, item)} ${world.kindOf(item).id}`);

export const lying = ({ world }: Game, cell = HERE) =>
  world.at(cell).flatMap((thing) => (world.rowOf(thing, folk) ? [] : world.kindOf(thing).id));

export const refusal = (events: ReturnType<Game["step"]>) =>
  (events.find(({ type }) => type === "refused")?.data as { why: string } | undefined)?.why;
