import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, startGame } from "@delvekit/core";
import { heroOf, rosterTables, swingy } from "@delvekit/game-swingy";
import { createHost } from "@delvekit/play";
import { decodeRecording, loadGame, loadSave, openReplay, saveGame } from "@delvekit/save";
import { sqliteStore } from "@delvekit/save/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES, loadDefinition } from "../src/games";
import { currentStoreName, factsOf, fixturesOf, STORE_FIXTURES } from "./frozen";
import { tempFolder } from "./support";

// Players hold files like these. If one fails, raise a version, with an overlay and a migration: never write the fixture again.
const FREEZE = "run `pnpm exec tsx tools/freeze-fixtures.ts`";

const stemsIn = (folder, pattern) =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => pattern.exec(name)?.[1] ?? []);
const factsAt = (stem) => JSON.parse(readFileSync(`${stem}.facts`, "utf8"));

function expectToPlayOn(game) {
  const { turn } = game.world;
  const rng = createRng("onward");
  for (let step = 0; step < 100 && !game.ending; step++) game.step(rng.pick(game.inputs()));
  expect(game.ending !== null || game.world.turn > turn).toBe(true);
  expect(loadGame(game.ruleset, saveGame(game)).hash()).toBe(game.hash());
}

describe.each(Object.keys(GAMES))("%s", async (id) => {
  const definition = await loadDefinition(id);
  const { ruleset } = definition;
  const versions = stemsIn(fixturesOf(id), /^v(\d+)\.save$/).map(Number);
  const stemOf = (version) => join(fixturesOf(id), `v${version}`);

  test("has a fixture of every version", () => {
    expect(versions, FREEZE).toHaveLength(ruleset.version);
    expect(versions, FREEZE).toContain(ruleset.version);
  });

  test.each(versions)("the save of version %i opens whole and plays on", async (version) => {
    const { facts, hash } = factsAt(stemOf(version));
    const save = readFileSync(`${stemOf(version)}.save`, "utf8");
    const { game, header } = loadSave(ruleset, save);
    expect(header).toMatchObject({ game: id, version });
    expect(factsOf(game)).toEqual(facts);
    if (version === ruleset.version) expect(game.hash()).toBe(hash);
    expectToPlayOn(game);
    const host = createHost(definition, { resume: { save }, timer: null });
    await host.ready;
    expect(factsOf(host.game)).toEqual(facts);
    expect(host.view().map).toBeTruthy();
  });

  test.each(versions)("the recording of version %i verifies", (version) => {
    const { steps, hash } = factsAt(stemOf(version));
    const recording = decodeRecording(readFileSync(`${stemOf(version)}.recording`));
    expect(recording.inputs).toHaveLength(steps);
    expect(openReplay(ruleset, recording).verify().message).toContain(`ending on ${hash}`);
  });
});

describe("the database", () => {
  const names = stemsIn(STORE_FIXTURES, /^(store-.*)\.db$/);

  test("has a fixture of its current version", async () => {
    expect(names, FREEZE).toContain(await currentStoreName(tempFolder()));
  });

  test.each(names)("%s gives up all that it holds, and takes more", async (name) => {
    const { games, heroes } = factsAt(join(STORE_FIXTURES, name));
    const copy = join(tempFolder(), "delvekit.db");
    copyFileSync(join(STORE_FIXTURES, `${name}.db`), copy);
    const store = sqliteStore(copy);
    onTestFinished(() => store.close());

    expect(await store.listSaves()).toHaveLength(Object.keys(games).length);
    for (const [id, { facts, scores, settings }] of Object.entries(games)) {
      const { text, revision } = await store.readSave(id, "frozen");
      const game = loadGame((await loadDefinition(id)).ruleset, text);
      expect(factsOf(game)).toEqual(facts);
      expect(await store.listScores(id)).toMatchObject(scores);
      expect(await store.readSettings(id)).toEqual(settings);
      expect(await store.writeSave(id, "frozen", saveGame(game), revision)).toBeGreaterThan(revision);
      expect(await store.addScore(id, { ...scores[0], score: 20 })).toBe(2);
    }

    const roster = await store.listProfiles(rosterTables);
    expect(roster).toHaveLength(heroes.length);
    for (const [i, record] of roster.entries()) {
      const game = startGame(swingy.ruleset, { seed: 1, options: { hero: { ...record.fields, ...record.children } } });
      const hero = heroOf(game.world);
      expect({ ...hero, artifacts: hero.artifacts.length }).toMatchObject(heroes[i]);
      expectToPlayOn(game);
      expect((await store.writeProfile(rosterTables, record, record)).id).toBe(record.id);
    }
  });
});
