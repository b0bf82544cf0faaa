import { DelvekitError } from "@delvekit/core";
import { MAX_FILE_BYTES } from "../format/limits";
import { pack } from "../format/pack";
import type { Backend } from "./backend";
import {
  type Columns,
  fitProfile,
  type ProfileData,
  type ProfileKey,
  type ProfileRow,
  type ProfileTables,
} from "./profiles";
import { type RunStore, Slots } from "./runs";
import type { Expected, SaveSlot, Score, Store } from "./store";

/** In UTF-8, so that a name still fits a file name once every byte of it is escaped. */
const MAX_NAME_BYTES = 80;
/** The longest setting, or text in a score or profile. */
const MAX_VALUE_LENGTH = 65_536;
const MAX_SCORES = 10_000;

export const SCORE_COLUMNS: Columns = {
  score: "real",
  name: "text",
  outcome: "text",
  cause: "text?",
  depth: "integer",
  turns: "integer",
  seed: "text",
  time: "integer",
};

function need(holds: boolean, message: string): void {
  if (!holds) throw new DelvekitError(message);
}

/** SQLite would cut text at a zero, and neither it nor a file can hold half of a surrogate pair. */
function isText(value: unknown, maxLength: number): value is string {
  return typeof value === "string" && value.length <= maxLength && !/[\0\p{Cs}]/u.test(value);
}

function checkGame(game: string): void {
  const sound = typeof game === "string" && /^[a-z][a-z0-9-]{0,39}$/.test(game);
  need(sound, "a game's id is a lower-case letter, then up to 39 more, digits or hyphens");
}

function checkName(game: string, noun: string, name: string): void {
  checkGame(game);
  const printable = isText(name, MAX_NAME_BYTES) && /^\P{Cc}+$/u.test(name) && name !== "__proto__";
  const sound = printable && new TextEncoder().encode(name).length <= MAX_NAME_BYTES;
  need(sound, `the name of a ${noun} is printable text of 1 to ${MAX_NAME_BYTES} bytes`);
}

function checkSlot(game: string, slot: string, expected: Expected): void {
  checkName(game, "slot", slot);
  const sound = expected === null || expected === "any" || Number.isSafeInteger(expected);
  need(sound, 'say what the slot should hold now: a revision, null or "any"');
}

function checkSize(text: unknown): void {
  need(isText(text, MAX_FILE_BYTES), `a save is text of at most ${MAX_FILE_BYTES / 2 ** 20} MB`);
}

function checkRow(table: string, columns: Columns, row: ProfileRow): void {
  need(Object(row) === row, `${table}: expected a row of named values`);
  for (const name in row) need(Object.hasOwn(columns, name), `${table}.${name}: no such column`);
  for (const [name, type] of Object.entries(columns)) {
    const value = row[name] ?? null;
    if (value === null) need(type.endsWith("?"), `${table}.${name}: is missing`);
    else if (type.startsWith("integer")) need(Number.isSafeInteger(value), `${table}.${name}: expected a whole number`);
    else if (type.startsWith("real")) need(Number.isFinite(value), `${table}.${name}: expected a number`);
    else
      need(
        isText(value, MAX_VALUE_LENGTH),
        `${table}.${name}: expected text of at most ${MAX_VALUE_LENGTH} characters`,
      );
  }
}

/** These names end up in SQL, so nothing but plain words gets through. */
function checkTables({ game, version, table, columns, children = {} }: ProfileTables, key?: ProfileKey): void {
  checkGame(game);
  need(Number.isSafeInteger(version) && version >= 1, "the version of profile tables is a whole number from 1");
  need(!Object.hasOwn(children, table), `two tables are named "${table}"`);
  for (const [name, own] of Object.entries({ ...children, [table]: columns })) {
    for (const word of [name, ...Object.keys(own)])
      need(/^[a-z]\w{0,39}$/.test(word) && !(word in {}), `"${word}" cannot name a table or column`);
    for (const [column, type] of Object.entries(own)) {
      need(!/^(id|revision|parent_id|ordinal)$/i.test(column), `${name}.${column}: the store itself uses this name`);
      need(/^(text|integer|real)\??$/.test(type), `${name}.${column}: expected the type text, integer or real`);
    }
  }
  if (key) need([key.id, key.revision].every(Number.isSafeInteger), "a record is named by its id and revision");
}

function checkProfile(tables: ProfileTables, { fields, children = {} }: ProfileData): void {
  checkRow(tables.table, tables.columns, fields);
  for (const [name, rows] of Object.entries(children)) {
    need(Object.hasOwn(tables.children ?? {}, name), `${name}: no such child table`);
    for (const [i, row] of rows.entries()) checkRow(`${name}[${i}]`, tables.children?.[name] as Columns, row);
  }
}

function copyScore({ score, name, outcome, cause = null, depth, turns, seed, time }: Score): Score {
  const copy = { score, name, outcome, cause, depth, turns, seed, time };
  checkRow("score", SCORE_COLUMNS, copy);
  return copy;
}

function copySetting(key: string, value: unknown): unknown {
  if (value === undefined) return undefined;
  pack({ [key]: value });
  const json = JSON.stringify(value);
  need(json.length <= MAX_VALUE_LENGTH, `the setting "${key}" is longer than ${MAX_VALUE_LENGTH} characters`);
  return JSON.parse(json);
}

/**
 * What all stores share: arguments are checked and copied when the call is made, calls run one at a time in order,
 * and `explain` turns whatever the storage throws into a plain message.
 */
export function guard(inner: Backend, explain: (error: unknown) => string): Store {
  let last: Promise<unknown> = Promise.resolve();
  const queue = <T>(work: () => Promise<T>): Promise<T> => {
    const result = last.then(work).catch((cause: unknown) => {
      throw cause instanceof DelvekitError ? cause : new DelvekitError(explain(cause), { cause });
    });
    last = result.catch(() => {});
    return result;
  };
  const slots = new Slots(inner);
  const isOpen = (slot: SaveSlot): boolean => !slot.header?.summary.ended;
  const runStore: RunStore = {
    list: async (game) => {
      if (game !== undefined) checkGame(game);
      return queue(() => inner.listSaves(game));
    },
    read: async (game, slot) => {
      checkName(game, "slot", slot);
      return queue(() => slots.read(game, slot, true));
    },
    write: async (game, slot, change, expected) => {
      checkSlot(game, slot, expected);
      for (const text of [change.moment, change.entry ?? "", change.snapshot ?? ""]) checkSize(text);
      const copy = { ...change, summary: { ...change.summary } };
      return queue(() => slots.extend(game, slot, copy, expected));
    },
  };
  const store: Store = {
    listSaves: async (game) => (await runStore.list(game)).filter(isOpen),
    readSave: async (game, slot) => {
      checkName(game, "slot", slot);
      const run = await queue(() => slots.read(game, slot, false));
      if (!run || !isOpen(run)) return undefined;
      const { moment: _, journal: __, ...save } = run;
      return save;
    },
    writeSave: async (game, slot, text, expected) => {
      checkSlot(game, slot, expected);
      checkSize(text);
      return (await queue(() => slots.replace(game, slot, text, expected))).revision;
    },
    removeSave: async (game, slot, expected) => {
      checkSlot(game, slot, expected);
      return queue(() => slots.remove(game, slot, expected));
    },
    listScores: async (game) => {
      checkGame(game);
      return queue(() => inner.listScores(game));
    },
    addScore: async (game, score, keep = 10, once = false) => {
      checkGame(game);
      need(Number.isInteger(keep) && keep >= 1 && keep <= MAX_SCORES, `a scoreboard keeps 1 to ${MAX_SCORES} scores`);
      const copy = copyScore(score);
      return queue(() => inner.addScore(game, copy, keep, once));
    },
    removeScore: async (game, id) => {
      checkGame(game);
      need(Number.isSafeInteger(id), "a score's id is a whole number");
      return queue(() => inner.removeScore(game, id));
    },
    readSettings: async (game) => {
      checkGame(game);
      return queue(() => inner.readSettings(game));
    },
    writeSetting: async (game, key, value) => {
      checkName(game, "setting", key);
      const copy = copySetting(key, value);
      return queue(() => inner.writeSetting(game, key, copy));
    },
    listProfiles: async (tables) => {
      checkTables(tables);
      return queue(() => inner.listProfiles(tables));
    },
    writeProfile: async (tables, data, key) => {
      checkTables(tables, key);
      checkProfile(tables, data);
      const copy = fitProfile(tables, data);
      return queue(() => inner.writeProfile(tables, copy, key));
    },
    removeProfile: async (tables, key) => {
      checkTables(tables, key);
      return queue(() => inner.removeProfile(tables, key));
    },
    close: () => queue(() => inner.close()),
  };
  const own = Object.entries(store);
  return Object.defineProperty(store, "runStore", {
    get(this: Record<string, unknown>): RunStore | undefined {
      return own.every(([name, method]) => !name.includes("Save") || this[name] === method) ? runStore : undefined;
    },
  });
}
