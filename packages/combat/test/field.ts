import { creatureFields, creatures } from "@delvekit/combat";
import {
  defineRuleset,
  extendRuleset,
  Health,
  kinds,
  movement,
  rounds,
  startGame,
  terrain,
  Wait,
} from "@delvekit/core";
import * as v from "valibot";

const ground = terrain({
  fields: { opensTo: v.optional(v.string()) },
  rows: {
    floor: { glyph: "." },
    wall: { glyph: "#", solid: true },
    door: { glyph: "+", solid: true, opensTo: "floor" },
  },
});

/** A ruleset whose one level is drawn: `@` is the hero, and a letter the monster of that id. Blows always land, for 1. */
export function ruleset(map, { monsters = {}, hero = {}, rules = [], options = {}, ways = 8, keep = false } = {}) {
  const fighter = (glyph, row) => ({ glyph, hp: 20, damage: "1", ...row, stats: { accuracy: 100, ...row.stats } });
  const letters = new Set([...map.join("").replace(/[^a-z]/g, ""), ...Object.keys(monsters)]);
  const rows = Object.fromEntries([...letters].map((id) => [id, fighter(id[0], monsters[id] ?? {})]));
  const beasts = kinds("monsters", { category: "monster", fields: creatureFields, rows });
  const heroes = kinds("heroes", { category: "player", fields: creatureFields, rows: { hero: fighter("@", hero) } });
  const cells = map.flatMap((row, y) => [...row].map((char, x) => ({ char, at: { x, y } })));
  return defineRuleset({
    id: "field",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, beasts],
    rules: [movement({ ways }), creatures(options), rules],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      keep,
      build(world, depth) {
        const tiles = Uint8Array.from(cells, ({ char }) => Math.max(0, ".#+".indexOf(char)));
        world.setMap({ width: map[0].length, height: map.length, tiles, palette: ["floor", "wall", "door"] });
        for (const { char, at } of cells) {
          if (char === "@") world.place(world.player, at);
          else if (letters.has(char) && depth === 1) world.spawn(beasts, char, at);
        }
      },
    },
  });
}

export function field(map, { seed = 1, mod, ...options } = {}) {
  const rules = ruleset(map, options);
  const game = startGame(mod ? extendRuleset(rules, mod) : rules, { seed });
  const { world } = game;
  const all = (id) => world.things().filter((it) => world.kindOf(it).id === id);
  const the = (id) => (id === "@" ? world.player : all(id)[0]);
  return {
    game,
    world,
    all,
    the,
    at: (id) => world.positionOf(the(id)),
    hp: (id) => world.get(the(id), Health)?.hp,
    wait: (turns = 1) => Array.from({ length: turns }, () => game.step(Wait())).flat(),
    picture: () =>
      map.map((row, y) =>
        [...row]
          .map((_, x) => {
            const it = world.occupant({ x, y });
            return (it ? world.kindOf(it) : world.terrainAt({ x, y })).row.glyph;
          })
          .join(""),
      ),
  };
}

export const STILL = { behaves: ["wait"] };
