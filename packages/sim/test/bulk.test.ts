import { DelvekitError, extendRuleset } from "@delvekit/core";
import { decodeRecording, openReplay } from "@delvekit/save";
import {
  addPair,
  addResult,
  comparisonOf,
  emptyPairedTally,
  emptyTally,
  exportGame,
  formatReport,
  type GameResult,
  mergePairedTallies,
  mergeTallies,
  type PairedTally,
  planRun,
  playGame,
  type RunPlan,
  readTally,
  reportOf,
  type Tally,
} from "@delvekit/sim";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tiny } from "./tiny";

const game = tiny();
const run = planRun(game);
const upTo = (games: number) => Array.from({ length: games }, (_, index) => index);
const viaFile = (tally: Tally | PairedTally) => readTally(JSON.parse(JSON.stringify(tally)));

function result(index: number, more: Partial<GameResult> = {}): GameResult {
  return { index, seed: `1-${index}`, outcome: "died", cause: null, depth: 1, turns: 1, score: 0, steps: 1, ...more };
}

function tallyOf(results: readonly GameResult[], of: RunPlan = run): Tally {
  const tally = emptyTally(of);
  for (const each of results) addResult(tally, each);
  return tally;
}

function paired(a: RunPlan, b: RunPlan, indices: number[], other = game): PairedTally {
  const tally = emptyPairedTally(a, b);
  for (const index of indices) addPair(tally, playGame(game, a, index), playGame(other, b, index));
  return tally;
}

test("a game depends on the run and its index alone, and its recording replays to the same end", () => {
  const forward = upTo(20).map((index) => playGame(game, run, index));
  expect(upTo(20).map((index) => playGame(game, JSON.parse(JSON.stringify(run)), 19 - index))).toEqual(
    forward.toReversed(),
  );
  expect(new Set(forward.map(({ outcome }) => outcome))).toEqual(new Set(["won", "died"]));
  const replay = openReplay(game.ruleset, decodeRecording(exportGame(game, run, 7)));
  expect(replay.verify().ok).toBe(true);
  replay.seek(replay.length);
  expect([replay.length, replay.game.ending?.outcome]).toEqual([forward[7]!.steps, forward[7]!.outcome]);
});

test("the cap leaves a game unfinished, and one that throws is counted with its seed", () => {
  expect(playGame(game, planRun(game, { maxSteps: 2 }), 0)).toMatchObject({ outcome: "unfinished", steps: 2 });
  const brittle = tiny({ pray: (world) => void (world.rng.chance(20) && JSON.parse("{")) });
  const report = reportOf(tallyOf(upTo(100).map((index) => playGame(brittle, run, index))));
  expect(report.outcomes.crashed).toBeGreaterThan(20);
  expect([report.games, report.crashes.length, report.depth?.min]).toEqual([100, 20, 1]);
  const { index, seed } = report.crashes[0]!;
  expect(formatReport(report)).toContain(seed);
  const replay = openReplay(brittle.ruleset, decodeRecording(exportGame(brittle, run, index)));
  expect(() => replay.seek(replay.length)).toThrow(/JSON/);
});

test("mistakes in a plan are refused before any game", () => {
  expect(() => planRun(game, { bot: "randon" })).toThrow(/did you mean "random"/);
  expect(() => planRun(game, { by: "lukc" })).toThrow(/did you mean "luck"/);
  expect(() => planRun(game, { by: "luck", values: ["vile"] })).toThrow(DelvekitError);
  expect(() => planRun(game, { maxSteps: 0 })).toThrow(DelvekitError);
});

test("shards of any shape, merged in any order, give exactly the unsharded report", () => {
  const split = planRun(game, { by: "luck" });
  const one = fc.record({
    shard: fc.nat(3),
    outcome: fc.constantFrom("won", "died", "crashed", "__proto__", "constructor"),
    cause: fc.constantFrom(null, "b", "a"),
    turns: fc.nat(5000),
    score: fc.integer({ min: -1e12, max: 1e15 }),
  });
  const property = fc.property(fc.array(one, { maxLength: 150, size: "max" }), (games) => {
    const results = games.map(({ shard, ...more }, i) =>
      result(i, { ...more, ...(more.outcome === "crashed" && { error: "x" }) }),
    );
    const shards = [2, 0, 3, 1].map((shard) =>
      tallyOf(results.filter((_, i) => games[i]!.shard === shard).reverse(), split),
    );
    const merged = mergeTallies([
      mergeTallies(shards.slice(2)),
      ...shards.slice(0, 2).map((shard) => viaFile(shard) as Tally),
    ]);
    expect(formatReport(reportOf(merged), "json")).toBe(formatReport(reportOf(tallyOf(results, split)), "json"));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a tally stops growing, and is not merged with another run's or read when damaged", () => {
  const size = (games: number) =>
    JSON.stringify(tallyOf(upTo(games).map((i) => result(i, { score: (i * 7919) % 20_000 })))).length;
  expect(size(100_000)).toBeLessThan(size(20_000) * 1.3);
  const modded = { ...game, ruleset: extendRuleset(game.ruleset, { options: { luck: "good" } }) };
  expect(() => mergeTallies([emptyTally(run), emptyTally(planRun(modded))])).toThrow(/differ in "mod"/);
  expect(() => readTally({ ...emptyTally(run), games: 3 })).toThrow(/do not add up/);
  expect(() => readTally(null)).toThrow(DelvekitError);
});

test("intervals agree with the tables: Wilson's for 3 of 10, Student's for the mean of 1 to 10", () => {
  const report = reportOf(tallyOf(upTo(10).map((i) => result(i, { outcome: i < 3 ? "won" : "died", depth: i + 1 }))));
  const near = (value: number, low: number, high: number) => ({
    value,
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });
  expect([report.outcomes, report.rates.won]).toEqual([{ died: 7, won: 3 }, near(0.3, 0.1078, 0.6032)]);
  expect(report.depth).toMatchObject({ mean: near(5.5, 3.3341, 7.6659), min: 1, p10: 1, median: 5, p90: 9, max: 10 });
  expect(report.depth?.bins.map(({ games }) => games)).toEqual(Array(10).fill(1));
  expect(formatReport(reportOf(emptyTally(run)), "html")).not.toContain("NaN");
});

test("a split plays each value in turn", () => {
  const split = planRun(game, { by: "luck" });
  const { groups } = reportOf(
    tallyOf(
      upTo(200).map((index) => playGame(game, split, index)),
      split,
    ),
  );
  expect(groups.map(({ name, games }) => [name, games])).toEqual([
    ["poor", 100],
    ["good", 100],
  ]);
  expect(groups[0]!.causes["pits.pit"]).toBeGreaterThan(2 * (groups[1]!.causes["pits.pit"] ?? 0));
});

test("a comparison tells a real change from none, and merges exactly", () => {
  const lucky = planRun(game, { options: { luck: "good" } });
  const real = comparisonOf(paired(run, lucky, upTo(120)));
  expect(real.differences).toMatchObject({ won: { beyondNoise: true }, depth: { beyondNoise: false } });
  expect(formatReport(real)).toMatch(/more than noise: the win rate rose/);
  const halves = [upTo(120).slice(50), upTo(50)].map((half) => viaFile(paired(run, lucky, half)) as PairedTally);
  expect(comparisonOf(mergePairedTallies(halves))).toEqual(real);
  expect(formatReport(comparisonOf(paired(run, run, upTo(30))))).toMatch(/no difference/);
  expect(() => emptyPairedTally(run, planRun(game, { seed: 2 }))).toThrow(/differ in "seed"/);
});

test("variants that differ only in their luck are seldom told apart", () => {
  const alarms = upTo(100).filter((round) => {
    const tally = emptyPairedTally(run, run);
    for (const i of upTo(20)) {
      const [a, b] = [0, 20].map((shift) => playGame(game, run, round * 40 + i + shift)) as [GameResult, GameResult];
      addPair(tally, a, { ...b, seed: a.seed });
    }
    return comparisonOf(tally).beyondNoise;
  });
  expect(alarms.length).toBeLessThanOrEqual(5);
});

test("names stay text in a terminal, a spreadsheet and a page", () => {
  const name = '=1+1,"<script>\x1b[2J';
  const labelled = planRun(game, { label: name, by: "luck" });
  const tally = emptyPairedTally(labelled, labelled);
  addPair(tally, result(0, { outcome: name, cause: name }), result(0, { outcome: "crashed", error: name }));
  for (const findings of [reportOf(tally.a), comparisonOf(tally)]) {
    expect(formatReport(findings, "table")).toContain('=1+1,"<script>\ufffd[2J');
    expect(formatReport(findings, "csv")).toContain(`,cause,"'=1+1,""<script>\ufffd[2J",1,1,`);
    expect(JSON.parse(formatReport(findings, "json"))).toEqual(findings);
    const page = formatReport(findings, "html");
    expect(page).toMatch(/<svg.*&#60;script&#62;/);
    expect(page).not.toMatch(/<script|https?:|src=|href=/);
  }
});
