import { decodeRecording } from "@delvekit/save";
import { addResult, emptyTally, playGame } from "@delvekit/sim";
import { createPool, LostThread } from "@delvekit/sim/node";
import { expect, test } from "vitest";
import looping from "./fixtures/looping";

// The threads run the built packages, as a user's do.
const MODULE = new URL("fixtures/looping.ts", import.meta.url);
const HUNG = "no answer for 1 s: a rule or the bot may loop for ever";
const pool = createPool(MODULE, { jobs: 2, timeout: 1 });

test.concurrent("a TypeScript module's games come in order, with the tally of one thread", async () => {
  const variant = await pool.plan({ by: "luck", sweep: true, maxSteps: 50 });
  const seeds = [];
  const onGames = (games) => void seeds.push(...games.map(([{ seed }]) => seed));
  const tally = await pool.play(variant, { games: 12, shard: { shard: 2, shards: 2 }, onGames });
  const alone = emptyTally(variant.run);
  for (let i = 6; i < 12; i++) addResult(alone, playGame(looping, variant.run, i));
  expect(tally).toEqual(alone);
  expect(seeds).toEqual(["1-3", "1-3", "1-4", "1-4", "1-5", "1-5"]);
});

test.concurrent("games that loop are reported with their seeds, no other is lost, and one can be exported", async () => {
  const variant = await pool.plan({ seed: "move", maxSteps: 50 });
  const results = [];
  const tally = await pool.play(variant, { games: 40, onGames: (games) => void results.push(...games.flat()) });
  expect(tally.crashes).toEqual([1, 4].map((index) => ({ index, seed: `move-${index}`, error: HUNG })));
  const sound = Array.from({ length: 40 }, (_, i) => i).filter((i) => i !== 1 && i !== 4);
  expect(results.filter(({ error }) => !error)).toEqual(sound.map((i) => playGame(looping, variant.run, i)));
  expect(decodeRecording(await pool.export(variant, 1)).inputs).toHaveLength(results[1].steps);
});

test.concurrent("a loop in the first level hangs neither the plan nor the run", async () => {
  const tally = await pool.play(await pool.plan({ seed: "start", maxSteps: 5 }), { games: 3 });
  expect(tally).toMatchObject({ games: 3, crashes: [{ seed: "start-0", error: HUNG }] });
});

test.concurrent("a check reports a loop with its seed and inputs, and goes on to the keys", async () => {
  const result = await pool.check({ seed: "move", inputs: 700, keys: 20 });
  expect(result).toMatchObject({ ok: false, keys: 20, failures: [{ message: HUNG, start: { seed: "move-1" } }] });
  expect(result.failures[0].inputs.at(-1)).toMatchObject({ do: "move" });
});

test("a loop that fills the memory is reported too", async () => {
  const patient = createPool(MODULE, { jobs: 1, timeout: 100 });
  const tally = await patient.play(await patient.plan({ seed: "hoard", maxSteps: 50 }), { games: 3 });
  expect(tally).toMatchObject({
    games: 3,
    crashes: [{ seed: "hoard-1", error: expect.stringMatching(/^out of mem/) }],
  });
});

test.concurrent("what cannot be played is refused with the cause", async () => {
  await expect(pool.plan({ bot: "randm" })).rejects.toThrow('did you mean "random"');
  const lost = await createPool("nowhere.ts")
    .plan()
    .catch((error) => error);
  expect(lost).toBeInstanceOf(LostThread);
  expect(lost.message).toContain("nowhere.ts: cannot be loaded: there is no such file");
  expect(() => createPool(MODULE, { jobs: 0 })).toThrow(/^jobs: /);
  await expect(pool.play({}, { games: 4, shard: { shard: 3, shards: 2 } })).rejects.toThrow("shards count from 1");
});
