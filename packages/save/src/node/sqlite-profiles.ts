import {
  type Columns,
  isOutdated,
  type Layout,
  layoutOf,
  migrateProfile,
  type Profile,
  type ProfileData,
  type ProfileKey,
  type ProfileRow,
  type ProfileTables,
  recordName,
} from "../stores/profiles";
import { checkRevision } from "../stores/store";
import type { Sql } from "./database";

/** Names in a stored layout come from the file, so they are escaped although declared ones never need it. */
function quote(name: string): string {
  return `\`${name.replaceAll("`", "``")}\``;
}

export function insert(sql: Sql, table: string, row: ProfileRow, onConflict = ""): number {
  const names = Object.keys(row).map(quote);
  const statement = `INSERT INTO ${table} (${names}) VALUES (${names.map(() => "?")}) ${onConflict}`;
  return sql.run(statement, ...Object.values(row)).id;
}

/** One game's profile tables, within a transaction. */
export class ProfileSql {
  private readonly name: string;
  private readonly parent: string;
  private readonly stored: Layout | undefined;
  private readonly lastId: number;

  constructor(
    private readonly sql: Sql,
    private readonly tables: ProfileTables,
  ) {
    this.name = `${tables.game}_${tables.table}`;
    this.parent = this.table(tables.table);
    const [known] = sql.select<{ layout: string; last_id: number }>(
      ["layout", "last_id"],
      "profiles WHERE name = ?",
      this.name,
    );
    this.stored = known && JSON.parse(known.layout);
    this.lastId = known?.last_id ?? 0;
  }

  private table(name: string): string {
    return quote(`${this.tables.game}_${name}`);
  }

  /** Older records are migrated as they are read. The tables themselves change at the next write. */
  list(): Profile[] {
    const { sql, stored, tables } = this;
    if (!stored) return [];
    const outdated = isOutdated(stored, tables);
    const profiles = new Map<unknown, Profile & { children: Record<string, ProfileRow[]> }>();
    const own = ["id", "revision", ...Object.keys(stored.columns)].map(quote);
    for (const { id, revision, ...fields } of sql.select<ProfileKey>(own, `${this.parent} ORDER BY id`)) {
      const children = Object.fromEntries(Object.keys(stored.children).map((name) => [name, []]));
      profiles.set(id, { id, revision, fields, children });
    }
    for (const [name, columns] of Object.entries(stored.children)) {
      const from = `${this.table(name)} ORDER BY ordinal, rowid`;
      for (const { parent_id, ...row } of sql.select<ProfileRow>(
        ["parent_id", ...Object.keys(columns)].map(quote),
        from,
      ))
        profiles.get(parent_id)?.children[name]?.push(row);
    }
    return [...profiles.values()].map((row) => (outdated ? migrateProfile(tables, stored.version, row) : row));
  }

  write(data: ProfileData, key: ProfileKey | undefined): ProfileKey {
    this.prepare(key);
    const written = { id: key?.id ?? this.nextId(), revision: (key?.revision ?? 0) + 1 };
    if (!key) this.sql.run("UPDATE profiles SET last_id = ? WHERE name = ?", written.id, this.name);
    this.put({ ...data, ...written });
    return written;
  }

  remove(key: ProfileKey): void {
    this.prepare(key);
    this.sql.run(`DELETE FROM ${this.parent} WHERE id = ?`, key.id);
  }

  /** Above every id ever given, and above any row that someone has added by hand. */
  private nextId(): number {
    const [newest] = this.sql.select<ProfileKey>(["id"], `${this.parent} ORDER BY id DESC LIMIT 1`);
    return Math.max(this.lastId, newest?.id ?? 0) + 1;
  }

  private put({ id, revision, fields, children = {} }: ProfileData & ProfileKey): void {
    const changes = ["revision", ...Object.keys(fields)].map((name) => `${quote(name)} = excluded.${quote(name)}`);
    insert(this.sql, this.parent, { id, revision, ...fields }, `ON CONFLICT (id) DO UPDATE SET ${changes}`);
    for (const [name, rows] of Object.entries(children)) {
      this.sql.run(`DELETE FROM ${this.table(name)} WHERE parent_id = ?`, id);
      for (const [ordinal, row] of rows.entries())
        insert(this.sql, this.table(name), { parent_id: id, ordinal, ...row });
    }
  }

  /** Brings the tables to their declared shape, and checks that the writer has the latest of its record. */
  private prepare(key: ProfileKey | undefined): void {
    if (!this.stored || isOutdated(this.stored, this.tables)) this.rebuild();
    if (!key) return;
    const [row] = this.sql.select<ProfileKey>(["revision"], `${this.parent} WHERE id = ?`, key.id);
    checkRevision(recordName(this.tables, key.id), row?.revision ?? null, key.revision);
  }

  private rebuild(): void {
    const { sql, stored, parent } = this;
    const layout = layoutOf(this.tables);
    const profiles = this.list();
    for (const name of stored ? [...Object.keys(stored.children), this.tables.table] : [])
      sql.run(`DROP TABLE ${this.table(name)}`);
    // No NOT NULL: a faulty record must survive a migration, to be refused alone when it is chosen.
    const declare = (columns: Columns): string[] =>
      Object.entries(columns).map(([name, type]) => `${quote(name)} ${type.replace("?", "").toUpperCase()}`);
    const identity = ["id INTEGER PRIMARY KEY", "revision INTEGER NOT NULL DEFAULT 1"];
    sql.run(`CREATE TABLE ${parent} (${[...identity, ...declare(layout.columns)].join(", ")})`);
    for (const [name, columns] of Object.entries(layout.children)) {
      const link = `parent_id INTEGER NOT NULL REFERENCES ${parent} (id) ON DELETE CASCADE`;
      sql.run(`CREATE TABLE ${this.table(name)} (${[link, "ordinal INTEGER", ...declare(columns)].join(", ")})`);
      sql.run(`CREATE INDEX ${this.table(`${name} by parent`)} ON ${this.table(name)} (parent_id)`);
    }
    sql.run("REPLACE INTO profiles VALUES (?, ?, ?)", this.name, JSON.stringify(layout), this.lastId);
    for (const profile of profiles) this.put(profile);
  }
}
