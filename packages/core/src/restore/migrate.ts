import type * as v from "valibot";
import type { Component } from "../declare/tokens";
import { DelvekitError } from "../errors";
import { Holding } from "../nouns/entities";
import { Vision } from "../nouns/vision";
import { copyPlain } from "../plain";
import type { Migration, Mod } from "../ruleset";
import type { Compiled } from "../runtime/compile";
import { missingRef } from "../runtime/compile-content";
import type { KeptLevel } from "../runtime/levels";
import type { Snapshot } from "../runtime/snapshot";
import { argumentsOf } from "./arguments";
import { type Changes, follow, GONE } from "./follow";

type Rename = Changes["rename"];
type Bag = Record<string, unknown>;

function renamer({ renamed = {}, removed = [] }: Migration): Rename {
  return (table, id) => {
    const key = table === "kinds" ? id : `${table}.${id}`;
    if (removed.includes(key)) return undefined;
    if (!Object.hasOwn(renamed, key)) return id;
    return table === "kinds" ? `${key.split(".")[0]}.${renamed[key]}` : renamed[key];
  };
}

function followAll(ruleset: Compiled, type: string, named: Bag, changes: Changes): void {
  for (const name in named) {
    const token = ruleset.tokens.get(`${type} ${name}`) as Component | undefined;
    named[name] = follow(token?.schema, named[name], changes);
    if (named[name] === GONE || named[name] === undefined) delete named[name];
  }
}

function migrateLevel(ruleset: Compiled, kept: KeptLevel, changes: Changes): void {
  const { level, slices } = kept;
  const { rename, gone } = changes;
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
  for (const entry of agenda) entry.args = follow(argumentsOf(ruleset, entry.type, entry.name), entry.args, changes);
  snapshot.agenda = agenda.filter(({ args }) => args !== GONE);
  snapshot.tick = snapshot.tick
    .map((command) => follow(ruleset.actions.get(command.do)?.schema, command, changes))
    .filter((command) => command !== GONE) as Snapshot["tick"];
  if (!activity) return;
  activity.progress = follow(argumentsOf(ruleset, "activity", activity.name), activity.progress, changes);
  if (activity.progress === GONE) snapshot.activity = null;
}

function migrateMod(ruleset: Compiled, { options, content = {} }: Mod, changes: Changes): void {
  if (options) followAll(ruleset, "option", options, changes);
  for (const [table, rows] of Object.entries(content)) {
    const schema = ruleset.tables.get(table)?.schema;
    const pairs = Object.entries(rows).map(([id, row]) => [
      changes.rename(table, id) ?? GONE,
      follow(schema, row, changes),
    ]);
    (content as Bag)[table] = Object.fromEntries(pairs.filter((pair) => !pair.includes(GONE)));
  }
}

function renameAll(ruleset: Compiled, snapshot: Snapshot, rename: Rename): void {
  const changes = { rename, gone: removeEntities(snapshot, rename) };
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
      const reason = cause instanceof Error ? cause.message : cause;
      throw new DelvekitError(`this snapshot could not be brought up to version ${version}: ${reason}`, { cause });
    }
    renames.push(renamer(migration));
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
