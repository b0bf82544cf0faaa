import { createRng, startGame } from "@delvekit/core";
import cc3k from "@delvekit/game-cc3k";
import rogue from "@delvekit/game-rogue";
import { createViewer } from "@delvekit/play";
import { encodeRecording, recordGame } from "@delvekit/save";
import { expect, test } from "vitest";

/** The views of a game that its bot has played. */
function watch(definition, steps) {
  const start = { seed: "139" };
  const game = recordGame(startGame(definition.ruleset, start), { start });
  const choose = Object.values(definition.bots)[0].play(game, createRng(1));
  for (let events = [], left = steps; left > 0 && !game.ending; left--) events = game.step(choose(events));
  const viewer = createViewer(definition, encodeRecording(game.recording()));
  return Array.from({ length: viewer.length }, (_, step) => {
    viewer.seek(step + 1);
    return viewer.view({ width: 21, height: 11 });
  });
}

test("Rogue's blows flash and sound, but no view has their damage", () => {
  const views = watch(rogue, 300);
  const hits = views.flatMap(({ effects }) => effects.filter(({ kind }) => kind === "hit"));
  expect(hits.length).toBeGreaterThan(0);
  expect(hits.filter((hit) => "text" in hit)).toEqual([]);
  expect(JSON.stringify(views.map(({ events }) => events))).not.toMatch(/"(amount|damage|hp)"/);
  expect(views.flatMap(({ sounds }) => sounds.map(({ name }) => name))).toContain("hit");
});

test("CC3K's piles all look alike, and its blows float the damage that it tells", () => {
  const views = watch(cc3k, 300);
  const piles = views.flatMap(({ map }) => map.things).filter(({ look }) => look.category === "gold");
  expect(new Set(piles.map(({ id }) => id)).size).toBeGreaterThan(5);
  expect(new Set(piles.map(({ look }) => JSON.stringify(look))).size).toBe(1);
  expect(views.flatMap(({ effects }) => effects)[0].text).toMatch(/^\d+$/);
});
