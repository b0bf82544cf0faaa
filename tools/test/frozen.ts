import { readdirSync } from "node:fs";
import { createRng } from "@delvekit/core";
import { loadGame, saveGame } from "@delvekit/save";
import { expect } from "vitest";
import { loadDefinition } from "../../apps/cli/src/games";
import { frozenReleases } from "../releases.mjs";

/** Each game of each frozen release: today's definition, what was noted of it then, and a way to read its files. */
export function frozenGames() {
  return Promise.all(
    frozenReleases().flatMap((release) =>
      readdirSync(release.path("games")).map(async (id) => ({
        ...release.json("games", id, "facts.json"),
        title: `${release.name} ${id}`,
        definition: await loadDefinition(id),
        read: (file) => release.read("games", id, file),
      })),
    ),
  );
}

export function expectToPlayOn(game) {
  const { turn } = game.world;
  const rng = createRng("onward");
  for (let step = 0; step < 100 && !game.ending; step++) game.step(rng.pick(game.inputs()));
  expect(game.ending !== null || game.world.turn > turn).toBe(true);
  expect(loadGame(game.ruleset, saveGame(game)).hash()).toBe(game.hash());
}
