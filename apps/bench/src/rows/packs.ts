import { defineRuleset, kinds, movement, type Ruleset, rounds, startGame, terrain } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { addItem, carried, inventory, type Pack, pickUp, stackFields } from "@delvekit/items";
import { type Figure, type Row, race, under } from "../measure";

const [FEW, MANY] = [500, 5000];
const MOST = 12;

const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@" } } });
const things = kinds("things", {
  category: "item",
  fields: stackFields,
  rows: { sword: { glyph: ")" }, arrow: { glyph: "/", stacks: true } },
});
const hoard = (grouped: boolean): Ruleset =>
  defineRuleset({
    id: "hoard",
    version: 1,
    clock: rounds(),
    content: [terrain({ rows: { floor: { glyph: "." } } }), heroes, things],
    rules: [movement(), inventory({ capacity: MANY, grouped })],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        world.setMap({ width: 1, height: 1, tiles: new Uint8Array(1), palette: ["floor"] });
        world.place(world.player, { x: 0, y: 0 });
      },
    },
  });

/** Swords that each take an entry, then arrows that merge into the last. */
function fillInGame(ruleset: Ruleset, count: number): number {
  const game = startGame(ruleset, { seed: 1 });
  arrange(game, (world) => {
    for (let i = 0; i < count; i++)
      pickUp(world, world.player, world.spawn(things, i < count / 2 ? "sword" : "arrow", { x: 0, y: 0 }));
  });
  const entries = carried(game.world, game.world.player).length;
  if (entries !== count / 2 + 1) throw new Error(`${count} items made ${entries} entries`);
  return entries;
}

function fillPlainly(count: number): number {
  const pack: Pack<number> = [];
  for (let i = 0; i < count; i++) addItem(pack, i, { capacity: MANY });
  return pack.length;
}

function growth(fill: (count: number) => number): Figure {
  const { ratio, detail } = race(
    () => fill(FEW),
    () => fill(MANY),
    1,
  );
  return under(MOST, ratio, "x", detail);
}

function growthInGame(grouped: boolean): Figure {
  const ruleset = hoard(grouped);
  return growth((count) => fillInGame(ruleset, count));
}

/** How the time to fill a pack grows with the items. */
export function rows(): Row[] {
  return [
    { name: "ten times the items in a pack", target: 1, measure: () => growthInGame(false) },
    { name: "ten times the items in a grouped pack", target: 1, measure: () => growthInGame(true) },
    { name: "ten times the items in a plain pack", target: 1, measure: () => growth(fillPlainly) },
  ];
}
