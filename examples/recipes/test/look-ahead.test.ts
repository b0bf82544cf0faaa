import { planRun, playGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import game from "../look-ahead";

test("the bot that looks ahead spares the puffballs, and wins far more often", () => {
  const [careful, rash] = ["careful", "rash"].map((bot) => {
    const run = planRun(game, { bot, maxSteps: 2000 });
    const results = Array.from({ length: 20 }, (_, i) => playGame(game, run, i));
    expect(results.filter(({ error }) => error)).toEqual([]);
    return results.filter(({ outcome }) => outcome === "won").length;
  });
  expect(careful).toBeGreaterThanOrEqual(rash + 6);
});
