import { readFileSync } from "node:fs";
import { rulesetAt, startGame } from "@delvekit/core";
import { rogue } from "@delvekit/game-rogue";
import { letterOf } from "@delvekit/items";
import { loadGame, saveGame } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { HALL, HIGH, hall, hosted, LOW, part, ruleset, Scene, scene, TWO_ROOMS, table } from "./support";

const DARK = { kind: "dark-room" };

/** A hosted hall, and the lines that some keys bring up, one for each `--More--`. */
async function talking(middle, settings = {}) {
  const game = await hosted(HALL.with(2, `|${middle.padEnd(10, ".")}|`), { settings });
  await game.press("Escape");
  const lines = async (keys) => {
    await game.type(keys);
    const told = [game.message()];
    while (game.dialog() === "--More--" || game.host.view().dialog?.kind === "more") {
      await game.press(" ");
      told.push(game.message());
    }
    return told;
  };
  return { ...game, lines };
}

describe("a dark room", () => {
  test("R45: a monster seen there stays drawn, unnamed, until it moves, and what lay under it comes back", () => {
    const s = hall("I@", DARK);
    s.put("potions.poison", 1, 2);
    for (let i = 0; i < 4; i++) s.move("e");
    expect([s.picture()[2], s.world.perceives(s.monster())]).toEqual([" I   .@.", false]);
    expect(new Scene(loadGame(ruleset, saveGame(s.game))).picture()[2]).toBe(s.picture()[2]);
    s.wake().wait();
    expect(s.picture()[2]).toBe(" !   .@.");
  });

  test("R45: it goes from the map when it dies, or when the hero leaves the room", () => {
    const leaving = scene(TWO_ROOMS.with(2, "|I@.+#####+...|"), DARK);
    const drawn = [1, 2, 3].map(() => leaving.move("e") && leaving.picture()[2].includes("I"));
    expect(drawn).toEqual([true, true, false]);
    const dying = hall("I@", DARK);
    dying.move("e");
    dying.set((world) => world.destroy(dying.monster()));
    expect(dying.picture()[2]).not.toContain("I");
  });

  test("R47: the floor that a blind hero walks over stays drawn, which it did not in version 1", () => {
    const trails = [ruleset, rulesetAt(ruleset, 1)].map((rules) => {
      const s = new Scene(startGame(rules, { seed: 1 })).draw(HALL, DARK.kind).afflict("blind", 50);
      for (let i = 0; i < 4; i++) s.move("e");
      return s.picture()[2];
    });
    expect(trails).toEqual(["  ....@", "      @"]);
  });
});

describe("messages", () => {
  test("R17: with terse, the hero's blow and the first monster's share a line", async () => {
    const { s, lines } = await talking("H@H", { terse: true });
    s.rig(LOW);
    expect(await lines("l")).toEqual(["You miss.  The hobgoblin misses", "The hobgoblin misses"]);
    expect(await lines("s")).toEqual(["The hobgoblin misses", "The hobgoblin misses"]);
  });

  test.each([
    ["A", "maintain-armor", "The rust flakes off your armor at once"],
    ["R", "sustain-strength", "Venom burns in your leg, but does no harm"],
  ])("R27, R76: a fight with %s does not stop at each harmless blow", async (glyph, ring, harmless) => {
    const { s, lines } = await talking(`.@${glyph}`);
    s.tough().level(20, 4e6).ring(ring);
    await lines(" ");
    // Every blow lands, and every save fails.
    let draws = 0;
    s.hp(s.monster(), 60)
      .level(1)
      .rig((n) => (n === 20 && ++draws % 3 === 0 && glyph === "R" ? 0 : n - 1));
    expect(await lines("l")).toContain(harmless);
    expect((await lines("Fl")).filter((line) => !line.includes("level"))).toEqual([
      expect.stringContaining("defeated"),
    ]);
  });

  test("R78: a kill worth two levels is one message", async () => {
    const { s, lines } = await talking(".@A");
    s.hp(s.monster(), 1).rig(HIGH);
    expect(await lines("l")).toEqual(["You have defeated the aquator", "You rise to level 3"]);
  });

  test("R55, R105: a bolt names a xeroc, and not its disguise", async () => {
    const { s, lines } = await talking(".@..X");
    s.hp(s.monster(), 500).set((world) => world.set(s.monster(), part("disguise"), "shapes.potions"));
    const wand = s.give("sticks.fire");
    s.rig(LOW);
    expect(await lines(`zl${letterOf(s.world, wand)}`)).toContain("The flame hits the xeroc");
  });

  test("R12: = reports on both hands", async () => {
    const { s, lines } = await talking(".@");
    s.ring("adornment");
    await lines(" ");
    expect(await lines("=")).toEqual([
      expect.stringContaining("(on left hand)"),
      "You have no ring on your right hand",
    ]);
  });

  test.each(["potions.poison", "weapons.spear"])("R93: c tells what %s was called", async (key) => {
    const { s, type, press, message } = await talking(".@");
    const letter = letterOf(s.world, s.give(key));
    await type(`c${letter}fizz`);
    await press("Enter");
    await type(`c${letter}`);
    expect(message()).toBe('It was called "fizz"');
  });

  test("R95, R97: the guide gives what each potion and scroll says", async () => {
    const guide = readFileSync(new URL("../../../docs/games/rogue.md", import.meta.url), "utf8").toLowerCase();
    for (const [name, key] of [
      ["potions", "q"],
      ["scrolls", "r"],
    ]) {
      for (const kind of scene().world.rows(table(name))) {
        if (/^identify-(?!potion)/.test(kind.id)) continue;
        const { s, type, message } = await talking(".@");
        await type(key + letterOf(s.world, s.give(kind.key)));
        const row = guide
          .split("\n")
          .find((line) => line.startsWith(`| ${kind.name.replace("identify potion", "identify")} `));
        expect(row).toContain(message().toLowerCase() || "nothing");
      }
    }
  });
});

test("R121: an empty argument points to --wizard", () => {
  expect(() => rogue.commandLine.parse([""], {})).toThrow("use --wizard");
});
