import { resolve } from "node:path";
import { MAX_HEADER_BYTES } from "./format/limits";
import { Database, type Sql } from "./node/database";
import { reasonOf } from "./node/failures";
import { insert, ProfileSql } from "./node/sqlite-profiles";
import { guard, SCORE_COLUMNS } from "./stores/guard";
import {
  checkRevision,
  type Expected,
  headerOrNull,
  newestFirst,
  type SaveSlot,
  type Store,
  type StoredSave,
  type StoredScore,
} from "./stores/store";

const BOARD = "scores WHERE game = ? ORDER BY score DESC, id";

/** `text` is the expression for as much of each save as is wanted. */
function selectSaves(sql: Sql, text: string, where: string, ...values: unknown[]): StoredSave[] {
  const from = `(SELECT game, slot, revision, saved_at AS savedAt, ${text} AS text FROM saves WHERE ${where})`;
  const rows = sql.select<StoredSave>(["game", "slot", "revision", "savedAt", "text"], from, ...values);
  return rows.map((row) => ({ ...row, header: headerOrNull(row.text) }));
}

function clearSlot(sql: Sql, game: string, slot: string, expected: Expected): boolean {
  const [old] = sql.select<SaveSlot>(["revision"], "saves WHERE game = ? AND slot = ?", game, slot);
  checkRevision(`the save "${slot}"`, old?.revision ?? null, expected);
  return sql.run("DELETE FROM saves WHERE game = ? AND slot = ?", game, slot).changes > 0;
}

/** A value that someone has spoilt by hand counts as unset, so that it hides no other and can be set again. */
function settingOf({ key, value }: { key: string; value: string }): [string, unknown][] {
  try {
    return [[key, JSON.parse(value)]];
  } catch {
    return [];
  }
}

/** A store in one SQLite file, which is made with its folder at the first write. Several processes can share it. */
export function sqliteStore(file: string): Store {
  const path = resolve(file);
  const db = new Database(path);
  const store: Store = {
    listSaves: async (game) => {
      const start = `substr(text, 1, ${2 * MAX_HEADER_BYTES})`;
      const saves = (await db.read((sql) => selectSaves(sql, start, "game = ifnull(?, game)", game))) ?? [];
      return saves.map(({ text: _, ...slot }) => slot).sort(newestFirst);
    },
    readSave: (game, slot) => db.read((sql) => selectSaves(sql, "text", "game = ? AND slot = ?", game, slot)[0]),
    writeSave: (game, slot, text, expected) =>
      db.write((sql) => {
        clearSlot(sql, game, slot, expected);
        return insert(sql, "saves", { game, slot, saved_at: Date.now(), text });
      }),
    removeSave: (game, slot, expected) => db.write((sql) => clearSlot(sql, game, slot, expected)),
    listScores: async (game) =>
      (await db.read((sql) => sql.select<StoredScore>(["id", ...Object.keys(SCORE_COLUMNS)], BOARD, game))) ?? [],
    addScore: (game, score, keep = 10) =>
      db.write((sql) => {
        const id = insert(sql, "scores", { game, ...score });
        sql.run(`DELETE FROM scores WHERE id IN (SELECT id FROM ${BOARD} LIMIT -1 OFFSET ${keep})`, game);
        return sql.select<StoredScore>(["id"], BOARD, game).findIndex((row) => row.id === id) + 1 || null;
      }),
    removeScore: (game, id) =>
      db.write((sql) => sql.run("DELETE FROM scores WHERE game = ? AND id = ?", game, id).changes > 0),
    readSettings: async (game) => {
      const rows = await db.read((sql) =>
        sql.select<{ key: string; value: string }>(["key", "value"], "settings WHERE game = ?", game),
      );
      return Object.fromEntries((rows ?? []).flatMap(settingOf));
    },
    writeSetting: (game, key, value) =>
      db.write((sql) => {
        if (value === undefined) sql.run("DELETE FROM settings WHERE game = ? AND key = ?", game, key);
        else sql.run("REPLACE INTO settings VALUES (?, ?, ?)", game, key, JSON.stringify(value));
      }),
    listProfiles: async (tables) => (await db.read((sql) => new ProfileSql(sql, tables).list())) ?? [],
    writeProfile: (tables, data, key) => db.write((sql) => new ProfileSql(sql, tables).write(data, key)),
    removeProfile: (tables, key) => db.write((sql) => new ProfileSql(sql, tables).remove(key)),
    close: async () => db.close(),
  };
  return guard(store, (error) => `cannot use the store ${path}: ${reasonOf(error)}`);
}
