import { abilities } from "@delvekit/combat";
import { Damaged, defineRuleset, eventsOf, startGame, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { addAffix, equip } from "@delvekit/items";
import { kit } from "@delvekit/kit";
import { applyMod, modSchemaOf } from "@delvekit/play/mods";
import { loadGame, saveGame } from "@delvekit/save";
import { expect, test } from "vitest";
import rolledGear from "../rolled-gear";

const { definition } = rolledGear.ruleset;
const plain = kit(defineRuleset({ ...definition, rules: [definition.rules, abilities({})] }));

const MOD = `
content:
  damageKinds:
    acid: {}
  abilities:
    spit: { target: { at: creature, range: 5 }, does: [{ damage: 8, kind: acid }] }
  monsters:
    toad: { glyph: t, hp: 9, abilities: [spit], behaves: [useAbility, wait] }
  affixes:
    glazed: { on: [shields], resists: { acid: 75 } }
`;

test("a mod alone adds a spell, a monster that casts it and an affix that resists it", () => {
  const { ruleset } = applyMod(plain, MOD, "toads.yaml");
  const game = startGame(ruleset, { seed: 1 });
  arrange(game, (world) => {
    world.setMap({ width: 5, height: 1, tiles: new Uint8Array(5), palette: ["floor"] });
    world.place(world.player, { x: 0, y: 0 });
    world.spawn(ruleset.tables.get("monsters"), "toad", { x: 4, y: 0 });
  });
  const spat = (it) => eventsOf(it.step(Wait()), Damaged).map(({ amount, kind }) => `${amount} ${kind}`);
  expect(spat(game)).toEqual(["8 acid"]);
  arrange(game, (world) => {
    const shield = world.spawn(ruleset.tables.get("shields"), "buckler");
    addAffix(world, shield, "glazed");
    equip(world, world.player, "arm", shield);
  });
  expect(spat(loadGame(plain.ruleset, saveGame(game)))).toEqual(["2 acid"]);
});

test("its mistakes are found by line, and an editor's schema knows the effects", () => {
  expect(() => applyMod(plain, MOD.replace("damage: 8", "damag: 8"), "toads.yaml")).toThrow(
    /toads\.yaml:6.*no effect "damag" \(did you mean "damage"\?\)/,
  );
  expect(JSON.stringify(modSchemaOf(plain.ruleset))).toContain('"teleport"');
});
