/** What a game's text may import. */
export const IMPORTABLE = [
  "@delvekit/core",
  "@delvekit/core/testing",
  "@delvekit/grid",
  "@delvekit/grid/hex",
  "@delvekit/dungeon",
  "@delvekit/dungeon/rexpaint",
  "@delvekit/dungeon/tiled",
  "@delvekit/combat",
  "@delvekit/items",
  "@delvekit/kit",
  "@delvekit/play",
  "@delvekit/save",
  "@delvekit/sim",
  "@delvekit/sim/bots",
  "valibot",
] as const;
