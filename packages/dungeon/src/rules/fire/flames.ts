import { type Entity, engine, entitySchema, integer, type Rng, type World, type WorldView } from "@delvekit/core";
import { inBounds, indexOf, neighbours, type Point, pointAt, type Size } from "@delvekit/grid";
import * as v from "valibot";
import type { Glow } from "../light/lamps";

/** One burning cell: the turns that it has left, and who lit it. */
export interface Flame {
  turns: number;
  by?: Entity | undefined;
}

/** The cells that burn, by index. Whole-number keys are always listed in order, so chance is drawn alike after loading. */
export type Burning = Record<number, Flame>;

/** What a fire needs to know of a map. */
export interface Tinder extends Size {
  /** The chance in 100 that a cell catches from one fire beside it in a turn. */
  catches(cell: Point): number;
  /** For how many turns it then burns. */
  burnsFor(cell: Point): number;
}

/** One turn of a fire, changed in place, at the cost of its burning cells. It spreads four ways. */
export function spreadFire(burning: Burning, tinder: Tinder, rng: Rng): { lit: Point[]; spent: Point[] } {
  const [lit, spent]: [Point[], Point[]] = [[], []];
  const flames = Object.entries(burning).map(([key, flame]) => ({ at: pointAt(tinder, Number(key)), flame }));
  for (const { at, flame } of flames) {
    for (const next of neighbours(at, 4)) {
      const chance = inBounds(tinder, next) && !burning[indexOf(tinder, next)] ? tinder.catches(next) : 0;
      if (chance === 0 || !rng.chance(chance)) continue;
      burning[indexOf(tinder, next)] = { ...flame, turns: tinder.burnsFor(next) };
      lit.push(next);
    }
    if (--flame.turns <= 0) spent.push(at);
  }
  for (const cell of spent) delete burning[indexOf(tinder, cell)];
  return { lit, spent };
}

export const cellKey = v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,7})$/, "expected the index of a cell"));

/** A level's fire. Whoever changes its cells sets the slice anew, which tells the light. */
export const Flames = engine.slice(
  "flames",
  v.strictObject({ cells: v.record(cellKey, v.strictObject({ turns: integer(1), by: v.optional(entitySchema) })) }),
  () => ({ cells: {} }),
  { perLevel: true },
);

/** The light of a burning cell, in a game that has fire. */
export const FireLight = engine.policy<((world: WorldView) => Glow) | undefined>("fireLight", undefined);

/** The fire in a cell, if there is one. */
export function flameAt(world: WorldView, cell: Point): Readonly<Flame> | undefined {
  const burns = FireLight.of(world.ruleset) && inBounds(world.level, cell);
  return burns ? world.slice(Flames).cells[indexOf(world.level, cell)] : undefined;
}

/** Puts out the fire in a cell, if there is one, and leaves its terrain as it is. */
export function quench(world: World, cell: Point): void {
  if (!flameAt(world, cell)) return;
  const { cells } = world.slice(Flames);
  delete cells[indexOf(world.level, cell)];
  world.setSlice(Flames, { cells });
}
