import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";

export const ground = terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } });

/** A ruleset whose every level is a picture: `#` is wall, `@` the hero, and other glyphs are the given creatures. */
export function tiny(picture, { creatures = {}, hero = {}, rules = [], content = [], walking = {}, ...rest } = {}) {
  const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 10, ...hero } } });
  const monsters = kinds("monsters", { category: "monster", rows: creatures });
  const ruleset = defineRuleset({
    id: "tiny",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, monsters, ...content],
    rules: [movement(walking), ...rules],
    player: (world) => world.spawn(heroes, "hero"),
    ...rest,
    levels: {
      keep: rest.keep,
      build(world) {
        const tiles = Uint8Array.from(picture.join(""), (glyph) => (glyph === "#" ? 1 : 0));
        world.setMap({ width: picture[0].length, height: picture.length, tiles, palette: ["floor", "wall"] });
        picture.forEach((row, y) => {
          [...row].forEach((glyph, x) => {
            const kind = world.rows(monsters).find(({ row }) => row.glyph === glyph);
            if (glyph === "@") world.place(world.player, { x, y });
            else if (kind) world.spawn(monsters, kind.id, { x, y });
          });
        });
      },
    },
  });
  return Object.assign(ruleset, { monsters });
}

export function draw({ world }) {
  const glyph = (cell) =>
    (world.at(cell).length ? world.kindOf(world.at(cell).at(-1)) : world.terrainAt(cell)).row.glyph;
  const { width, height } = world.level;
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => glyph({ x, y })).join(""));
}

export const find = ({ world }, id) => world.things().find((entity) => world.kindOf(entity).id === id);
