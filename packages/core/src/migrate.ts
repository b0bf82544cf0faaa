import * as v from "valibot";
import type { Schema } from "./declare/schemas";
import type { Component } from "./declare/tokens";
import { Bearing, Holding } from "./nouns/entities";
import { Vision } from "./nouns/vision";
import { isRecord } from "./plain";
import type { Migration, Mod } from "./ruleset";
import type { Compiled } from "./runtime/compile";
import type { KeptLevel } from "./runtime/levels";
import type { Snapshot } from "./runtime/snapshot";

/** A row's id after one migration; undefined if the row is gone. */
type Rename = (table: string, id: string) => string | undefined;
type Bag = Record<string, unknown>;
type Nesting = Partial<Record<"wrapped" | "item" | "key" | "value", Schema>> & {
  table?: string;
  entries?: Record<string, Schema>;
  items?: Schema[];
  options?: Schema[];
};

const GONE = Symbol("gone");

function renamer({ renamed = {}, removed = [] }: Migration): Rename {
  return (table, id) => {
    const key = table === "kinds" ? id : `${table}.${id}`;
    if (removed.includes(key)) return undefined;
    if (!Object.hasOwn(renamed, key)) return id;
    return table === "kinds" ? `${key.split(".")[0]}.${renamed[key]}` : renamed[key];
  };
}

/** Data with its refs renamed. A removed one takes with it the nearest list item, entry or optional value around it. */
function follow(schema: Schema | undefined, data: unknown, rename: Rename): unknown {
  if (!schema) return data;
  const { table, wrapped, entries, item, items, key, value, options } = schema as Nesting;
  if (table && typeof data === "string") return rename(table, data) ?? GONE;
  if (wrapped) {
    const inner = follow(wrapped, data, rename);
    return inner !== GONE ? inner : schema.type.startsWith("null") ? null : undefined;
  }
  if (schema.type === "union" || schema.type === "variant") {
    const fitting = options?.find((option) => v.is(option, data));
    return follow(fitting, data, rename);
  }
  if (Array.isArray(data)) {
    const list = data.map((child, i) => follow(item ?? items?.[i], child, rename));
    return items && list.includes(GONE) ? GONE : list.filter((child) => child !== GONE && child !== undefined);
  }
  if (!isRecord(data)) return data;
  const pairs = Object.entries(data).map(([name, child]) => [
    value ? follow(key, name, rename) : name,
    follow(entries?.[name] ?? value, child, rename),
  ]);
  const left = pairs.filter((pair) => !pair.includes(GONE));
  return entries && left.length < pairs.length ? GONE : Object.fromEntries(left);
}

function followAll(ruleset: Compiled, type: string, named: Bag, rename: Rename): void {
  for (const name in named) {
    named[name] = follow((ruleset.tokens.get(`${type} ${name}`) as Component | undefined)?.schema, named[name], rename);
    if (named[name] === GONE || named[name] === undefined) delete named[name];
  }
}

function migrateLevel(ruleset: Compiled, { level, slices }: KeptLevel, rename: Rename): void {
  // Tiles cannot be left without terrain, so a removed one stays, to be refused by name.
  Object.assign(level, { palette: level.palette.map((id) => rename("terrain", id) ?? id) });
  const vision = slices[Vision.name] as v.InferOutput<typeof Vision.schema>;
  if (vision) {
    // Memories are positions in a palette that is about to lose its removed kinds.
    let left = 0;
    const moved = [0, ...vision.palette.map((key) => (rename("kinds", key) === undefined ? 0 : ++left))];
    vision.ground = vision.ground.map((memory) => moved[memory] ?? 0);
    vision.things = vision.things.map((memory) => moved[memory] ?? 0);
  }
  followAll(ruleset, "slice", slices, rename);
}

function migrateEntities(ruleset: Compiled, snapshot: Snapshot, rename: Rename): void {
  const byId = new Map(snapshot.entities.map((entity) => [entity.id, entity]));
  const gone = new Set(snapshot.entities.filter(({ kind }) => !rename("kinds", kind)).map(({ id }) => id));
  for (const id of gone) for (const held of (byId.get(id)?.parts?.[Holding.name] ?? []) as number[]) gone.add(held);
  snapshot.entities = snapshot.entities.filter(({ id }) => !gone.has(id));
  for (const entity of snapshot.entities) {
    const { parts = {} } = entity;
    entity.kind = rename("kinds", entity.kind) as string;
    followAll(ruleset, "component", parts, rename);
    for (const { name } of [Holding, Bearing])
      if (parts[name]) parts[name] = (parts[name] as number[]).filter((id) => !gone.has(id));
  }
  for (const level of [snapshot, ...snapshot.kept]) level.places = level.places.filter(([id]) => !gone.has(id));
}

function migrateMod(ruleset: Compiled, { options, content = {} }: Mod, rename: Rename): void {
  if (options) followAll(ruleset, "option", options, rename);
  for (const [table, rows] of Object.entries(content)) {
    const schema = ruleset.tables.get(table)?.schema;
    const pairs = Object.entries(rows).map(([id, row]) => [rename(table, id) ?? GONE, follow(schema, row, rename)]);
    (content as Bag)[table] = Object.fromEntries(pairs.filter((pair) => !pair.includes(GONE)));
  }
}

/** Brings a snapshot, which it takes over, up to the ruleset's version. A malformed one may make it throw anything. */
export function migrate(ruleset: Compiled, older: Snapshot): Snapshot {
  let snapshot = older;
  const from = older.version;
  for (const [version, migration] of Object.entries(ruleset.definition.migrations ?? {})) {
    if (Number(version) <= from || Number(version) > ruleset.version) continue;
    snapshot = structuredClone(migration.upgrade?.(snapshot) ?? snapshot);
    const rename = renamer(migration);
    const { mod, ending } = snapshot;
    migrateEntities(ruleset, snapshot, rename);
    for (const level of [snapshot, ...snapshot.kept]) migrateLevel(ruleset, level, rename);
    followAll(ruleset, "option", snapshot.options, rename);
    if (mod) migrateMod(ruleset, mod, rename);
    if (ending?.cause) snapshot.ending = { ...ending, cause: rename("kinds", ending.cause) ?? ending.cause };
  }
  return { ...snapshot, version: ruleset.version };
}
