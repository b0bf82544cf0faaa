import type * as v from "valibot";
import type { Component } from "../declare/tokens";
import { GONE, type Visitor, walk } from "../declare/walk";
import { DelvekitError, reasonOf } from "../errors";
import { Holding } from "../nouns/entities";
import { Vision } from "../nouns/vision";
import { copyPlain } from "../plain";
import type { Migration, Mod } from "../ruleset";
import type { Compiled } from "../runtime/compile";
import { missingRef } from "../runtime/compile-content";
import type { KeptLevel } from "../runtime/levels";
import type { Snapshot } from "../runtime/snapshot";
import { argumentsOf } from "./arguments";

/** A row's new id, or its new key in `"kinds"`; undefined if it is removed, or has left the table. */
type Rename = (table: string, id: string) => string | undefined;
type Bag = Record<string, unknown>;

/** What one migration does to the names in a snapshot. */
interface Changes extends Visitor {
  readonly ref: Rename;
  /** The entities that went with removed kinds. */
  readonly gone: ReadonlySet<number>;
}

function splitKey(key: string): [table: string, id: string] {
  const dot = key.indexOf(".");
  return [key.slice(0, dot), key.slice(dot + 1)];
}

function renamer(ruleset: Compiled, { renamed = {}, removed = [] }: Migration): Rename {
  const keys = new Map<string, string | undefined>();
  const arrivals = new Map<string, string>();
  for (const [from, to] of Object.entries(renamed)) {
    const [table, id] = splitKey(from);
    keys.set(from, to.includes(".") ? to : `${table}.${to}`);
    // A field whose schema moved along with the row names the new table, and still holds the old id.
    if (to.includes(".")) arrivals.set(`${splitKey(to)[0]}.${id}`, to);
  }
  for (const [from, to] of arrivals) if (!keys.has(from) && !ruleset.kinds.has(from)) keys.set(from, to);
  for (const key of removed) keys.set(key, undefined);
  return (table, id) => {
    const key = table === "kinds" ? id : `${table}.${id}`;
    if (!keys.has(key)) return id;
    const now = keys.get(key);
    if (table === "kinds" || now === undefined) return now;
    return splitKey(now)[0] === table ? splitKey(now)[1] : undefined;
  };
}

function followAll(ruleset: Compiled, type: string, named: Bag, changes: Changes): void {
  for (const name in named) {
    const token = ruleset.tokens.get(`${type} ${name}`) as Component | undefined;
    named[name] = walk(token?.schema, named[name], changes);
    if (named[name] === GONE || named[name] === undefined) delete named[name];
  }
}

function migrateLevel(ruleset: Compiled, kept: KeptLevel, changes: Changes): void {
  const { level, slices } = kept;
  const { ref: rename, gone } = changes;
  // Tiles cannot be left without terrain, so a removed one stays, to be refused by name.
  Object.assign(level, { palette: level.palette.map((id) => rename("terrain", id) ?? id) });
  kept.places = kept.places.filter(([id]) => !gone.has(id));
  const vision = slices[Vision.name] as v.InferOutput<typeof Vision.schema>;
  if (vision) {
    // Memories are positions in a palette that is about to lose its removed kinds.
    let left = 0;
    const moved = [0, ...vision.palette.map((key) => (rename("kinds", key) === undefined ? 0 : ++left))];
    vision.ground = vision.ground.map((memory) => moved[memory] ?? 0);
    vision.things = vision.things.map((memory) => moved[memory] ?? 0);
  }
  followAll(ruleset, "slice", slices, changes);
}

/** Takes out the entities of removed kinds, with all that they hold, and returns their ids. */
function removeEntities(snapshot: Snapshot, rename: Rename): Set<number> {
  const byId = new Map(snapshot.entities.map((entity) => [entity.id, entity]));
  const gone = new Set(snapshot.entities.filter(({ kind }) => !rename("kinds", kind)).map(({ id }) => id));
  for (const id of gone) for (const held of (byId.get(id)?.parts?.[Holding.name] ?? []) as number[]) gone.add(held);
  if (gone.has(snapshot.player))
    throw new DelvekitError(`the player is of the kind "${byId.get(snapshot.player)?.kind}", which has been removed`);
  snapshot.entities = snapshot.entities.filter(({ id }) => !gone.has(id));
  return gone;
}

/** A task, question or activity about something that is removed is dropped. */
function migrateAgenda(ruleset: Compiled, snapshot: Snapshot, changes: Changes): void {
  const { agenda, activity } = snapshot;
  for (const entry of agenda) entry.args = walk(argumentsOf(ruleset, entry.type, entry.name), entry.args, changes);
  snapshot.agenda = agenda.filter(({ args }) => args !== GONE);
  snapshot.tick = snapshot.tick
    .map((command) => walk(ruleset.actions.get(command.do)?.schema, command, changes))
    .filter((command) => command !== GONE) as Snapshot["tick"];
  if (!activity) return;
  activity.progress = walk(argumentsOf(ruleset, "activity", activity.name), activity.progress, changes);
  if (activity.progress === GONE) snapshot.activity = null;
}

function migrateMod(ruleset: Compiled, mod: Mod, changes: Changes): void {
  const { options, content = {} } = mod;
  if (options) followAll(ruleset, "option", options, changes);
  const moved: Record<string, Bag> = {};
  for (const [table, rows] of Object.entries(content)) {
    if (ruleset.tables.has(table)) moved[table] ??= {};
    for (const [id, row] of Object.entries(rows)) {
      const key = changes.ref("kinds", `${table}.${id}`);
      if (key === undefined) continue;
      const [home, name] = splitKey(key);
      const followed = walk(ruleset.tables.get(home)?.schema, row, changes);
      if (followed !== GONE) moved[home] = Object.assign(moved[home] ?? {}, { [name]: followed });
    }
  }
  if (mod.content) Object.assign(mod, { content: moved });
}

function renameAll(ruleset: Compiled, snapshot: Snapshot, rename: Rename): void {
  const gone = removeEntities(snapshot, rename);
  const changes: Changes = { ref: rename, entity: (id) => (gone.has(id) ? undefined : id), gone };
  const { mod, ending } = snapshot;
  for (const entity of snapshot.entities) {
    entity.kind = rename("kinds", entity.kind) as string;
    followAll(ruleset, "component", entity.parts ?? {}, changes);
  }
  for (const level of [snapshot, ...snapshot.kept]) migrateLevel(ruleset, level, changes);
  migrateAgenda(ruleset, snapshot, changes);
  followAll(ruleset, "option", snapshot.options, changes);
  if (mod) migrateMod(ruleset, mod, changes);
  if (ending?.cause) snapshot.ending = { ...ending, cause: rename("kinds", ending.cause) ?? ending.cause };
}

/** Brings a snapshot, which it takes over, up to the ruleset's version. A malformed one may make it throw anything. */
export function migrate(ruleset: Compiled, older: Snapshot): Snapshot {
  let snapshot = older;
  const from = older.version;
  const renames: Rename[] = [];
  for (const [key, migration] of Object.entries(ruleset.definition.migrations ?? {})) {
    const version = Number(key);
    if (version <= from || version > ruleset.version) continue;
    try {
      snapshot.version = version - 1;
      // A copy, since a step may put one object in many places, or a constant that renames must not touch.
      snapshot = copyPlain(migration.upgrade?.(snapshot) ?? snapshot);
    } catch (cause) {
      throw new DelvekitError(`this snapshot could not be brought up to version ${version}: ${reasonOf(cause)}`, {
        cause,
      });
    }
    renames.push(renamer(ruleset, migration));
    renameAll(ruleset, snapshot, renames.at(-1) as Rename);
  }
  // Only today's schemas are known, so a ref that a later step moved was missed at its own step, and catches up here.
  const catchUp: Rename = (table, id) =>
    renames.reduce<string | undefined>((now, rename) => now && rename(table, now), id);
  if (renames.length > 1) {
    renameAll(ruleset, snapshot, (table, id) => {
      const caught = catchUp(table, id);
      return caught !== id && missingRef(ruleset, table, id) ? caught : id;
    });
  }
  return { ...snapshot, version: ruleset.version };
}
