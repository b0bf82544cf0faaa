import * as combat from "@delvekit/combat";
import * as core from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import * as items from "@delvekit/items";
import { kit, STONE } from "@delvekit/kit";
import { createHost } from "@delvekit/play";

const [Power, Armour] = [core.stat("power", 2), core.stat("armour")];
const brawling = [
  [Power, Armour, combat.attackByBump()],
  combat.attacks({
    fighter: (world, who) => ({ power: world.stat(who, Power), armour: world.stat(who, Armour) }),
    formula: ({ power }, { armour }, rng) => ({
      hit: rng.chance(100),
      damage: Math.max(0, rng.range(Math.ceil(power / 2), power) - rng.range(0, armour)),
    }),
  }),
];
const staircases = core.kinds("staircases", {
  category: "stairs",
  fields: dungeon.stairFields,
  rows: {
    down: { name: "staircase down", glyph: ">", color: "yellow" },
    up: { name: "staircase up", glyph: "<", color: "yellow", leads: "up" },
  },
});
const ground = core.terrain({
  fields: { ...dungeon.doorFields, ...dungeon.secretFields },
  rows: {
    ...STONE,
    door: { glyph: "+", solid: true, opensTo: "doorway" },
    doorway: { glyph: "'", closesTo: "door" },
    secret: { glyph: "S", solid: true, looksLike: "wall", revealsAs: "door" },
    coals: { glyph: "~", about: "They burn." },
  },
});
const heroes = core.kinds("heroes", {
  category: "player",
  rows: { hero: { glyph: "@", hp: 20, stats: { power: 6 } } },
});
export const monsters = core.kinds("monsters", {
  category: "monster",
  rows: {
    rat: { glyph: "r", hp: 4, traits: ["hunts"], about: "It gnaws." },
    idol: { glyph: "I", hp: 90 },
    monk: { glyph: "m", hp: 9, traits: ["meek"] },
  },
});
export const potions = core.kinds("potions", {
  category: "item",
  fields: items.effectFields,
  rows: { elixir: { glyph: "!", heals: 8 } },
});
const weapons = core.kinds("weapons", { category: "item", rows: { axe: { glyph: ")", stats: { power: 3 } } } });
const snares = core.kinds("snares", { category: "trap", rows: { snare: { glyph: "^" } } });
const things = [monsters, potions, weapons, snares, staircases];

/** A game on the kit whose every level is this drawing. */
export function cellar(rows: string[], options = {}, more: core.Part[] = [], movement = {}) {
  const isCoals = (world, cell) => world.terrainAt(cell).id === "coals";
  const ruleset = core.defineRuleset({
    id: "cellar",
    version: 1,
    clock: core.rounds(),
    content: [ground, heroes, ...things],
    rules: [
      [core.movement(movement), dungeon.sight({ shape: dungeon.shadowcasting(6) }), brawling],
      [dungeon.stairs({ bottom: 2 }), dungeon.doors(), dungeon.traps(), dungeon.secrets({ odds: () => 1 })],
      [items.inventory({ capacity: 5, stacks: (world, a, b) => world.kindOf(a) === world.kindOf(b) })],
      [items.pickUpOnStep(), items.dropping(), items.useFromPack(potions)],
      items.equipment({ slots: { hand: weapons }, bonuses: [Power, Armour] }),
      combat.naturalHealing({ gain: (_world, _player, quiet) => Number(quiet >= 3) }),
      core.trait("hunts", [core.decides(combat.firstOf(combat.attackPlayer(), combat.chaseBySmell({ range: 4 })))]),
      core.trait(
        "meek",
        ["actor", "target"].map((role) => core.overrule(core.Hostile, role, () => false)),
      ),
      core.modify(core.Reluctance, { add: (world, { to }) => (isCoals(world, to) ? 30 : 0) }),
      core.on(
        core.Moved,
        (world, { actor, to }) => isCoals(world, to) && core.damage(world, actor, 5, { cause: "coals" }),
      ),
      more,
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const palette = world.rows(ground).map(({ id }) => id);
        const tileOf = (glyph) => world.rows(ground).findIndex(({ row }) => row.glyph === glyph);
        const tiles = Uint8Array.from([...rows.join("")], (glyph) => (tileOf(glyph) < 0 ? tileOf(".") : tileOf(glyph)));
        world.setMap({ width: rows[0].length, height: rows.length, tiles, palette });
        for (const [y, row] of rows.entries()) {
          for (const [x, glyph] of [...row].entries()) {
            if (glyph === "@") world.place(world.player, { x, y });
            for (const table of things) {
              const kind = world.rows(table).find(({ row }) => row.glyph === glyph);
              if (kind) world.spawn(table, kind.id, { x, y });
            }
          }
        }
      },
    },
  });
  return kit(ruleset, options);
}

/** Hosts a game, with short ways to press keys and read the screen. */
export async function play(game, options = {}) {
  const host = createHost(game, { seed: 1, timer: null, ...options });
  await host.ready;
  const send = (signal) => Promise.race([host.send(signal), host.closed]);
  const said = () => {
    const { messages, current } = host.view().log;
    return messages.slice(messages.length - current).map(({ text }) => text);
  };
  return {
    host,
    send,
    said,
    async keys(...keys) {
      for (const key of keys.flatMap((text) => (/^[A-Z][a-z]{2}/.test(text) ? text : [...text])))
        await send({ type: "key", key });
      return said();
    },
    at: () => ({ ...host.game.world.positionOf(host.game.world.player) }),
    dialog: () => host.view().dialog,
    labels: () => host.view().dialog.choices.flatMap(({ label, unlisted }) => (unlisted ? [] : label)),
    panels: () =>
      host
        .view()
        .panels.flatMap(({ rows }) =>
          rows.map((row) =>
            row.map(({ look, label, text }) => [look?.glyph, label, text].filter(Boolean).join(" ")).join(" "),
          ),
        ),
    shown: (kind) => host.view().map.highlights?.find((it) => it.kind === kind)?.cells ?? [],
  };
}
