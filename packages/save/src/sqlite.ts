import { resolve } from "node:path";
import { MAX_HEADER_BYTES } from "./format/limits";
import { Database, type Sql } from "./node/database";
import { reasonOf } from "./node/failures";
import { insert, ProfileSql } from "./node/sqlite-profiles";
import type { Backend } from "./stores/backend";
import { guard, SCORE_COLUMNS } from "./stores/guard";
import {
  checkRevision,
  headerOrNull,
  isSameScore,
  newestFirst,
  type Store,
  type StoredSave,
  type StoredScore,
} from "./stores/store";

type Edited = Awaited<ReturnType<Backend["editSlot"]>>;

const BOARD = "scores WHERE game = ? ORDER BY score DESC, id";

/** `text` is the expression for as much of each save as is wanted. */
function selectSaves(sql: Sql, text: string, where: string, ...values: unknown[]): StoredSave[] {
  const from = `(SELECT game, slot, revision, saved_at AS savedAt, ${text} AS text FROM saves WHERE ${where})`;
  const rows = sql.select<StoredSave>(["game", "slot", "revision", "savedAt", "text"], from, ...values);
  return rows.map((row) => ({ ...row, header: headerOrNull(row.text) }));
}

function editSlot(sql: Sql, ...[game, slot, expected, edit]: Parameters<Backend["editSlot"]>): Edited {
  const [old] = sql.select<StoredSave>(["revision", "text"], "saves WHERE game = ? AND slot = ?", game, slot);
  checkRevision(`the save "${slot}"`, old?.revision ?? null, expected);
  const { text, put = {}, drop = [] } = edit(old && String(old.text));
  sql.run("DELETE FROM saves WHERE game = ? AND slot = ?", game, slot);
  for (const name of drop) sql.run("DELETE FROM parts WHERE game = ? AND name = ?", game, name);
  for (const [name, part] of Object.entries(put)) sql.run("REPLACE INTO parts VALUES (?, ?, ?)", game, name, part);
  const revision = text === null ? 0 : insert(sql, "saves", { game, slot, saved_at: Date.now(), text });
  return { revision, replaced: old !== undefined };
}

function selectScores(sql: Sql, game: string): StoredScore[] {
  return sql.select<StoredScore>(["id", ...Object.keys(SCORE_COLUMNS)], BOARD, game);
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
  const backend: Backend = {
    listSaves: async (game) => {
      const start = `substr(text, 1, ${2 * MAX_HEADER_BYTES})`;
      const saves = (await db.read((sql) => selectSaves(sql, start, "game = ifnull(?, game)", game))) ?? [];
      return saves.map(({ text: _, ...slot }) => slot).sort(newestFirst);
    },
    readSave: (game, slot) => db.read((sql) => selectSaves(sql, "text", "game = ? AND slot = ?", game, slot)[0]),
    editSlot: (...args) => db.write((sql) => editSlot(sql, ...args)),
    readParts: async (game, names) => {
      const from = "parts WHERE game = ? AND name IN (SELECT value FROM json_each(?))";
      type Part = { name: string; text: string };
      const parts = await db.read((sql) => sql.select<Part>(["name", "text"], from, game, JSON.stringify(names)));
      const texts = new Map(parts?.map(({ name, text }) => [name, text]));
      return names.map((name) => texts.get(name));
    },
    listScores: async (game) => (await db.read((sql) => selectScores(sql, game))) ?? [],
    addScore: (game, score, keep = 10, once = false) =>
      db.write((sql) => {
        const twin = once ? selectScores(sql, game).findIndex((row) => isSameScore(row, score)) : -1;
        if (twin >= 0) return twin + 1;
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
  return guard(backend, (error) => `cannot use the store ${path}: ${reasonOf(error)}`);
}
