import { createRng, type Ruleset, startGame } from "@delvekit/core";
import { decodeRecording, encodeRecording, openReplay, recordGame } from "@delvekit/save";
import { expect, test } from "vitest";
import {
  button,
  eventually,
  expectAccessible,
  exported,
  fromMenu,
  GAMES,
  gameOf,
  hosted,
  mapWords,
  pickFile,
  press,
  released,
  type Site,
  stepsOf,
} from "../support/site";

const OPEN = "Open a save or recording";

/** A game of at least 100 random inputs. Random play often ends sooner, so it tries seed after seed. */
function longGame(ruleset: Ruleset) {
  for (let seed = 1; seed <= 500; seed++) {
    const game = recordGame(startGame(ruleset, { seed }), { start: { seed } });
    const rng = createRng(seed);
    while (game.steps < 300 && !game.ending) game.step(rng.pick(game.inputs()));
    if (game.steps >= 100) return game;
  }
  throw new Error(`random play never lasts in ${ruleset.id}`);
}

export function files(site: Site) {
  test("a recording of each game made in Node ends on the same hash in Chromium, and can be scrubbed", async () => {
    const page = await site.open();
    for (const [id, { ruleset }] of Object.entries(GAMES)) {
      const game = longGame(ruleset);

      await page.goto(site.url());
      await pickFile(page, OPEN, `${id}.recording`, encodeRecording(game.recording()));
      for (const step of [game.steps, 7]) {
        await page.getByRole("slider").fill(String(step));
        await eventually(() => stepsOf(page)).toBe(step);
      }
      await fromMenu(page, "Verify the recording");
      await page.getByText(`ends on hash ${game.hash()}`).waitFor();
    }
    await expectAccessible(page);
    await button(page, "Play").click();
    await eventually(() => stepsOf(page)).toBeGreaterThan(8);
  });

  test("a recording of an earlier version of the rules is replayed by those rules", async () => {
    const recording = released("games/rogue/bot.recording");
    const { version, recordings } = JSON.parse(String(released("games/rogue/facts.json")));
    expect(version).toBeLessThan(GAMES.rogue.ruleset.version);
    const page = await site.open();
    await pickFile(page, OPEN, "old.recording", recording);
    await page.getByRole("slider").fill(String(recordings.bot.steps));
    await eventually(() => stepsOf(page)).toBe(recordings.bot.steps);
    await fromMenu(page, "Verify the recording");
    await page.getByText(`ends on hash ${recordings.bot.hash}`).waitFor();
  });

  test("a save from Node goes on in the browser, whose recording replays in Node", async () => {
    const host = await hosted(GAMES.minirogue, { seed: "3" }, "dds");
    const page = await site.open();
    await pickFile(page, OPEN, "notes.txt", "milk, eggs");
    await page
      .getByRole("alert")
      .filter({ hasText: /^notes.txt: / })
      .waitFor();
    await pickFile(page, OPEN, "game.save", `\ufeff${host.save()?.replaceAll("\n", "\r\n")}`);
    await mapWords(page);
    await press(page, "a");
    await host.send({ type: "key", key: "a" });
    const replay = openReplay(GAMES.minirogue.ruleset, decodeRecording(await exported(page, "recording")));
    replay.seek(replay.length);
    expect(replay.game.hash()).toBe(host.game?.hash());
  });

  test("CC3K takes a layout file and a mod, and says what is wrong with either", async () => {
    const { cells, palette, width, height } = (await hosted(GAMES.cc3k, { options: { race: "shade" } })).view().map!;
    const rows = Array.from({ length: height }, (_, y) =>
      cells
        .slice(y * width, (y + 1) * width)
        .map((entry) => palette[entry]?.ground?.glyph ?? " ")
        .join(""),
    );
    const floor = `${rows.join("\r\n").replace("....", "@.6\\")}\r\n`;

    const page = await site.open("setup/cc3k?seed=1");
    await pickFile(page, "Pick a layout", "bad.txt", floor.replace("@", "?"));
    await page
      .getByRole("alert")
      .filter({ hasText: /^bad.txt.*line 4/ })
      .waitFor();
    await pickFile(page, "Pick a layout", "floors.txt", floor.repeat(5));
    await pickFile(page, "Pick a mod", "typo.yaml", "content:\n  races:\n    troll: { hpp: 777 }\n");
    await page
      .getByRole("alert")
      .filter({ hasText: /^typo.yaml.*3.*hp/ })
      .waitFor();
    await pickFile(page, "Pick a mod", "tough.yaml", "content:\n  races:\n    troll: { hp: 777 }\n");
    await page.getByText("Using tough.yaml").waitFor();
    await expectAccessible(page);
    await button(page, "Play").click();
    await button(page, /^Troll/).click();
    expect(await mapWords(page)).toMatch(/at 3, 3.* 2 east\./);
    await button(page, "Move east").click();
    await page.waitForFunction(() => history.state?.slot);
    await page.reload();
    expect((await gameOf(page, GAMES.cc3k)).ruleset.mod).toEqual({ content: { races: { troll: { hp: 777 } } } });
  });
}
