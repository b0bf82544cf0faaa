import { expect, test } from "vitest";
import { BRITTLE, runCli } from "./support";

test("a sound game passes", async () => {
  const { status, stdout } = await runCli(["check", "cc3k", "--inputs", "60", "--keys", "20"]);
  expect(stdout).toMatch(/^Every check passed: .* 60 inputs/);
  expect(status).toBe(0);
});

test("a module's game that throws ends with 1, its seed and few inputs", async () => {
  const { status, stdout } = await runCli(["check", BRITTLE, "--inputs", "20", "--keys", "0", "--seed", "x", "--json"]);
  const [failure] = JSON.parse(stdout).failures;
  expect(failure).toMatchObject({
    check: "crash",
    message: expect.stringContaining("gave way"),
    start: { seed: "x-0" },
  });
  expect(failure.inputs.length).toBeLessThanOrEqual(3);
  expect(status).toBe(1);
});

test.each([
  ["cc3k", "only 5 floors"],
  ["minirogue", "has 5 levels"],
])("a depth that %s does not have is bad usage, not a failed check", async (game, message) => {
  const { status, stdout, stderr } = await runCli(["check", game, "--deepest", "7"]);
  expect(stderr).toContain(message);
  expect([status, stdout]).toEqual([2, ""]);
});
