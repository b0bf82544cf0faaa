import {
  action,
  component,
  createRng,
  DelvekitError,
  done,
  extendRuleset,
  perform,
  question,
  ref,
  startGame,
} from "@delvekit/core";
import {
  createCodec,
  decodeRecording,
  encodeRecording,
  loadGame,
  loadSave,
  openReplay,
  recordGame,
  saveGame,
} from "@delvekit/save";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { draw, tiny } from "../../core/test/tiny";
import { checksum } from "../src/format/checksum";

const Kin = component("kin", v.array(ref("monsters")));
const Wish = question("wish", {
  kind: "number",
  limits: () => ({ min: 1, max: 3 }),
  answered(world, depth) {
    world.set(world.player, Kin, world.rng.below(2) ? ["orc", "rat"] : ["rat", "orc"]);
    world.enterLevel(depth);
  },
});
const pray = perform(action("pray"), (world) => {
  world.ask(Wish, undefined);
  return done();
});
const rules = [Kin, Wish, pray];
const creatures = { orc: { glyph: "o" }, rat: { glyph: "r" } };
const ruleset = tiny(["@.o", ".#r"], { creatures, rules, keep: true });
const pick = (game, n) => game.inputs()[n % game.inputs().length];
function played(steps) {
  const game = recordGame(startGame(ruleset, { seed: 1 }), { start: { seed: 1 } });
  const rng = createRng("bot");
  const hashes = [game.hash()];
  for (let i = 0; i < steps; i++) {
    game.step(i % 7 === 0 && !game.prompt ? { do: "pray" } : pick(game, rng.below(99)));
    hashes.push(game.hash());
  }
  return { game, hashes };
}

test("saving at random steps, prompts included, matches the unbroken run", () => {
  let prompts = 0;
  const property = fc.property(fc.array(fc.tuple(fc.nat(), fc.boolean()), { minLength: 20 }), (moves) => {
    const whole = startGame(ruleset, { seed: 1 });
    let broken = whole.fork();
    for (const [n, save] of moves) {
      if (save && broken.prompt) prompts++;
      if (save) broken = loadGame(ruleset, saveGame(broken));
      const input = pick(whole, n);
      expect(broken.step(input)).toEqual(whole.step(input));
    }
    expect(broken.hash()).toBe(whole.hash());
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(prompts).toBeGreaterThan(0);
});

test("a save survives transit, and is refused with its reason otherwise", () => {
  const text = saveGame(played(20).game, { extra: ["é"] });
  const windows = `\ufeff${text.replaceAll("\n", " \r\n")}`;
  for (const form of [windows, Buffer.from(windows), Buffer.from(text, "utf16le")])
    expect(loadSave(ruleset, form).extra).toEqual(["é"]);
  expect(() => loadGame(ruleset, text.slice(0, -30))).toThrow("cut short");
  expect(() => loadGame(ruleset, text.replace("orc", "rat"))).toThrow("has changed");
  expect(() => loadGame(tiny(["@"], { id: "other" }), text)).toThrow("belongs to tiny");
  expect(() => loadGame(ruleset, saveGame(startGame(tiny(["@"], { version: 2 }), { seed: 1 })))).toThrow("version 2");
  expect(checksum("123456789")).toBe("cbf43926");
});

test("renames and removals follow kinds, refs, kept levels and the mod", () => {
  const game = startGame(extendRuleset(ruleset, { content: { monsters: { orc: { hp: 7 } } } }), { seed: 1 });
  game.step({ do: "pray" });
  game.step({ do: "answer", prompt: 1, value: 2 });
  const migrations = { 2: { renamed: { "monsters.orc": "uruk" }, removed: ["monsters.rat"] } };
  const next = tiny(["@"], { creatures: { uruk: { glyph: "U" } }, rules, keep: true, version: 2, migrations });
  const loaded = loadGame(next, saveGame(game));
  expect(draw(loaded)).toEqual(["@.U", ".#."]);
  expect(loaded.world.get(loaded.world.player, Kin)).toEqual(["uruk"]);
  expect(loaded.ruleset.kinds.get("monsters.uruk")?.row.hp).toBe(7);
  expect(loaded.snapshot().kept[0].places).toHaveLength(2);
});

test("the codec keeps any plain data, and migrates it", () => {
  const codec = createCodec({ name: "mine", version: 1 });
  const data = fc.tuple(
    fc.int32Array(),
    fc.uint32Array(),
    fc.uint8Array({ max: 1 }),
    fc.float64Array(),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(data, ($) => void expect(codec.decode(codec.encode({ $ }))).toEqual({ $ }));
  fc.assert(property, { seed: 1 });
  expect(() => codec.encode({ a: [new Map()] })).toThrow("a[0]: a Map cannot be saved");
  expect(createCodec({ name: "mine", version: 3, migrations: { 2: (n) => n + 1 } }).decode(codec.encode(1))).toBe(2);
  const reading = (body) => () => codec.decode(reseal(codec.encode(1), body));
  expect(reading('{"__proto__":{}}')).toThrow("__proto__");
  expect(reading("[".repeat(999) + "]".repeat(999))).toThrow("nested");
  expect(reading('{"$":"Uint8Array","length":1e10,"data":""}')).toThrow("exceed");
});

test("a recording seeks, rewinds and names the first checkpoint that differs", () => {
  const { game, hashes } = played(200);
  const recording = decodeRecording(encodeRecording(game.recording()));
  const replay = openReplay(ruleset, recording);
  for (const step of [200, 3, 130, 0]) {
    replay.seek(step);
    expect([replay.game.hash(), game.rewind(step).hash()]).toEqual([hashes[step], hashes[step]]);
  }
  expect(replay.verify().ok).toBe(true);
  const checkpoints = recording.checkpoints.map(([step, hash]) => [step, step < 30 ? hash : "0"]);
  expect(openReplay(ruleset, { ...recording, checkpoints }).verify()).toMatchObject({ ok: false, step: 30 });
  expect(() => openReplay(ruleset, { ...recording, version: 4 })).toThrow("needs version 4");
});

test("a crash leaves a recording that reproduces it", () => {
  const buggy = tiny(["@"], { rules: [perform(action("trip"), () => JSON.parse("{"))] });
  const game = recordGame(startGame(buggy, { seed: 1 }));
  expect(() => game.step({ do: "trip" })).toThrow();
  const verdict = openReplay(buggy, decodeRecording(encodeRecording(game.recording()))).verify();
  expect(verdict.message).toContain("step 1, as it did when recorded");
});

function reseal(text, body) {
  const lines = `${text.split("\n")[0]}\n${body}\n`;
  return `${lines}{"crc32":"${checksum(lines)}"}\n`;
}

test("4,000 mutations under a mended checksum each load whole or are refused", () => {
  const { game } = played(15);
  const rng = createRng("mutations");
  const values = ["null", "-1", "0", "2", "1e9", "0.5", '"x"', "[]", "{}", "true"];
  const readers = [
    [saveGame(game), (text) => loadGame(ruleset, saveGame(loadGame(ruleset, text))).inputs()],
    [encodeRecording(game.recording()), (text) => openReplay(ruleset, decodeRecording(text)).verify()],
  ];
  for (const [text, read] of readers) {
    const body = text.split("\n")[1];
    const spots = [...body.matchAll(/"[^"]*"|-?\d+|null|false|\[[^[\]]*\]|\{[^{}]*\}/g)];
    let refused = 0;
    for (let i = 0; i < 2000; i++) {
      const { index, 0: old } = spots[rng.below(spots.length)];
      try {
        read(reseal(text, body.slice(0, index) + values[rng.below(values.length)] + body.slice(index + old.length)));
      } catch (error) {
        if (!(error instanceof DelvekitError)) throw error;
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(1000);
  }
});
