import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DelvekitError } from "@delvekit/core";
import type Libsql from "libsql";
import { codeOf, ifMissing } from "./failures";
import { makeFolder, PATIENCE_MS } from "./replace";

/** "DLVK", which tells this database from any other program's. */
const APPLICATION_ID = 0x444c564b;

/** libsql stops the whole thread while it waits for a lock, so longer waits are made of many attempts. */
const BLOCKING_MS = 10;

/** The schema, as the statements that lead to each version from the one before. Never edit one: add the next. */
const SCHEMA = [
  `CREATE TABLE saves (
    revision INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, slot TEXT NOT NULL,
    saved_at INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (game, slot));
  CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, score NUMERIC NOT NULL, name TEXT NOT NULL,
    outcome TEXT NOT NULL, cause TEXT, depth INTEGER NOT NULL, turns INTEGER NOT NULL, seed TEXT NOT NULL,
    time INTEGER NOT NULL);
  CREATE TABLE settings (game TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (game, key));
  CREATE TABLE profiles (name TEXT PRIMARY KEY, layout TEXT NOT NULL, last_id INTEGER NOT NULL);`,
  "CREATE TABLE parts (game TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, name));",
];

/** SQL within one transaction. */
export interface Sql {
  /** Runs a statement, and returns how many rows it changed and the last id that it made. */
  run(statement: string, ...values: unknown[]): { changes: number; id: number };
  /** The named columns of the rows that `from`, a table with any clauses after it, selects. */
  select<Row>(columns: readonly string[], from: string, ...values: unknown[]): Row[];
}

function bindable(value: unknown): unknown {
  // libsql ends the process on a boolean, and knows nothing of other objects.
  if (typeof value === "boolean") return Number(value);
  return typeof value === "number" || typeof value === "string" ? value : null;
}

function adapt(db: Libsql.Database): Sql {
  return {
    run(statement: string, ...values: unknown[]): { changes: number; id: number } {
      const { changes, lastInsertRowid } = db.prepare(statement).run(values.map(bindable));
      return { changes, id: Number(lastInsertRowid) };
    },
    select<Row>(columns: readonly string[], from: string, ...values: unknown[]): Row[] {
      // libsql ends the process on text that is not UTF-8, so text crosses as bytes.
      const list = columns.map((column) => `iif(typeof(${column}) = 'text', CAST(${column} AS BLOB), ${column})`);
      const rows = db.prepare(`SELECT ${list} FROM ${from}`).raw().all(values.map(bindable)) as unknown[][];
      const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
      const cell = (value: unknown): unknown => (Object(value) === value ? decoder.decode(value as Buffer) : value);
      const names = columns.map((column) => /(\w+)\W*$/.exec(column)?.[1]);
      return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, cell(row[i])])));
    },
  };
}

function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith("SQLITE_BUSY");
}

/** The loader's error is not kept as the cause, since it would be printed with its stack of requires. */
function unloadable(error: Error): never {
  const [reason] = error.message.split("\n");
  throw new Error(
    `SQLite needs the optional package libsql, which is not installed or has no binary for this machine (${reason}). ` +
      "Install it, or use fileStore from @delvekit/save/files",
  );
}

/** One SQLite file, opened when it is first needed and used only through transactions. */
export class Database {
  private db: Libsql.Database | undefined;

  constructor(private readonly path: string) {}

  /** Undefined if there is no database yet: reading never makes one, and never upgrades one. */
  async read<T>(work: (sql: Sql) => T): Promise<T | undefined> {
    if (!this.db && !(await stat(this.path).catch(ifMissing))) return undefined;
    return this.transact("DEFERRED", (db, version) => (version === 0 ? undefined : work(adapt(db))));
  }

  async write<T>(work: (sql: Sql) => T): Promise<T> {
    if (!this.db) await makeFolder(dirname(this.path));
    return this.transact("IMMEDIATE", (db, version) => {
      upgrade(db, version);
      return work(adapt(db));
    });
  }

  close(): void {
    this.db?.close();
    this.db = undefined;
  }

  private async open(): Promise<Libsql.Database> {
    const { default: Connection } = await import("libsql").catch(unloadable);
    let db: Libsql.Database;
    try {
      db = new Connection(this.path);
    } catch (cause) {
      throw Object.assign(new Error("cannot open", { cause }), { code: "SQLITE_CANTOPEN" });
    }
    try {
      // A rollback journal, unlike a write-ahead log, leaves one file that can be copied, and read in a read-only folder.
      db.exec(`PRAGMA busy_timeout = ${BLOCKING_MS}; PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON`);
    } catch (error) {
      db.close();
      throw error;
    }
    return db;
  }

  private async transact<T>(mode: string, work: (db: Libsql.Database, version: number) => T): Promise<T> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(1 + Math.random() * 40)) {
      try {
        return await this.attempt(mode, work);
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error;
      }
    }
  }

  private async attempt<T>(mode: string, work: (db: Libsql.Database, version: number) => T): Promise<T> {
    try {
      this.db ??= await this.open();
      const { db } = this;
      // The lock is taken here: a prepared statement that found it busy would stay active, and pin later locks.
      db.exec(`BEGIN ${mode}; SELECT count(*) FROM sqlite_schema`);
      const result = work(db, this.versionOf(db));
      if (mode === "DEFERRED") db.exec("COMMIT");
      else await commitAside(db);
      return result;
    } catch (error) {
      if (this.db?.inTransaction) this.db.exec("ROLLBACK");
      // The next call starts afresh, in case the file has been mended or moved away meanwhile. Not so while it is
      // only busy: libsql keeps a closed file open until its statements are collected, so each retry would hold one.
      if (!(error instanceof DelvekitError) && !isBusy(error)) this.close();
      throw error;
    }
  }

  /** Read in every transaction, since another process may have upgraded the file. */
  private versionOf(db: Libsql.Database): number {
    const [{ application_id: owner, user_version: version, tables }] = adapt(db).select(
      ["application_id", "user_version", "tables"],
      "pragma_application_id, pragma_user_version, (SELECT count(*) AS tables FROM sqlite_schema)",
    ) as [{ application_id: number; user_version: number; tables: number }];
    if (owner !== APPLICATION_ID && (owner !== 0 || tables > 0)) throw new Error("it is another program's database");
    if (version > SCHEMA.length) throw new Error("it was written by a newer release: update to open it");
    return version;
  }
}

/** A commit waits for the disk, for longer than a frame. libsql's promised `exec` does that on another thread. */
async function commitAside(db: Libsql.Database): Promise<void> {
  const { default: Promised } = await import("libsql/promise");
  await Promised.prototype.exec.call(db, "COMMIT");
}

function upgrade(db: Libsql.Database, from: number): void {
  if (from === SCHEMA.length) return;
  for (const step of SCHEMA.slice(from)) db.exec(step);
  db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA.length}`);
}
