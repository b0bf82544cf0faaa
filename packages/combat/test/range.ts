import { attacks, Lives, ProjectilesFly, projectileFields } from "@delvekit/combat";
import {
  defineRuleset,
  Expiry,
  Health,
  kinds,
  movement,
  type Part,
  PlayerTurn,
  rounds,
  startGame,
  terrain,
  Upkeep,
} from "@delvekit/core";

const ground = terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } });
const dummies = kinds("dummies", { category: "monster", rows: { dummy: { glyph: "d", hp: 6 } } });

export const darts = kinds("darts", {
  category: "projectile",
  fields: projectileFields,
  rows: { dart: { glyph: "-" }, slug: { glyph: "o", pace: 2, reload: 3 } },
});

/** A one-row shooting range of walls (`#`) and dummies (`d`), with a hero (`@`) who has two lives. Every blow does 3. */
export function range(row: string, rules: Part[], traits: string[] = []) {
  const heroes = kinds("heroes", {
    category: "player",
    rows: { hero: { glyph: "@", hp: 9, stats: { lives: 2 }, traits } },
  });
  const ruleset = defineRuleset({
    id: "range",
    version: 1,
    clock: rounds([PlayerTurn, ProjectilesFly, Upkeep, Expiry]),
    content: [ground, heroes, dummies, darts],
    rules: [Lives, movement(), attacks({ fighter: () => 3, formula: (damage) => ({ hit: true, damage }) }), rules],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const tiles = Uint8Array.from(row, (glyph) => Number(glyph === "#"));
        world.setMap({ width: row.length, height: 1, tiles, palette: ["floor", "wall"] });
        world.place(world.player, { x: row.indexOf("@"), y: 0 });
        for (const [x, glyph] of [...row].entries()) if (glyph === "d") world.spawn(dummies, "dummy", { x, y: 0 });
      },
    },
  });
  const game = startGame(ruleset, { seed: 1 });
  const { world } = game;
  const glyphAt = (x: number) => {
    const thing = world.at({ x, y: 0 })[0];
    return (thing ? world.kindOf(thing) : world.terrainAt({ x, y: 0 }))?.row.glyph;
  };
  return {
    game,
    hero: world.player,
    dummy: world.things(dummies)[0]!,
    hp: (entity = world.player) => world.get(entity, Health)?.hp,
    picture: () => [...row].map((_, x) => glyphAt(x)).join(""),
  };
}
