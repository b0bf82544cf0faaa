import { attacks, duels, guarding, moods } from "@delvekit/combat";
import {
  type Behaviour,
  decides,
  defineRuleset,
  kinds,
  monsterTurns,
  movement,
  PlayerTurn,
  rounds,
  startGame,
  stat,
  terrain,
  trait,
} from "@delvekit/core";

const Power = stat("power");
const ground = terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } });
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 10, stats: { power: 3 } } } });
const gems = kinds("gems", { category: "item", rows: { gem: { glyph: "*" } } });
const beasts = kinds("beasts", {
  category: "monster",
  rows: { beast: { glyph: "b", hp: 7, stats: { power: 2 }, traits: ["mood"] } },
});

/** A drawn field with the hero (`@`), one beast (`b`) that has a behaviour, walls (`#`) and perhaps a gem (`*`). */
export function arena(rows: string[], behaviour: Behaviour = () => undefined) {
  const [width, cells] = [rows[0]!.length, rows.join("")];
  const cellOf = (glyph: string) => ({ x: cells.indexOf(glyph) % width, y: Math.floor(cells.indexOf(glyph) / width) });
  const ruleset = defineRuleset({
    id: "arena",
    version: 1,
    clock: rounds([PlayerTurn, monsterTurns()]),
    content: [ground, heroes, beasts, gems],
    rules: [
      [Power, movement(), duels(), guarding(), moods(), trait("mood", [decides(behaviour)])],
      attacks({ fighter: (world, side) => world.stat(side, Power), formula: (damage) => ({ hit: true, damage }) }),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const tiles = Uint8Array.from(cells, (glyph) => Number(glyph === "#"));
        world.setMap({ width, height: rows.length, tiles, palette: ["floor", "wall"] });
        world.place(world.player, cellOf("@"));
        world.spawn(beasts, "beast", cellOf("b"));
        if (cells.includes("*")) world.spawn(gems, "gem", cellOf("*"));
      },
    },
  });
  const game = startGame(ruleset, { seed: 1 });
  const [hero, beast, gem] = game.world.things() as [number, number, number];
  return { game, hero, beast, gem, Power };
}
