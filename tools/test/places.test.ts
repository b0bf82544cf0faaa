import { effects, table, usableFields } from "@delvekit/core";
import { ground, groundFields, levelPlan, stairs } from "@delvekit/dungeon";
import { kit } from "@delvekit/kit";
import { checkGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import { rulesetOf } from "../../packages/dungeon/test/scene";

const MAIN = { depth: [1, 2], map: ["<..>"] };
const water = { glyph: "~", cost: { swim: 1 } };

async function faultsOf(plan, { content = [], hero = {} } = {}) {
  const options = { ground: { water }, groundFields, rules: [stairs(), ground(), effects()], content, hero };
  const { failures } = await checkGame(kit(rulesetOf(levelPlan([MAIN, plan]), options)), { inputs: 1, keys: 0 });
  return failures.map(({ check, message }) => `${check}: ${message}`);
}

test("checkGame passes a place that stairs or a portal lead to, and no other", async () => {
  const mine = { place: "mine", depth: [3, 4], map: ["<.>"] };
  const spells = table("spells", { fields: usableFields, rows: { rift: { does: [{ portal: 3, place: "mine" }] } } });
  expect(await faultsOf({ ...mine, from: 2 })).toEqual([]);
  expect(await faultsOf(mine, { content: [spells] })).toEqual([]);
  expect(await faultsOf(mine)).toEqual(["places: no stairs or portal lead to level mine 3, mine 4"]);
});

test("checkGame finds stairs that cannot be walked to, on a level that its play never came to", async () => {
  const mine = { place: "mine", from: 2, depth: [3, 4], map: ["<~>"] };
  expect((await faultsOf(mine))[0]).toMatch(/^places: the stairs at \(2, 0\) cannot be reached .* depth 3 of "mine"/);
  expect(await faultsOf(mine, { hero: { traits: ["swims"] } })).toEqual([]);
});
