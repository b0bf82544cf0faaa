import { cc3k } from "@delvekit/game-cc3k";
import { mazerunner } from "@delvekit/game-mazerunner";
import { minirogue } from "@delvekit/game-minirogue";
import { rogue } from "@delvekit/game-rogue";
import { swingy } from "@delvekit/game-swingy";
import { checkGame, formatCheck } from "@delvekit/sim";
import { expect, test } from "vitest";

test.each([
  ["cc3k", cc3k, 5],
  ["minirogue", minirogue, 5],
  ["swingy", swingy, 3],
  ["mazerunner", mazerunner, 1],
  ["rogue", rogue, 26],
])("%s passes checkGame on ten thousand inputs", async (_id, game, deepest) => {
  const result = await checkGame(game, { deepest });
  expect(formatCheck(result)).toMatch(/^Every check passed: .* 10000 inputs, 1000 keys/);
  expect(result.games).toBeGreaterThanOrEqual(20);
});
