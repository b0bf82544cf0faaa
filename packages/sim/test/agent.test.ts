import { createAgent, MAX_AGENT_LINE } from "@delvekit/sim";
import { expect, test } from "vitest";
import { type Tiny, tiny } from "./tiny";

const EAST = { do: "move", direction: "e" };

function agent(game: Tiny = { rows: ["@*.>r"], sight: 1 }) {
  const serve = createAgent(tiny(game));
  return (request: unknown) => JSON.parse(serve(typeof request === "string" ? request : JSON.stringify(request)));
}

test("a game from reset to done shows only what the player perceives", () => {
  const ask = agent();
  const first = ask('\ufeff{"op": "reset", "seed": 7, "id": "a"} \r');
  expect(first).toMatchObject({
    ok: true,
    id: "a",
    done: false,
    score: 0,
    observation: { turn: 1, player: { x: 0, hp: 10 } },
  });
  expect(first.observation.rows).toEqual(["@*\u00a0\u00a0\u00a0"]);
  expect(JSON.stringify(first)).not.toMatch(/rats|stairs/);
  expect([ask({ op: "observe" }).observation, ask({ op: "inputs" }).inputs]).toEqual([first.observation, first.inputs]);
  const index = first.inputs.findIndex(({ direction }: typeof EAST) => direction === "e");
  expect(ask({ op: "step", index }).events).toMatchObject([{ type: "moved" }]);
  expect(ask({ op: "step", input: EAST, observe: false })).not.toHaveProperty("observation");
  expect(ask({ op: "step", input: EAST })).toMatchObject({
    reward: 100,
    done: true,
    ending: { outcome: "won" },
    inputs: [],
  });
  expect([ask({ op: "score" }).score, ask({ op: "done" }).done, ask({ op: "step", input: EAST }).ok]).toEqual([
    100,
    true,
    false,
  ]);
});

test.each<[unknown, RegExp]>([
  ["", /not JSON/],
  ["step east", /not JSON/],
  ["[1]", /is an object/],
  [{ op: "stpe" }, /did you mean "step"/],
  [{ op: "constructor" }, /expected one of/],
  [{ op: "step" }, /either/],
  [{ op: "step", index: 99 }, /below 5/],
  [{ op: "step", imput: EAST }, /did you mean "input"/],
  [{ op: "step", input: { do: "fly" } }, /no action "fly"/],
  [{ op: "step", input: null }, /an input is an object/],
  [{ op: "reset" }, /seed: is missing/],
  [{ op: "reset", seed: 1, options: { luck: 3 } }, /options.luck/],
  [`{"op":"step","input":{"do":"move","direction":${"[".repeat(100_000)}${"]".repeat(100_000)}}}`, /direction/],
  [" ".repeat(MAX_AGENT_LINE + 1), /at most/],
])("bad line %# gets an error, and the game goes on", (line, error) => {
  const ask = agent();
  const { observation } = ask({ op: "reset", seed: 1 });
  expect(ask(line)).toEqual({ ok: false, error: expect.stringMatching(error) });
  expect(ask({ op: "observe" }).observation).toEqual(observation);
});

test("before a reset, and after a rule has thrown, only a reset will do", () => {
  const ask = agent({ pray: () => JSON.parse("{") });
  expect(ask({ op: "observe" }).error).toMatch(/no game is in progress/);
  ask({ op: "reset", seed: 1 });
  expect(ask({ op: "step", input: { do: "pray" } }).error).toMatch(/^the game threw/);
  expect([ask({ op: "observe" }).ok, ask({ op: "reset", seed: 1 }).ok]).toEqual([false, true]);
});
