import { ambush } from "@delvekit/sim/bots";
import { expect, test } from "vitest";

test("an ambush is given up when two foes only take turns to come nearer", () => {
  const tactic = ambush({ do: "wait" });
  const waits = Array.from({ length: 30 }, (_, step) => {
    const foes = [1, 2].map((entity) => ({ entity, at: { x: 2 + ((step + entity) % 2), y: entity } }));
    return tactic({ foes, position: { x: 0, y: 0 }, step }, { ways: 8 });
  });
  expect(waits.filter(Boolean)).toHaveLength(10);
});
