import { defineRuleset, kinds, Move, movement, rounds, startGame, terrain, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";

/** A ruleset of a hero, some terrain beside floor and wall, and some monsters. */
export function rulesetOf(levels, { ground = {}, groundFields = {}, hero = {}, heroFields = {}, ...more } = {}) {
  const { rules = [], content = [], ...rest } = more;
  const heroes = kinds("heroes", {
    category: "player",
    fields: heroFields,
    rows: { hero: { glyph: "@", hp: 50, ...hero } },
  });
  const rows = { floor: { glyph: "." }, wall: { glyph: "#", solid: true }, ...ground };
  return defineRuleset({
    id: "scene",
    version: 1,
    clock: rounds(),
    content: [terrain({ fields: groundFields, rows }), heroes, ...content],
    rules: [movement(), ...rules],
    levels,
    player: (world) => world.spawn(heroes, "hero"),
    ...rest,
  });
}

export const play = (levels, options, seed = 1) => startGame(rulesetOf(levels, options), { seed });

export const all = ({ world }, id) => world.things().filter((thing) => world.kindOf(thing).id === id);
export const here = ({ world }) => world.positionOf(world.player);
export const goTo = (game, thing) => arrange(game, (world) => world.place(world.player, world.positionOf(thing)));
export const walk = (game, ways) => ways.split(" ").flatMap((direction) => game.step(Move({ direction })));
export const wait = (game, turns = 1) => Array.from({ length: turns }).flatMap(() => game.step(Wait()));

/** A line for each row of the map, with a character for each cell. */
export function picture({ world }, mark) {
  const { width, height } = world.level;
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => mark({ x, y })).join(""));
}
