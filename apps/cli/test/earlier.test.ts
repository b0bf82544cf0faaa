import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineRuleset, extendRuleset, Move, revise, rulesetAt, startGame } from "@delvekit/core";
import { createViewer } from "@delvekit/play";
import { decodeRecording, encodeRecording, loadGame, openReplay, recordGame, saveGame } from "@delvekit/save";
import { afterAll, describe, expect, test } from "vitest";
import today, { aging } from "./fixtures/aging";
import { runCli } from "./support";

const MODULE = fileURLToPath(new URL("fixtures/aging.ts", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "delvekit-earlier-"));
afterAll(() => rmSync(home, { recursive: true }));

function walk(game) {
  for (const direction of ["e", "se", "s", "e", "e", "n"]) game.step(Move({ direction }));
  return { text: encodeRecording(game.recording()), hash: game.hash(), game };
}
const start = { seed: 5 };
const record = (ruleset) => walk(recordGame(startGame(ruleset, start), { start, every: 1 }));
const verdict = (ruleset, text) => openReplay(ruleset, decodeRecording(text)).verify();
const changed = (changes) => defineRuleset({ ...today.ruleset.definition, ...changes });

describe.each([1, 2, 3])("a recording that version %d made", (version) => {
  const then = aging(version);
  const { text, hash, game } = record(then.ruleset);

  test("replays in version 3: from a start, under a mod, and from a save", () => {
    expect(verdict(today.ruleset, text)).toMatchObject({ ok: true, message: expect.stringContaining(hash) });
    const modded = record(extendRuleset(then.ruleset, { content: { beasts: { cat: { glyph: "c" } } } }));
    const resumed = walk(recordGame(loadGame(then.ruleset, saveGame(game))));
    for (const other of [modded, resumed])
      expect(verdict(today.ruleset, other.text)).toMatchObject({
        ok: true,
        message: expect.stringContaining(other.hash),
      });
  });

  test("looks as it did in the viewer that the site and the CLI share", () => {
    const [now, before] = [today, then].map((definition) => {
      const viewer = createViewer(definition, text);
      viewer.seek(viewer.length);
      return viewer.view();
    });
    expect(now).toEqual(before);
  });

  test("is verified and shown by the CLI", async () => {
    writeFileSync(join(home, `${version}.recording`), text);
    const replay = (...flags) => runCli(["replay", `${version}.recording`, "--game", MODULE, ...flags], { home });
    expect(await replay("--verify")).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining(hash) });
    const miles = game.world.stat(game.world.player, then.ruleset.stats.get("miles"));
    expect((await replay("--from", "6")).stdout).toMatch(new RegExp(`Miles:? ${miles}\\b`));
  });

  test("has a save that goes on under today's rules", () => {
    expect(loadGame(today.ruleset, saveGame(game)).ruleset.version).toBe(3);
  });
});

test.each([1, 2])("without the changes in its overlay, a recording of version %d strays", (version) => {
  const earlier = { ...today.ruleset.definition.earlier, [version]: (next) => next };
  expect(verdict(changed({ earlier }), record(aging(version).ruleset).text).ok).toBe(false);
});

test("a version that is not kept, or not yet written, is named", () => {
  expect(() => verdict(changed({ earlier: {} }), record(aging(1).ruleset).text)).toThrow(
    'no overlay for 1 in "earlier"',
  );
  expect(() => verdict(aging(2).ruleset, record(today.ruleset).text)).toThrow("update the game");
});

test("a fault in an overlay is put down to it", () => {
  const earlier = { 2: (next) => revise(next, { without: ["omen"] }) };
  expect(() => rulesetAt(changed({ earlier }), 2)).toThrow('earlier.2: no rule "omen" is listed');
});
