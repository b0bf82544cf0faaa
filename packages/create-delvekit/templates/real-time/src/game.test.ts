import { Shoot } from "@delvekit/combat";
import { Damaged, eventsOf, startGame } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { checkGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import hive from "./game";
import { monsters, ruleset } from "./rules";

test("a dart takes a tick for each cell", () => {
  const game = startGame(ruleset, { seed: 1 });
  arrange(game, (world) => {
    world.setMap({ width: 9, height: 1, tiles: new Uint8Array(9), palette: ["floor"] });
    world.place(world.player, { x: 0, y: 0 });
    world.spawn(monsters, "beetle", { x: 2, y: 0 });
  });
  expect(eventsOf(game.step({ do: "tick", actions: [Shoot({ direction: "e" })] }), Damaged)).toHaveLength(0);
  expect(eventsOf(game.step({ do: "tick" }), Damaged)).toHaveLength(1);
});

test("it saves, replays, words its events, and survives random play", { timeout: 60_000 }, async () => {
  expect((await checkGame(hive, { inputs: 2000, keys: 500 })).failures).toEqual([]);
});
