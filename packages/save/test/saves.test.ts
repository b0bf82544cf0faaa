import { action, component, createRng, done, perform, question, ref, restoreGame, startGame } from "@delvekit/core";
import {
  createCodec,
  decodeRecording,
  encodeRecording,
  loadGame,
  loadSave,
  MAX_FILE_BYTES,
  openReplay,
  readHeader,
  recordGame,
  saveGame,
} from "@delvekit/save";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { tiny } from "../../core/test/tiny";
import { unseal } from "../src/format/envelope";
import { reseal } from "./support";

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
  const long = saveGame(played(1).game, { extra: ["aé😀".repeat(9000)] });
  expect(reseal(long)).toBe(long);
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

test("the format's own steps run in order, and a newer format is refused with its header still readable", () => {
  const { game } = played(20);
  const text = saveGame(game);
  const steps = {
    1: () => expect.unreachable(),
    2: ({ snapshot }) => ({ state: snapshot }),
    3: ({ state }) => ({ snapshot: state, extra: "migrated" }),
  };
  const later = { version: 3, migrations: { "delvekit-save": steps } };
  const { body } = unseal(text, "delvekit-save", later);
  expect([restoreGame(ruleset, body.snapshot).hash(), body.extra]).toEqual([game.hash(), "migrated"]);
  const second = reseal(text, '{"state":7}', { formatVersion: 2 });
  expect(unseal(second, "delvekit-save", later).body.snapshot).toBe(7);
  expect(() => unseal(reseal(text, "null"), "delvekit-save", later)).toThrow("brought up to version 2");

  const future = reseal(text, "anything", { formatVersion: 99, added: true });
  expect(() => loadGame(ruleset, future)).toThrow("in format 99");
  expect(readHeader(future)).toMatchObject({ game: "tiny", summary: { turn: game.world.turn } });
});

test("the bytes of format 1 stay as they are documented", () => {
  const data = { a: Uint8Array.of(1, 0, 0, 0, 16), b: Int8Array.of(-1), c: Float32Array.of(0.5, -0), d: { $: "é" } };
  const body = [
    '{"a":{"$":"Uint8Array","length":5,"data":"CBBgB"}',
    '"b":{"$":"Int8Array","length":1,"data":"C"}',
    '"c":{"$":"Float32Array","length":2,"data":"0.5,-0"}',
    '"d":{"$":"Object","entries":[["$","\\u00e9"]]}}',
  ].join();
  const text = reseal('{"format":"delvekit-data","formatVersion":1,"game":"mine","version":1,"summary":{}}', body);
  const codec = createCodec({ name: "mine", version: 1 });
  expect(codec.encode(data)).toBe(text);
  expect(codec.decode(text)).toEqual(data);
});

test("a file of the wrong sort or size is refused by name", () => {
  expect(() => loadGame(ruleset, encodeRecording(played(1).game.recording()))).toThrow("a recording, not a save");
  expect(() => loadGame(ruleset, " \r\n")).toThrow("is empty");
  expect(() => loadGame(ruleset, '{"hp":3}')).toThrow("not a Delvekit save");
  expect(() => loadGame(ruleset, new Uint8Array(MAX_FILE_BYTES + 1))).toThrow("limit of 32 MB");
});
