import { damage, Health, isHostile, Move, startGame, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import * as items from "@delvekit/items";
import { createHost } from "@delvekit/play";
import { planRun, playGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import merchant from "../merchant";
import rolledGear from "../rolled-gear";

/** A recipe's game in an empty hall, with one creature just east of the hero. */
function beside({ ruleset }, table, id) {
  const game = startGame(ruleset, { seed: 1 });
  const { world } = game;
  arrange(game, (world) => {
    world.setMap({ width: 8, height: 3, tiles: new Uint8Array(24), palette: ["floor"] });
    world.place(world.player, { x: 1, y: 1 });
    world.spawn(ruleset.tables.get(table), id, { x: 2, y: 1 });
  });
  return { game, world, other: world.occupant({ x: 2, y: 1 }) };
}

test("rolled-gear: a champion leaves a strange weapon, which a scroll names", () => {
  const { game, world, other: orc } = beside(rolledGear, "monsters", "orc");
  arrange(game, (it) => items.rollAffixes(it, orc, { rarity: "champion" }));
  expect([world.need(orc, Health).max, world.appearanceOf(orc).row.color]).toEqual([14, "red"]);
  arrange(game, (it) => damage(it, orc, 99) ?? it.settle());
  game.step(Move({ direction: "e" }));
  const pack = items.carried(world, world.player);
  const onto = pack.find(
    (item) => items.rarityOf(world, item)?.id === "rare" && world.kindOf(item).table === "weapons",
  );
  expect(world.appearanceOf(onto).name).toMatch(/^strange /);
  game.step(items.Use({ item: pack[1], onto }));
  expect(world.appearanceOf(onto).name).toMatch(/^(hale|fiery) (knife|maul)$/);
});

test("merchant: the smith trades until he is struck, and then strikes back", () => {
  const { game, world, other: smith } = beside(merchant, "folk", "smith");
  const [sword] = items.carried(world, smith);
  game.step(items.Buy({ merchant: smith, item: sword }));
  game.step(items.Sell({ merchant: smith, item: items.equipped(world, world.player, "hand") }));
  expect([items.goldOf(world, world.player), items.carried(world, world.player)]).toEqual([15, [sword]]);
  expect(isHostile(world, smith, world.player)).toBe(false);
  arrange(game, (it) => damage(it, smith, 1, { source: it.player }));
  for (let turns = 0; turns < 3; turns++) game.step(Wait());
  expect(world.need(world.player, Health).hp).toBeLessThan(30);
});

test("merchant: a step opens the shop, whose prices are the ones paid, and few keys buy, equip and sell", async () => {
  const host = createHost(merchant, { seed: 1, timer: null });
  await host.ready;
  const { world } = host.game;
  arrange(host.game, (it) => {
    it.setMap({ width: 8, height: 3, tiles: new Uint8Array(24), palette: ["floor"] });
    it.place(it.player, { x: 1, y: 1 });
    it.spawn(it.ruleset.tables.get("folk"), "smith", { x: 2, y: 1 });
    it.spawn(it.ruleset.tables.get("folk"), "healer", { x: 0, y: 1 });
  });
  const first = async (...keys) => {
    for (const key of keys) await host.send({ type: "key", key });
    return host.view().dialog.choices[0];
  };
  expect(await first("l")).toMatchObject({ label: "sword", detail: "50 gold, 2d4 for your 1d4" });
  expect((await first("a", "e", "Tab")).detail).toMatch(/^5 gold/);
  expect(await first("a", "Escape", "h")).toMatchObject({
    disabled: true,
    detail: "10 gold. There is nothing to heal.",
  });
  expect(items.goldOf(world, world.player)).toBe(15);
  expect(world.kindOf(items.equipped(world, world.player, "hand")).id).toBe("sword");
});

test("merchant: nobody holds a post where it would bar the way", () => {
  const run = planRun(merchant, { maxSteps: 3000 });
  const outcomes = Array.from({ length: 30 }, (_, i) => playGame(merchant, run, i).outcome);
  expect(new Set(outcomes)).toEqual(new Set(["won", "died"]));
});
