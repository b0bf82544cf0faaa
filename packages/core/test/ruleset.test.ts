import {
  action,
  component,
  Damaged,
  DelvekitError,
  done,
  extendRuleset,
  kinds,
  modify,
  movement,
  on,
  option,
  perform,
  ref,
  restoreGame,
  rule,
  slice,
  startGame,
  stat,
  table,
  task,
  trait,
} from "@delvekit/core";
import { arrange, findUnsavable } from "@delvekit/core/testing";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { find, tiny } from "./tiny";

function faults(define) {
  try {
    define();
  } catch (error) {
    expect(error).toBeInstanceOf(DelvekitError);
    return error.message.split("\n");
  }
  return [];
}

describe("a mistake fails when the ruleset is defined, and says where", () => {
  test("a reference to nothing", () => {
    const items = table("items", { rows: { bone: {} } });
    const beasts = kinds("beasts", {
      category: "monster",
      fields: { drops: v.array(ref("items")) },
      rows: { orc: { glyph: "o", drops: ["bnoe", "bone"] } },
    });
    expect(faults(() => tiny(["@"], { content: [items, beasts] }))).toEqual([
      'beasts.orc.drops[0]: no item "bnoe" (did you mean "bone"?)',
    ]);
  });

  test("all of a row's faults at once", () => {
    const creatures = { rat: { glyph: "rr", hp: 0, colour: "red", stats: { might: 1 }, traits: ["swfit"] } };
    expect(faults(() => tiny(["@"], { creatures, rules: [trait("swift")] }))).toEqual([
      "monsters.rat.glyph: expected one printable character",
      "monsters.rat.hp: must be at least 1, but is 0",
      'monsters.rat.colour: is not a known field (did you mean "color"?)',
      'monsters.rat.stats.might: no stat "might"',
      'monsters.rat.traits[0]: no trait "swfit" (did you mean "swift"?)',
    ]);
  });

  test("two tokens of one name, and an action with two meanings", () => {
    const Shout = action("shout");
    const rules = [
      rule("a", [component("mood", v.string()), perform(Shout, () => done())]),
      rule("b", [component("mood", v.number()), perform(Shout, () => done())]),
    ];
    expect(faults(() => tiny(["@"], { rules }))).toEqual([
      'rules.b: another component is already named "mood"',
      'rules.b: another rule already performs "shout"',
    ]);
  });

  test("a role in a rule, no role in a trait, and a rule that was not called", () => {
    const rules = [rule("a", [on(Damaged, "target", () => {})]), trait("b", [on(Damaged, () => {})]), movement];
    expect(faults(() => tiny(["@"], { rules }))).toEqual([
      'rules.a: its hook on "damaged" names a role, so it belongs in a trait',
      'traits.b: its hook on "damaged" must name the bearer\'s role: target or source',
      "rules[3]: lists a function: call it, as in movement()",
    ]);
  });
});

test("using a token that no rule lists is caught at once, since it could not be loaded again", () => {
  const game = startGame(tiny(["@"]), { seed: 1 });
  expect(() => arrange(game.fork(), (world) => world.set(world.player, component("x", v.number()), 1))).toThrow(
    'component "x" is not listed',
  );
  expect(() =>
    arrange(game, (world) =>
      world.schedule(
        task("y", () => {}),
        undefined,
      ),
    ),
  ).toThrow('task "y" is not listed');
});

test("options are checked, with a suggestion", () => {
  const Mood = option("mood", v.picklist(["calm", "angry"]), { default: "calm" });
  const ruleset = tiny(["@"], { rules: [Mood] });
  expect(startGame(ruleset, { seed: 1 }).world.option(Mood)).toBe("calm");
  expect(startGame(ruleset, { seed: 1, options: { mood: "angry" } }).world.option(Mood)).toBe("angry");
  expect(faults(() => startGame(ruleset, { seed: 1, options: { modo: 1, mood: "angyr" } }))).toEqual([
    'options.modo: no such option (did you mean "mood"?)',
    'options.mood: expected one of calm, angry, but got "angyr" (did you mean "angry"?)',
  ]);
});

describe("a mod", () => {
  const Might = stat("might");
  const rules = [Might, trait("huge", [modify(Might, "entity", { scale: 2 })])];
  const base = tiny(["@rg"], { creatures: { rat: { glyph: "r", hp: 2, stats: { might: 3 } } }, rules });
  const mod = {
    content: { monsters: { rat: { hp: 9 }, giant: { glyph: "g", stats: { might: 5 }, traits: ["huge"] } } },
  };

  test("changes and adds rows, leaves the original alone, and travels with snapshots", () => {
    const game = restoreGame(base, startGame(extendRuleset(base, mod), { seed: 1 }).snapshot());
    expect(game.world.kindOf(find(game, "rat")).row).toMatchObject({ hp: 9, stats: { might: 3 } });
    expect(game.world.stat(find(game, "giant"), Might)).toBe(10);
    expect(base.kinds.get("monsters.rat").row.hp).toBe(2);
  });

  test("is checked like any content, and cannot reach a prototype", () => {
    expect(faults(() => extendRuleset(base, { content: { monstres: {}, monsters: { ogre: { hp: 1 } } } }))).toEqual([
      'monstres: no such table (did you mean "monsters"?)',
      "monsters.ogre.glyph: is missing",
    ]);
    extendRuleset(
      base,
      JSON.parse('{"content":{"monsters":{"__proto__":{"hp":1},"rat":{"stats":{"__proto__":{"hp":1}}}}}}'),
    );
    expect({}.hp).toBeUndefined();
  });
});

test("state that could not be saved is found, with its place", () => {
  const Notes = slice("notes", v.unknown(), () => null);
  const withNotes = (notes) => {
    const game = startGame(tiny(["@"], { rules: [Notes] }), { seed: 1 });
    arrange(game, (world) => world.setSlice(Notes, notes));
    return findUnsavable(game);
  };
  const shared = {};
  expect(withNotes({ fine: [1, new Uint8Array(2)] })).toBeUndefined();
  expect(withNotes({ max: Infinity })).toEqual({ path: ["slices", "notes", "max"], message: "is Infinity" });
  expect(withNotes([new Set()]).message).toBe("is a Set");
  expect(withNotes([shared, shared]).message).toBe("is the same object as slices.notes.0");
});
