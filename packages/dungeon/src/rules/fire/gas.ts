import {
  amountSchema,
  applyEffects,
  CanSee,
  colorSchema,
  damage,
  defineEffect,
  during,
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
  modify,
  nearestCell,
  on,
  overrule,
  Reluctance,
  type Rule,
  ref,
  rollAmount,
  rule,
  ruledFields,
  ruleField,
  table,
  Upkeep,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, indexOf, neighbours, type Point, pointAt } from "@delvekit/grid";
import * as v from "valibot";
import { dreadOf, harmOf } from "../ground/harm";
import { Looking, Peering } from "../looking";
import { Clouds, diffuse, gasAt, isScreened } from "./clouds";
import { burningCells, Ignited, ignite } from "./fire";
import { Flames, flameAt } from "./flames";

const FIRE = { needs: { fire: Flames } };
const parts = integer(1, 100_000);

const gasFields = {
  name: v.optional(v.string()),
  glyph: v.optional(glyphSchema, "░"),
  color: v.optional(colorSchema, "gray"),
  /** What it does each turn to a creature in it. */
  does: effectsField("gas.does", "Each turn: {does}"),
  /** Whether it hides what lies beyond it. */
  opaque: v.optional(v.boolean(), false),
  /** It loses one part in this many each turn. */
  lasts: v.optional(integer(1, 1000), 20),
  /** At a flame the whole cloud goes up, and does this much fire damage. */
  burns: ruleField<v.InferOutput<typeof amountSchema>>(() => v.optional(amountSchema), {
    ...FIRE,
    facts: () => [{ id: "gas.burns", words: "Explodes at a flame" }],
  }),
  /** The parts of it that each burning cell gives off in a turn, as smoke. */
  fromFire: ruleField<number>(() => v.optional(parts), FIRE),
};

/** One kind of gas. */
export type GasRow = FieldInputs<typeof gasFields>;

/** The field of things that give off some parts of a gas each turn: `emits: { gas: "steam", amount: 40 }`. */
export const ventFields = {
  emits: ruleField<{ gas: string; amount: number }>(
    () => v.optional(v.strictObject({ gas: ref("gases"), amount: parts })),
    {
      needs: { gases: Clouds },
    },
  ),
};

/** A cloud went up in flames, from the cell `at`. */
export const GasExploded = engine.event<{ gas: string; at: Point; cells: readonly Point[] }>("gasExploded");

function rowOf(world: WorldView, gas: string): FieldValues<typeof gasFields> {
  const kind = world.ruleset.kinds.get(`gases.${gas}`);
  if (!kind) throw new Error(`no gas "${gas}" in ${world.ruleset.id}`);
  return kind.row as unknown as FieldValues<typeof gasFields>;
}

/** Enough to fill a small room. */
const PUFF = 500;

/** Lets some parts of a gas out in an open cell. What it kills is credited to `source`. */
export function releaseGas(
  world: World,
  gas: string,
  cell: Point,
  { amount = PUFF, source }: { amount?: number; source?: Entity } = {},
): void {
  const { burns } = rowOf(world, gas);
  if (!cellAt(world.walkable, cell) || amount < 1) return;
  const [clouds, index] = [world.slice(Clouds), indexOf(world.level, cell)];
  const by = source === undefined ? undefined : masterOf(world, source);
  const known = clouds.find((cloud) => cloud.gas === gas && cloud.by === by);
  const cloud = known ?? { gas, ...(by && { by }), cells: {} };
  cloud.cells[index] = (cloud.cells[index] ?? 0) + Math.floor(amount);
  world.setSlice(Clouds, known ? [...clouds] : [...clouds, cloud]);
  if (burns !== undefined && flameAt(world, cell)) explode(world, cell, by);
}

/** Takes a gas out of all the cells that it joins to one, and returns them. */
function consume(world: World, gas: string, from: Point): Point[] {
  const clouds = world.slice(Clouds).filter((cloud) => cloud.gas === gas);
  const take = (cell: Point): boolean => {
    const index = cellAt(world.walkable, cell) ? indexOf(world.level, cell) : -1;
    return clouds.filter(({ cells }) => cells[index] !== undefined && delete cells[index]).length > 0;
  };
  const cells = [from].filter(take);
  for (const cell of cells) cells.push(...neighbours(cell, 4).filter(take));
  world.setSlice(Clouds, [...world.slice(Clouds)]);
  return cells;
}

/** Long enough to be seen. */
const FLASH_TURNS = 2;

function explode(world: World, at: Point, source: Entity | undefined): void {
  for (const { kind } of gasAt(world, at)) {
    const { burns } = rowOf(world, kind.id);
    const cells = burns === undefined ? [] : consume(world, kind.id, at);
    if (burns === undefined || cells.length === 0) continue;
    world.emit(GasExploded, { gas: kind.id, at: { x: at.x, y: at.y }, cells });
    for (const cell of cells) ignite(world, cell, { turns: FLASH_TURNS, source });
    for (const creature of new Set(cells.flatMap((cell) => world.occupant(cell) ?? [])))
      damage(world, creature, rollAmount(world.rng, burns), { source, cause: kind.key, kind: "fire" });
  }
}

function harmIn(world: WorldView, creature: Entity, cell: Point): number {
  if (world.slice(Clouds).length === 0) return 0;
  let harm = 0;
  for (const { kind } of gasAt(world, cell))
    harm += harmOf(world, creature, rowOf(world, kind.id).does, kind.key, cell);
  return harm;
}

const Releasing = defineEffect("gas", {
  fields: { gas: ref("gases"), amount: v.optional(amountSchema) },
  on: "cell",
  words: "lets out {gas}",
  apply: (world, { gas, amount = PUFF }, { cell, user, rank }) =>
    releaseGas(world, gas, cell, { amount: rollAmount(world.rng, amount, rank), source: user }),
  worth(world, { gas }, { cell }) {
    if (gasAt(world, cell).some(({ kind }) => kind.id === gas)) return 0;
    // It lingers, and is breathed about twice.
    return -2 * harmOf(world, world.occupant(cell) ?? 0, rowOf(world, gas).does, `gases.${gas}`, cell);
  },
});

function cloudedCells(world: WorldView, only: (gas: string) => unknown): Point[] {
  const keys = world.slice(Clouds).flatMap(({ gas, cells }) => (only(gas) ? Object.keys(cells) : []));
  return [...new Set(keys)].map((key) => pointAt(world.level, Number(key)));
}

function vent(world: World): void {
  for (const thing of world.things()) {
    const { emits } = world.isPlaced(thing) ? ruledFields(world.kindOf(thing), ventFields) : {};
    // In a fire, a trickle of gas burns off. It would otherwise feed the flame with a blast every turn.
    if (!emits || (rowOf(world, emits.gas).burns !== undefined && flameAt(world, world.positionOf(thing)))) continue;
    releaseGas(world, emits.gas, world.positionOf(thing), { amount: emits.amount });
  }
}

function breathe(world: World): void {
  const { level } = world;
  const breathed = new Set<string>();
  for (const cell of cloudedCells(world, (gas) => rowOf(world, gas).does)) {
    const creature = world.level === level ? world.occupant(cell) : undefined;
    if (creature === undefined || !world.has(creature, Health)) continue;
    for (const { kind, by } of gasAt(world, cell)) {
      // A large creature breathes each gas once.
      if (breathed.size === breathed.add(`${creature} ${kind.id}`).size) continue;
      applyEffects(world, rowOf(world, kind.id).does ?? [], creature, { user: by, cause: kind.key });
    }
  }
}

function drift(world: World, kinds: readonly string[]): void {
  vent(world);
  for (const gas of kinds) {
    const { fromFire: amount } = rowOf(world, gas);
    if (amount) for (const cell of burningCells(world)) releaseGas(world, gas, cell, { amount });
  }
  if (world.slice(Clouds).length === 0) return;
  const hides = world.slice(Clouds).some(({ gas }) => rowOf(world, gas).opaque);
  const later = world
    .slice(Clouds)
    .map((cloud) => ({ ...cloud, cells: diffuse(cloud.cells, world.walkable, rowOf(world, cloud.gas).lasts) }));
  world.setSlice(
    Clouds,
    later.filter(({ cells }) => Object.keys(cells).length > 0),
  );
  for (const cell of cloudedCells(world, (gas) => rowOf(world, gas).burns !== undefined))
    if (flameAt(world, cell)) explode(world, cell, flameAt(world, cell)?.by);
  if (hides) world.emit(Looking, {});
  breathe(world);
}

/** The cells that block sight, by the list of clouds that they were worked out from. */
const screens = new WeakMap<object, Set<number>>();

function screenOf(world: WorldView): Set<number> {
  const clouds = world.slice(Clouds);
  let screen = screens.get(clouds);
  if (!screen) {
    const isOpaque = (gas: string): boolean => rowOf(world, gas).opaque;
    const thick = cloudedCells(world, isOpaque).filter((at) => gasAt(world, at).some(({ kind }) => isOpaque(kind.id)));
    screen = new Set(thick.map((cell) => indexOf(world.level, cell)));
    screens.set(clouds, screen);
  }
  return screen;
}

function isLostInGas(world: WorldView, viewer: Entity, target: Entity): boolean {
  if (screenOf(world).size === 0) return false;
  if (viewer === world.player || !world.isPlaced(viewer) || !world.isPlaced(target)) return false;
  const to = nearestCell(world, target, world.positionOf(viewer));
  return isScreened(screenOf(world), world.level.width, nearestCell(world, viewer, to), to);
}

/**
 * The rule of gas, with the table `gases` and the effect `gas`. A cloud spreads and thins until it is gone, and walks are
 * planned round one that does harm. A turn costs by the cells that hold some.
 */
export function gases(rows: Readonly<Record<string, GasRow>>): Rule {
  const kinds = table("gases", { noun: "gas", fields: gasFields, rows });
  return rule(
    "gases",
    [
      [effects(), kinds, Clouds, GasExploded, Releasing],
      on(Ignited, (world, { at, by }) => explode(world, at, by)),
      on(Peering, (world, { hides }) => {
        const [screen, from] = [screenOf(world), world.positionOf(world.player)];
        if (screen.size > 0) hides.push((cell) => isScreened(screen, world.level.width, from, cell));
      }),
      overrule(CanSee, (world, { viewer, target }) => (isLostInGas(world, viewer, target) ? false : undefined)),
      modify(Reluctance, { add: (world, { actor, to }) => dreadOf(world, actor, harmIn(world, actor, to)) }),
      during(Upkeep, (world) =>
        drift(
          world,
          world.rows(kinds).map(({ id }) => id),
        ),
      ),
    ],
    { needs: { Upkeep }, after: ["fire"] },
  );
}
