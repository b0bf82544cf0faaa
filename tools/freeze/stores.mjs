// Fills a release's own SQLite and IndexedDB stores, and keeps both with what they then gave back.
import "fake-indexeddb/auto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SLOTS = { "auto-123456789": "mid-game", "Zoë's game": "modded" };

async function fill(store, games, rosters) {
  const facts = { games: {}, rosters: [] };
  for (const { definition, saves, played } of games) {
    const { id } = definition.ruleset;
    for (const [slot, moment] of Object.entries(SLOTS))
      await store.writeSave(id, slot, saves[moment], await store.writeSave(id, slot, saves.start, null));
    await store.removeSave(id, "removed", await store.writeSave(id, "removed", saves.start, null));
    const odd = { score: 40.5, name: "O'Hara", outcome: "died", cause: null, depth: 2, turns: 300, seed: "7", time: 0 };
    for (const { id: _, ...score } of [...(await played.listScores(id)), odd]) await store.addScore(id, score);
    const settings = { ...definition.presentation.settings, name: "Zoë", keys: { wait: ["."] } };
    for (const [key, value] of Object.entries(settings)) await store.writeSetting(id, key, value);
    const slots = (await store.listSaves(id)).map((slot) => ({ ...slot, moment: SLOTS[slot.slot] }));
    facts.games[id] = { slots, scores: await store.listScores(id), settings: await store.readSettings(id) };
  }
  for (const tables of rosters) {
    for (const { played } of games)
      for (const { fields, children } of await played.listProfiles(tables))
        await store.writeProfile(tables, { fields, children });
    facts.rosters.push({ game: tables.game, profiles: await store.listProfiles(tables) });
  }
  await store.close();
  return facts;
}

const result = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
  );

/** A database as JSON, read without the store's help. */
async function dump(name) {
  const database = await result(indexedDB.open(name));
  const stores = {};
  for (const shelf of database.objectStoreNames) {
    const store = database.transaction(shelf).objectStore(shelf);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    stores[shelf] = keys.map((key, i) => [key, values[i]]);
  }
  database.close();
  return { name, version: database.version, stores };
}

export async function freezeStores({ load, keep }, games) {
  const { rosterTables } = await load("game-swingy");
  const rosters = [rosterTables, { ...rosterTables, game: "swingy-modded" }];
  keep("stores/indexeddb.facts.json", await fill((await load("save", "indexeddb")).indexedDbStore(), games, rosters));
  keep("stores/indexeddb.json", await dump("delvekit"));

  const scratch = mkdtempSync(join(tmpdir(), "delvekit-freeze-"));
  try {
    const path = join(scratch, "delvekit.db");
    keep("stores/sqlite.facts.json", await fill((await load("save", "sqlite")).sqliteStore(path), games, rosters));
    keep("stores/sqlite.db", readFileSync(path));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
