import { creatureFields, creatures } from "@delvekit/combat";
import { appears, defineRuleset, kinds, movement, rounds, trait } from "@delvekit/core";
import { levelPlan } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";
import { createHost } from "@delvekit/play";
import { expect, test } from "vitest";

test.each([
  [[], true],
  [["lurks"], false],
])("with the traits %j, that a mimic notices the player is told: %s", async (traits, told) => {
  const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 9 } } });
  const chests = kinds("chests", { category: "feature", rows: { chest: { glyph: "&" } } });
  const mimic = { glyph: "m", hp: 5, behaves: ["attack", "wait"], traits };
  const monsters = kinds("monsters", { category: "monster", fields: creatureFields, rows: { mimic } });
  const ruleset = defineRuleset({
    id: "lurking",
    version: 1,
    clock: rounds(),
    content: [stonework, heroes, chests, monsters],
    rules: [movement(), creatures(), trait("lurks", [appears(() => "chests.chest")])],
    player: (world) => world.spawn(heroes, "hero"),
    levels: levelPlan({ depth: 1, map: ["@...m"], legend: { m: "mimic" }, exit: false }),
  });
  const host = createHost(kit(ruleset), { seed: 1 });
  await host.send({ type: "key", key: "." });
  expect(host.view().log.messages.some(({ text }) => text.includes("notices you"))).toBe(told);
  await host.close();
});
