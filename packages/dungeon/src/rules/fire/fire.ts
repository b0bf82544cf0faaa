import {
  amountSchema,
  applyEffects,
  colorSchema,
  DamageTaken,
  damage,
  defineEffect,
  during,
  type EffectAmount,
  type Entity,
  effects,
  effectsField,
  engine,
  type FieldInputs,
  type FieldValues,
  glyphSchema,
  Health,
  integer,
  masterOf,
  meanAmount,
  modify,
  Noise,
  Reluctance,
  type Rule,
  rollAmount,
  rule,
  table,
  Upkeep,
  type World,
  type WorldView,
} from "@delvekit/core";
import { burst, cellAt, indexOf, neighbours, type Point, pointAt, samePoint } from "@delvekit/grid";
import * as v from "valibot";
import { groundAt } from "../ground/fields";
import { dreadOf, harmOf } from "../ground/harm";
import { glowFields, glowOf } from "../light/lamps";
import { Fuel } from "../light/torches";
import { inOneLook } from "../looking";
import { FireLight, Flames, flameAt, spreadFire } from "./flames";

const fireFields = {
  name: v.optional(v.string(), "fire"),
  glyph: v.optional(glyphSchema, "^"),
  color: v.optional(colorSchema, "orange"),
  /** Of the kind `"fire"`, each turn, to whatever is in it. */
  damage: v.optional(amountSchema, "1d4"),
  /** What else it does to them. */
  does: effectsField("fire.does", "Each turn: {does}"),
  light: v.optional(v.strictObject(glowFields), { radius: 3, color: "#a04c14" }),
  /** How many steps its crackle carries. */
  noise: v.optional(integer(0, 64), 10),
};

/** What fire is like. It is the row `flames.fire`, so a mod can change it. */
export type FireOptions = FieldInputs<typeof fireFields>;

const FIRE = "flames.fire";
const [BURNS_FOR, CATCHES] = [4, 45];

function fireOf(world: WorldView): FieldValues<typeof fireFields> {
  return world.ruleset.kinds.get(FIRE)?.row as unknown as FieldValues<typeof fireFields>;
}

/** A fire broke out with none close by. */
export const FireStarted = engine.event<{ source: Entity | null; at: Point }>("fireStarted", ["source"]);

/** A cell began to burn. */
export const Ignited = engine.event<{ at: Point; by: Entity | undefined }>("ignited", [], { silent: true });

function melt(world: World, cell: Point): boolean {
  const { meltsTo } = groundAt(world, cell);
  if (meltsTo) world.setTerrain(cell, meltsTo);
  return meltsTo !== undefined;
}

/**
 * Sets a cell alight, and says whether it burns. Bare ground burns for `turns`, and terrain with `burnsTo` for as long
 * as it lasts. What the fire kills, wherever it spreads, is credited to `source`.
 */
export function ignite(
  world: World,
  cell: Point,
  { turns = 0, source }: { turns?: number; source?: Entity } = {},
): boolean {
  const { burnsTo, burnsFor = BURNS_FOR, wet } = groundAt(world, cell);
  const lasts = Math.max(turns, burnsTo ? burnsFor : 0);
  if (melt(world, cell) || wet || lasts <= 0 || !(burnsTo || cellAt(world.walkable, cell))) return false;
  const [old, { cells }, at] = [flameAt(world, cell), world.slice(Flames), { x: cell.x, y: cell.y }];
  const by = source === undefined ? old?.by : masterOf(world, source);
  cells[indexOf(world.level, at)] = { turns: Math.max(old ? turns : lasts, old?.turns ?? 0), ...(by && { by }) };
  world.setSlice(Flames, { cells });
  if (old) return true;
  if (!burst(world.transparent, at, 2).some((near) => !samePoint(near, at) && flameAt(world, near)))
    world.emit(FireStarted, { source: source ?? null, at });
  world.emit(Ignited, { at, by });
  return true;
}

/** The hit points that a creature can expect to lose to some fire damage. */
export function fireHarm(world: WorldView, target: Entity, amount: EffectAmount): number {
  if (!world.has(target, Health)) return 0;
  return world.read(DamageTaken, { target, source: null, cause: FIRE, kind: "fire" }, Math.ceil(meanAmount(amount)));
}

function harmIn(world: WorldView, creature: Entity, cell: Point): number {
  const { damage: amount, does } = fireOf(world);
  return Math.max(0, fireHarm(world, creature, amount)) + harmOf(world, creature, does, FIRE, cell);
}

const Igniting = defineEffect("ignite", {
  fields: { ignite: v.optional(amountSchema) },
  on: "cell",
  words: "sets fire to the ground[ for {ignite} turns]",
  apply: (world, { ignite: turns = 0 }, { cell, user, rank }) =>
    ignite(world, cell, { turns: rollAmount(world.rng, turns, rank), source: user }),
  worth: (world, _args, { cell }) => (flameAt(world, cell) ? 0 : -harmIn(world, world.occupant(cell) ?? 0, cell)),
});

function catchFromTorches(world: World): void {
  for (const torch of world.having(Fuel)) {
    if (!world.isPlaced(torch) || glowOf(world.kindOf(torch))?.ignites === false) continue;
    const cell = world.positionOf(torch);
    if (!flameAt(world, cell)) ignite(world, cell, { source: world.need(torch, Fuel).bearer });
  }
}

function scorch(world: World, cells: readonly Point[]): void {
  const [{ damage: amount, does = [] }, { level }] = [fireOf(world), world];
  const caught = new Map(cells.map((cell) => [world.occupant(cell) ?? 0, flameAt(world, cell)?.by]));
  for (const [creature, source] of caught) {
    if (world.level !== level || !world.has(creature, Health)) continue;
    damage(world, creature, rollAmount(world.rng, amount), { source, cause: FIRE, kind: "fire" });
    applyEffects(world, does, creature, { user: source, cause: FIRE });
  }
}

/** One sound for each square of 8 x 8 cells that has fire in it, since each is spread through the map. */
function crackle(world: World, cells: readonly Point[]): void {
  const loudness = fireOf(world).noise;
  const heard = new Map(cells.map((at) => [`${at.x >> 3} ${at.y >> 3}`, at]));
  if (loudness > 0) for (const at of heard.values()) world.emit(Noise, { source: null, at, loudness });
}

function spread(world: World, burning: readonly Point[]): void {
  const { cells } = world.slice(Flames);
  const { width, height } = world.level;
  const catches = (cell: Point): number => {
    const { burnsTo, catches = CATCHES, wet } = groundAt(world, cell);
    return burnsTo && !wet ? catches : 0;
  };
  const burnsFor = (cell: Point): number => groundAt(world, cell).burnsFor ?? BURNS_FOR;
  const { lit, spent } = spreadFire(cells, { width, height, catches, burnsFor }, world.rng);
  world.setSlice(Flames, { cells });
  for (const cell of spent) {
    const { burnsTo } = groundAt(world, cell);
    if (burnsTo) world.setTerrain(cell, burnsTo);
  }
  for (const cell of burning) for (const next of neighbours(cell, 4)) melt(world, next);
  for (const at of lit) world.emit(Ignited, { at, by: flameAt(world, at)?.by });
}

export function burningCells(world: WorldView): Point[] {
  return Object.keys(world.slice(Flames).cells).map((key) => pointAt(world.level, Number(key)));
}

function burn(world: World): void {
  const { level } = world;
  const burning = burningCells(world);
  if (burning.length > 0) {
    scorch(world, burning);
    if (world.level !== level) return;
    crackle(world, burning);
    inOneLook(world, () => spread(world, burning));
  }
  // Last, so that whoever dropped one has a turn in which to step away.
  catchFromTorches(world);
}

/**
 * The rule of fire, with the effect `ignite`. It spreads over terrain that has `burnsTo`, hurts, shines and crackles, and
 * walks are planned round it. A turn costs by the cells that burn.
 */
export function fire(options: FireOptions = {}): Rule {
  return rule(
    "fire",
    [
      [effects(), table("flames", { fields: fireFields, rows: { fire: options } }), Flames, FireStarted, Igniting],
      FireLight.is((world) => fireOf(world).light),
      modify(Reluctance, {
        add: (world, { actor, to }) => flameAt(world, to) && dreadOf(world, actor, harmIn(world, actor, to)),
      }),
      during(Upkeep, burn),
    ],
    { needs: { Upkeep } },
  );
}
