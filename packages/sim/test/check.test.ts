import { addStatus, DelvekitError, event, integer, question, slice, startGame, status } from "@delvekit/core";
import { bind, type GameDefinition, tell, untold, WASD } from "@delvekit/play";
import { checkGame, formatCheck } from "@delvekit/sim";
import * as v from "valibot";
import { expect, test } from "vitest";
import { type Tiny, tiny } from "./tiny";

const Count = slice("count", integer(), () => 0);
const Omen = event("omen");
const PRAY = { do: "pray" };

const check = (game: GameDefinition, keys = 0) => checkGame(game, { inputs: 600, keys });

async function onlyFailure(game: Tiny, keys = 0) {
  const { ok, failures } = await check(tiny(game), keys);
  expect([ok, failures.length]).toEqual([false, 1]);
  return failures[0]!;
}

test("a sound game passes, having been given all that was asked", async () => {
  const result = await check(tiny(), 200);
  expect(result).toMatchObject({ ok: true, failures: [], inputs: 600, keys: 200 });
  expect(formatCheck(result)).toMatch(/^Every check passed: \d+ games/);
});

test("a crash comes with its seed and just the inputs that it needs", async () => {
  const game = tiny({
    rules: [Count],
    pray(world) {
      world.setSlice(Count, world.slice(Count) + 1);
      if (world.slice(Count) === 3) throw new Error("the gods\x1b[2J are weary");
    },
  });
  const result = await check(game);
  const { check: name, start, inputs } = result.failures[0]!;
  expect([name, inputs]).toEqual(["crash", [PRAY, PRAY, PRAY]]);
  const again = startGame(game.ruleset, start);
  expect(() => inputs.map((input) => again.step(input))).toThrow("weary");
  expect(formatCheck(result)).toContain(`crash: the gods\ufffd[2J are weary\n  start: {"seed":"${start.seed}"`);
});

test("state in a variable breaks determinism", async () => {
  let prayers = 0;
  const { failures } = await check(tiny({ rules: [Count], pray: (world) => world.setSlice(Count, ++prayers) }));
  expect(failures[0]).toMatchObject({
    check: "determinism",
    message: expect.stringContaining("slices.count"),
    inputs: [PRAY],
  });
});

test("state that a save leaves behind is found", async () => {
  const prayed = new WeakSet<object>();
  const game = tiny({
    rows: ["@......#", "######.#", ">......#"],
    rules: [Count],
    pray(world) {
      if (prayed.has(world)) world.setSlice(Count, world.slice(Count) + 1);
      prayed.add(world);
    },
  });
  const { check: name, inputs, savedAfter } = (await check(game)).failures[0]!;
  expect([name, inputs[0], inputs.at(-1), savedAfter.length]).toEqual(["saving", PRAY, PRAY, 1]);
  expect(inputs.length).toBeLessThan(4);
});

test.each([
  [new Set(), "is a Set"],
  [Infinity, "is Infinity"],
])("%o is not plain data", async (value, words) => {
  const Bag = slice("bag", v.unknown(), () => null);
  const failure = await onlyFailure({ rules: [Bag], pray: (world) => world.setSlice(Bag, value) });
  expect(failure).toMatchObject({
    check: "plainState",
    message: expect.stringContaining(`slices.bag: ${words}`),
    inputs: [PRAY],
  });
});

test.each<[string, Tiny, RegExp | undefined]>([
  ["walled in", { rows: ["@#>"] }, /stairs at \(2, 0\) cannot be reached/],
  ["only on a diagonal of a four-way game", { rows: ["@#", "#>"] }, /cannot be reached/],
  ["missing", { rows: ["@."] }, /has no stairs/],
  ["declared and out of reach", { rows: ["@#."], exits: { at: (_, { x }) => x === 3 } }, /no exit/],
  ["declared beyond the edge", { rows: ["@.."], exits: { at: (_, { x }) => x === 3 } }, undefined],
  ["behind a secret door and a monster", { rows: ["@+r>"] }, undefined],
  ["behind a wall that can be dug", { rows: ["@#>"], exits: { passable: () => true } }, undefined],
  ["not wanted", { rows: ["@."], exits: false }, undefined],
])("an exit that is %s", async (_name, game, message) => {
  const { failures } = await checkGame(tiny(game), { inputs: 20, keys: 0 });
  expect(failures).toMatchObject(
    message ? [{ check: "exits", message: expect.stringMatching(message), inputs: [] }] : [],
  );
});

test("every event without a message is named at once", async () => {
  const Echo = event("echo");
  const pray = (world) => {
    world.emit(Omen, {});
    world.emit(Echo, {});
  };
  expect((await onlyFailure({ pray })).message).toMatch(/"omen".*Also without one: "echo"/);
});

test("an event needs a message that works, or a mark that it has none", async () => {
  const omens: Tiny = { rules: [Omen], pray: (world) => world.emit(Omen, {}) };
  expect(await onlyFailure(omens)).toMatchObject({
    check: "messages",
    message: expect.stringContaining('"omen"'),
    inputs: [PRAY],
  });
  expect((await check(tiny({ ...omens, presentation: { messages: untold(Omen) } }))).ok).toBe(true);
  const broken = tell(Omen, () => JSON.parse("{"));
  expect(await onlyFailure({ ...omens, presentation: { messages: [broken] } })).toMatchObject({
    check: "crash",
    inputs: [PRAY],
  });
});

const Mute = question("mute", { kind: "choice", limits: () => ({ choices: [] }), answered() {} });
const Nag = question("nag", {
  kind: "choice",
  limits: () => ({ choices: ["no"] }),
  answered: (world): void => world.ask(Nag, undefined),
});
const Stone = status("stone", [], { losesTurns: true });

test.each<[string, Tiny, RegExp]>([
  ["a question with no answer", { rules: [Mute], pray: (world) => world.ask(Mute, undefined) }, /offers no input/],
  ["a question for ever", { rules: [Nag], pray: (world) => world.ask(Nag, undefined) }, /still asks "nag"/],
  ["turns lost for ever", { rules: [Stone], pray: (world) => addStatus(world, world.player, Stone) }, /another turn/],
])("%s is a dead end", async (_name, game, message) => {
  expect(await onlyFailure(game)).toMatchObject({
    check: "deadEnd",
    message: expect.stringMatching(message),
    inputs: [PRAY],
  });
});

test("a key that throws is found, and so is a dialog that no key closes", async () => {
  const withKey = (run: Parameters<typeof bind>[2]): Tiny => ({
    presentation: {
      controls: { directions: WASD, bindings: [bind("Wait", ["a", "b", "c"], { do: "wait" }), bind("Oops", "x", run)] },
    },
  });
  const thrown = await onlyFailure(
    withKey(() => JSON.parse("{")),
    200,
  );
  expect([thrown.check, thrown.signals]).toEqual(["keys", [{ type: "key", key: "x" }]]);
  const trap = withKey((ui) => ui.choose<undefined>({ title: "Trap", choices: [], cancellable: false }));
  expect((await onlyFailure(trap, 400)).message).toBe('no key closes the dialog "Trap"');
});

test("wrong settings are refused, not blamed on the game", async () => {
  await expect(checkGame(tiny(), { inputs: -1 })).rejects.toThrow(DelvekitError);
  await expect(checkGame(tiny(), { options: { luck: "god" } })).rejects.toThrow(/did you mean "good"/);
});
