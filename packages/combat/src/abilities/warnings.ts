import {
  type AimedUse,
  addStatus,
  aimFields,
  areaOf,
  during,
  type Entity,
  engine,
  HARMFUL,
  integer,
  isAlive,
  type Kind,
  LevelLeft,
  modify,
  on,
  type Part,
  pointSchema,
  Reluctance,
  type Rule,
  ref,
  removeStatus,
  rule,
  status,
  Upkeep,
  type Usable,
  unleash,
  type World,
  type WorldView,
} from "@delvekit/core";
import { type Point, samePoint } from "@delvekit/grid";
import * as v from "valibot";

/** A blow that has been aimed from a cell, and lands on `cells` when `left` more turns have ended. */
export const Impending = engine.component(
  "impending",
  v.strictObject({
    cause: ref("kinds"),
    rank: integer(1),
    aim: v.strictObject(aimFields),
    from: pointSchema,
    cells: v.array(pointSchema),
    left: integer(1),
  }),
);

const WindingUp = status("windingUp", [], { losesTurns: true, stacking: "reset" });

/** Aims a row now, and holds its user still until it lands `turns` later. */
export function windUp(
  world: World,
  { target }: Usable,
  { user, cause, rank = 1, aim = {} }: AimedUse,
  turns: number,
): void {
  const copy = ({ x, y }: Point): Point => ({ x, y });
  const cells = areaOf(world, user, target, aim)
    .cells.filter((cell) => !world.terrainAt(cell)?.row.solid)
    .map(copy);
  // As plain data, with nothing undefined.
  const kept = JSON.parse(JSON.stringify(aim));
  world.set(user, Impending, { cause, rank, aim: kept, from: copy(world.positionOf(user)), cells, left: turns + 1 });
  addStatus(world, user, WindingUp, turns);
}

/** The cells on which abilities that `warn` are about to land. */
export function threatenedCells(world: WorldView): Point[] {
  return world.having(Impending).flatMap((user) => (world.isPlaced(user) ? world.need(user, Impending).cells : []));
}

function land(world: World, user: Entity): void {
  const blow = world.need(user, Impending);
  const holds = world.isPlaced(user) && isAlive(world, user) && samePoint(world.positionOf(user), blow.from);
  if (holds && --blow.left > 0) return;
  world.remove(user, Impending);
  removeStatus(world, user, WindingUp);
  const { cause, rank, aim } = blow;
  if (holds) unleash(world, (world.ruleset.kinds.get(cause) as Kind).row as Usable, { user, cause, rank, aim });
}

const WARNINGS: readonly Part[] = [
  [Impending, WindingUp],
  during(Upkeep, (world) => {
    for (const user of world.having(Impending)) if (world.has(user, Impending)) land(world, user);
  }),
  on(LevelLeft, (world) => {
    for (const user of world.having(Impending)) world.remove(user, Impending);
  }),
  modify(Reluctance, {
    add(world, { actor, to }) {
      for (const user of world.having(Impending))
        if (user !== actor && world.need(user, Impending).cells.some((cell) => samePoint(cell, to))) return 3 * HARMFUL;
      return undefined;
    },
  }),
];

/** The rule that an ability whose row has `warns` lands that many turns after it is aimed. Walks keep out of its way. */
export function warnings(): Rule {
  return rule("warnings", WARNINGS, { needs: { Upkeep } });
}
