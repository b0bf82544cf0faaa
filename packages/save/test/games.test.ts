import { createRng, DelvekitError, startGame } from "@delvekit/core";
import { decodeRecording, encodeRecording, loadGame, openReplay, saveGame } from "@delvekit/save";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { midGame, playOn, rulesets } from "./games";
import { damage, forger } from "./mutate";

/** Undefined if it is refused cleanly. */
function attempt(read, what) {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof DelvekitError)) throw new Error(`${what}: ${cause}`, { cause });
    return undefined;
  }
}

/** No schema can tell that a rule needs a component, or that an id names the wrong sort of entity. */
const ONLY_RULES_KNOW = /^snapshot\.(player|places|entities|agenda\.\d+\.args)\b/;

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))("%s", (id, ruleset) => {
  test("saving at random steps and at every prompt matches the unbroken run", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const rng = createRng(seed, "player");
      const whole = startGame(ruleset, { seed });
      let broken = whole.fork();
      for (let step = 0; step < 80 && !whole.ending; step++) {
        if (broken.prompt || rng.chance(10)) broken = loadGame(ruleset, saveGame(broken));
        const input = rng.pick(whole.inputs());
        expect(broken.step(input)).toEqual(whole.step(input));
      }
      expect(loadGame(ruleset, saveGame(broken)).hash()).toBe(whole.hash());
    });
    fc.assert(property, { seed: 1, numRuns: 4 });
  });

  test("600 damaged saves and recordings each read as the original or are refused", () => {
    const game = midGame(ruleset, 60);
    const rng = createRng(id);
    const readers = [
      [saveGame(game), (bytes) => saveGame(loadGame(ruleset, bytes))],
      [encodeRecording(game.recording()), (bytes) => encodeRecording(decodeRecording(bytes))],
    ];
    for (const [text, rewrite] of readers) {
      const results = Array.from({ length: 300 }, (_, i) => attempt(() => rewrite(damage(text, rng)), `damage ${i}`));
      expect(results.filter((result) => result !== undefined && result !== text)).toEqual([]);
      expect(results).toContain(undefined);
    }
  });

  test("400 forged saves are each refused, or load whole and play on", () => {
    const rng = createRng(id);
    const asked = midGame(ruleset, 0);
    for (let step = 0; step < 200 && !asked.prompt; step++) playOn(asked, 1, rng);
    const forgers = [midGame(ruleset, 60), asked].map((game) => forger(saveGame(game)));
    const senseless = [];
    let loaded = 0;
    for (let i = 0; i < 400; i++) {
      const { edit, text } = forgers[i % 2](rng);
      const game = attempt(() => loadGame(ruleset, text), edit);
      if (!game) continue;
      loaded++;
      expect(loadGame(ruleset, saveGame(game)).hash(), edit).toBe(game.hash());
      try {
        playOn(game, 5, rng);
      } catch (error) {
        senseless.push(`${edit}: ${error.message}`);
      }
    }
    expect(loaded).toBeGreaterThan(40);
    expect(senseless.filter((edit) => !ONLY_RULES_KNOW.test(edit))).toEqual([]);
    expect(senseless.length, senseless.join("\n")).toBeLessThan(loaded / 20);
  });

  test("100 forged recordings are each refused, or play to a verdict without a crash", () => {
    const forge = forger(encodeRecording(midGame(ruleset, 15).recording()));
    const rng = createRng(id);
    const verdicts = Array.from({ length: 100 }, () => {
      const { edit, text } = forge(rng);
      const verdict = attempt(() => openReplay(ruleset, decodeRecording(text)).verify(), edit);
      expect(verdict?.error, edit).toBeUndefined();
      return verdict?.ok;
    });
    expect(new Set(verdicts)).toEqual(new Set([undefined, true, false]));
  });
});
