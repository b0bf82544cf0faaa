import * as v from "valibot";
import { checkData, integer, type Schema } from "../declare/schemas";
import type { Component, Slice } from "../declare/tokens";
import { mayHold } from "../declare/walk";
import { DelvekitError, type Problem } from "../errors";
import { Vision } from "../nouns/vision";
import { isRecord } from "../plain";
import type { Ruleset } from "../ruleset";
import type { Compiled } from "../runtime/compile";
import { checkRefs, missingRef } from "../runtime/compile-content";
import { checkCommand } from "../runtime/inputs";
import { type KeptLevel, MAX_CELLS } from "../runtime/levels";
import type { Snapshot } from "../runtime/snapshot";
import { argumentsOf } from "./arguments";

type Path = Problem["path"];

const count = integer(0);
const named = v.custom<Record<string, unknown>>(isRecord, "expected named entries");
// Long lists are checked by hand below, at a fraction of a schema's cost.
const list = v.custom(Array.isArray, "expected a list");
const region = v.strictObject({ kind: v.string(), x: count, y: count, width: count, height: count, tiles: count });
const levelFields = {
  level: v.strictObject({
    depth: integer(),
    place: v.optional(v.string()),
    width: count,
    height: count,
    tiles: v.instance(Uint8Array),
    palette: v.pipe(v.array(v.string()), v.maxLength(256)),
    regions: v.array(region),
  }),
  places: list,
  slices: named,
};
const word = integer(-(2 ** 31), 2 ** 31 - 1);
const shape = v.strictObject({
  ...levelFields,
  game: v.string(),
  version: count,
  mod: v.nullable(named),
  seed: v.string(),
  options: named,
  turn: count,
  turnEnded: v.boolean(),
  tick: list,
  answered: count,
  ending: v.nullable(v.strictObject({ outcome: v.string(), cause: v.nullable(v.string()) })),
  player: count,
  nextId: integer(1, 2 ** 32 - 1),
  entities: list,
  deepest: count,
  visits: v.pipe(named, v.record(v.string(), count)),
  kept: v.array(v.strictObject(levelFields)),
  streams: v.pipe(named, v.record(v.string(), v.strictTuple([word, word, word, word]))),
  agenda: v.array(
    v.strictObject({ type: v.picklist(["task", "question"]), name: v.string(), args: v.optional(v.unknown()) }),
  ),
  activity: v.nullable(v.strictObject({ name: v.string(), progress: v.optional(v.unknown()) })),
});

/** Clearing a pile away costs the square of its size, so a forged one could stop a game for hours. */
const MAX_PILE = 50_000;

function refuse(path: Path, message: string): never {
  throw new DelvekitError([{ path, message }]);
}

function fit(ruleset: Compiled | undefined, schema: Schema, data: unknown, path: Path): void {
  const problems: Problem[] = [];
  checkData(schema, data, path, problems);
  if (ruleset && problems.length === 0) checkRefs(ruleset, schema, data, path, problems);
  if (problems.length > 0) throw new DelvekitError(problems);
}

function fitAll(ruleset: Compiled, type: string, all: Record<string, unknown>, path: Path): void {
  for (const name in all) {
    const token = ruleset.tokens.get(`${type} ${name}`) as Component | Slice | undefined;
    fit(ruleset, token?.schema ?? refuse([...path, name], `no ${type} "${name}"`), all[name], [...path, name]);
  }
}

/** What a quick check needs to know of a component. */
interface Known {
  readonly schema: Schema;
  readonly hasRefs: boolean;
}

const knownComponents = new WeakMap<Compiled, Map<string, Known>>();

function componentsOf(ruleset: Compiled): Map<string, Known> {
  const known = knownComponents.get(ruleset) ?? new Map<string, Known>();
  if (known.size > 0) return known;
  for (const { type, name, schema } of ruleset.tokens.values() as Iterable<Component>)
    if (type === "component") known.set(name, { schema, hasRefs: mayHold(schema, "table") });
  knownComponents.set(ruleset, known);
  return known;
}

/** True for the usual entity, without building the paths that only a mistake or a ref needs. */
function plainlyFits(components: Map<string, Known>, parts: Record<string, unknown>): boolean {
  for (const name in parts) {
    const known = components.get(name);
    if (!known || known.hasRefs || !v.is(known.schema, parts[name])) return false;
  }
  return true;
}

function isBelow(value: unknown, limit: number): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < limit;
}

function highest(values: Uint8Array | Uint16Array): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) if ((values[i] as number) > most) most = values[i] as number;
  return most;
}

/** Returns the entities that are placed on the level. */
function checkLevel(ruleset: Compiled, { level, places, slices }: KeptLevel, path: Path): Set<number> {
  const { width, height, tiles, palette, place } = level;
  if (place !== undefined && ruleset.definition.levels.all?.every((known) => known.place !== place))
    refuse([...path, "level", "place"], `no place "${place}"`);
  if (tiles.length !== width * height || tiles.length > MAX_CELLS)
    refuse([...path, "level", "tiles"], `${tiles.length} tiles do not make a map of ${width} x ${height}`);
  if (highest(tiles) >= palette.length) refuse([...path, "level", "tiles"], "a tile is not in the palette");
  for (const id of palette) {
    const message = missingRef(ruleset, "terrain", id);
    if (message) refuse([...path, "level", "palette"], message);
  }
  const placed = new Set<number>();
  places.forEach((place, i) => {
    if (!Array.isArray(place) || place.length !== 3 || !isBelow(place[1], width) || !isBelow(place[2], height))
      refuse([...path, "places", i], "expected an entity and a cell on the map");
    if (placed.has(place[0])) refuse([...path, "places", i], "this entity is already placed");
    placed.add(place[0]);
  });
  if (places.length > MAX_PILE) {
    const piles = new Uint16Array(tiles.length);
    for (const [, x, y] of places)
      if (++(piles[y * width + x] as number) > MAX_PILE)
        refuse([...path, "places"], `more than ${MAX_PILE} things lie in one cell`);
  }
  fitAll(ruleset, "slice", slices, [...path, "slices"]);
  const vision = slices[Vision.name] as v.InferOutput<typeof Vision.schema>;
  if (!vision) return placed;
  if ([vision.visible, vision.ground, vision.things].some(({ length }) => length !== tiles.length))
    refuse([...path, "slices", Vision.name], "is not the size of the map");
  if (Math.max(highest(vision.ground), highest(vision.things)) > vision.palette.length)
    refuse([...path, "slices", Vision.name], "a memory is not in the palette");
  return placed;
}

function checkWaiting(ruleset: Compiled, type: string, name: string, data: unknown, path: Path): void {
  if (!ruleset.tokens.has(`${type} ${name}`)) refuse(path.slice(0, -1), `no ${type} "${name}"`);
  const schema = argumentsOf(ruleset, type, name);
  if (schema) fit(ruleset, schema, data, path);
}

function checkAgenda(ruleset: Compiled, { agenda, ending, activity, tick }: Snapshot): void {
  agenda.forEach(({ type, name, args }, i) => void checkWaiting(ruleset, type, name, args, ["agenda", i, "args"]));
  if (ending && agenda.length > 0) refuse(["agenda"], "must be empty in a game that is over");
  if (activity) checkWaiting(ruleset, "activity", activity.name, activity.progress, ["activity", "progress"]);
  tick.forEach((command, i) => {
    const checked = checkCommand(ruleset, command);
    if (typeof checked === "string") refuse(["tick", i], checked);
  });
}

/** Throws a `DelvekitError` at the first part of a snapshot that a game of this ruleset could not hold. */
export function checkSnapshot(rules: Ruleset, snapshot: Snapshot): void {
  const ruleset = rules as Compiled;
  fit(undefined, shape, snapshot, []);
  const ids = new Set<number>();
  const components = componentsOf(ruleset);
  let last = 0;
  snapshot.entities.forEach((entity, i) => {
    if (!isRecord(entity) || !isBelow(entity.id, snapshot.nextId) || entity.id <= last)
      refuse(["entities", i], "expected an id above the one before and below nextId");
    const { id, kind, parts = {} } = entity;
    if (typeof kind !== "string" || !isRecord(parts)) refuse(["entities", i], "expected a kind and named parts");
    if (!ruleset.kinds.get(kind)?.category)
      refuse(
        ["entities", i, "kind"],
        `no kind "${kind}": if it was renamed or removed, the game needs a new version and a migration`,
      );
    if (!plainlyFits(components, parts)) fitAll(ruleset, "component", parts, ["entities", i, "parts"]);
    ids.add(id);
    last = id;
  });
  if (!ids.has(snapshot.player)) refuse(["player"], "names no entity");
  const placed = checkLevel(ruleset, snapshot, []);
  for (const id of placed) if (!ids.has(id)) refuse(["places"], "name a missing entity");
  const mustAct = !snapshot.ending && snapshot.agenda.at(-1)?.type !== "question";
  if (mustAct && !placed.has(snapshot.player)) refuse(["player"], "is not on the map");
  snapshot.kept.forEach((kept, i) => {
    if (!checkLevel(ruleset, kept, ["kept", i]).has(snapshot.player))
      refuse(["kept", i, "places"], "have none for the player to return to");
  });
  checkAgenda(ruleset, snapshot);
}
