import "fake-indexeddb/auto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@delvekit/core";
import { heroOf, rosterTables, swingy } from "@delvekit/game-swingy";
import { createHost } from "@delvekit/play";
import { applyMod } from "@delvekit/play/mods";
import { loadGame, loadSave, saveGame } from "@delvekit/save";
import { indexedDbStore } from "@delvekit/save/indexeddb";
import { sqliteStore } from "@delvekit/save/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadDefinition } from "../../apps/cli/src/games";
import { factsOf, frozenReleases } from "../releases.mjs";
import { expectToPlayOn, frozenGames } from "./frozen";

describe.each(await frozenGames())("$title", ({ definition, version, saves, mods, read }) => {
  const { ruleset } = definition;

  test.each(Object.keys(saves))("the save %s opens whole and plays on", async (moment) => {
    const { hash, facts, extra, onward } = saves[moment];
    const save = read(`${moment}.save`);
    const loaded = loadSave(ruleset, save);
    const { game } = loaded;
    expect(factsOf(game, core)).toEqual(facts);
    expect(loaded.extra ?? null).toEqual(extra);
    if (version === ruleset.version) {
      expect(game.hash()).toBe(hash);
      for (const input of onward.inputs) game.step(input);
      expect(game.hash()).toBe(onward.hash);
    }
    expectToPlayOn(game);

    const host = createHost(definition, { resume: { save }, timer: null });
    await host.ready;
    expect(host.game.world.seed).toBe(facts.seed);
    expect(host.game.world.turn).toBeGreaterThanOrEqual(facts.turn);
    expect(facts.awaiting === "nothing" || host.view().map).toBeTruthy();
    await host.close();
  });

  test("its mod files mean what they did", () => {
    const modded = mods.files.reduce((under, file) => applyMod(under, read(file), file), definition).ruleset;
    expect(modded.mod).toEqual(mods.mod);
    expectToPlayOn(core.startGame(modded, { seed: 1 }));
  });
});

function openSqlite(release) {
  const folder = mkdtempSync(join(tmpdir(), "delvekit-frozen-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "delvekit.db"), release.read("stores/sqlite.db"));
  return sqliteStore(join(folder, "delvekit.db"));
}

async function openIndexedDb(release) {
  const { version, stores } = release.json("stores/indexeddb.json");
  const request = indexedDB.open(release.name, version);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of entries) store.put(value, key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
  return indexedDbStore(release.name);
}

describe.each(frozenReleases())("$name", (release) => {
  test.each([
    ["sqlite", openSqlite],
    ["indexeddb", openIndexedDb],
  ])("the %s store gives up all that it holds, and takes more", async (kind, open) => {
    const { games, rosters } = release.json(`stores/${kind}.facts.json`);
    const store = await open(release);
    onTestFinished(() => store.close());

    for (const [id, { slots, scores, settings }] of Object.entries(games)) {
      const { ruleset } = await loadDefinition(id);
      const { saves } = release.json("games", id, "facts.json");
      expect(await store.listSaves(id)).toMatchObject(slots.map(({ moment: _, ...slot }) => slot));
      for (const { slot, moment, revision } of slots) {
        const game = loadGame(ruleset, (await store.readSave(id, slot)).text);
        expect(factsOf(game, core)).toEqual(saves[moment].facts);
        expect(await store.writeSave(id, slot, saveGame(game), revision)).toBeGreaterThan(revision);
      }
      expect(await store.listScores(id)).toMatchObject(scores);
      expect(await store.addScore(id, { ...scores[0], score: scores[0].score + 1 })).toBe(1);
      expect(await store.readSettings(id)).toEqual(settings);
    }

    for (const { game, profiles } of rosters) {
      const tables = { ...rosterTables, game };
      const roster = await store.listProfiles(tables);
      expect(roster).toMatchObject(profiles);
      for (const record of roster) {
        const hero = { ...record.fields, ...record.children };
        const { world } = core.startGame(swingy.ruleset, { seed: 1, options: { hero } });
        expect(heroOf(world)).toMatchObject({ name: hero.name, level: hero.level, xp: hero.xp });
        expect((await store.writeProfile(tables, record, record)).id).toBe(record.id);
      }
    }
  });
});
