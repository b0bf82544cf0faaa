import {
  action,
  directionSchema,
  done,
  during,
  type Entity,
  engine,
  entitySchema,
  gaitOf,
  Health,
  integer,
  isAlive,
  isAlly,
  type KindRow,
  on,
  type Phase,
  perform,
  phase,
  type Rule,
  refuse,
  rule,
  SteppedOn,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, type Direction, directions, step, type Ways } from "@delvekit/grid";
import * as v from "valibot";
import { type PerCreature, perCreature } from "../behaviours/basic";
import { Strike, strike } from "./attacks";

/** The fields for tables of projectiles: `pace` is the turns spent in each cell, and `reload` those between shots. */
export const projectileFields = { pace: v.optional(integer(1, 1000)), reload: v.optional(integer(1, 1000)) };

/** The phase in which projectiles that are due move on, oldest first. A clock must list it. */
export const ProjectilesFly: Phase = phase("projectilesFly");

/** Fires in a direction, without moving. */
export const Shoot = action("shoot", { direction: directionSchema });

/** Something launched a projectile. */
export const Fired = engine.event<{ actor: Entity; direction: Direction }>("fired", ["actor"]);

/** `left` is how many more cells it may enter, and `due` the turn of its next move. */
const Flight = engine.component(
  "flight",
  v.strictObject({ shooter: entitySchema, direction: directionSchema, left: integer(0), due: integer(0) }),
);

/** The first turn on which a shooter may fire again. */
const Reloaded = engine.component("reloaded", integer(0));

/** Spends a projectile on something solid. One whose shooter is gone does no harm, since the blow is the shooter's. */
function collide(world: World, projectile: Entity, target: Entity): void {
  const { shooter } = world.need(projectile, Flight);
  if (world.has(target, Health) && isAlive(world, shooter))
    strike(world, shooter, target, { weapon: projectile, manner: "shot" });
  world.destroy(projectile);
}

function spares(world: WorldView, shooter: Entity, target: Entity): boolean {
  return world.exists(shooter) && isAlly(world, shooter, target);
}

function fly(world: World, projectile: Entity): void {
  const flight = world.need(projectile, Flight);
  const to = step(world.positionOf(projectile), flight.direction);
  if (flight.left === 0 || !cellAt(world.walkable, to)) {
    world.destroy(projectile);
    return;
  }
  const target = world.occupant(to);
  flight.left--;
  flight.due = world.turn + (world.fieldsOf(projectile, projectileFields).pace ?? 1);
  world.place(projectile, to);
  if (target !== undefined && !spares(world, flight.shooter, target)) collide(world, projectile, target);
}

/** A projectile to send off. */
export interface Shot {
  readonly table: Table<KindRow>;
  readonly id: string;
  readonly direction: Direction;
  /** The most cells that it enters. */
  readonly range: number;
}

/** Sends a projectile into the cell next to the shooter at once. It needs the rule `projectiles` or `shooting`. */
export function launch(world: World, shooter: Entity, { table, id, direction, range }: Shot): void {
  const projectile = world.spawn(table, id, world.positionOf(shooter));
  const left = Math.min(Number.MAX_SAFE_INTEGER, Math.max(0, Math.floor(range)));
  world.set(projectile, Flight, { shooter, direction, left, due: world.turn });
  world.emit(Fired, { actor: shooter, direction });
  fly(world, projectile);
}

const PROJECTILES = rule(
  "projectiles",
  [
    Flight,
    Fired,
    during(ProjectilesFly, (world) => {
      for (const projectile of world.having(Flight)) {
        if (world.ending || !world.isPlaced(projectile) || world.need(projectile, Flight).due > world.turn) continue;
        fly(world, projectile);
        // What one has killed is out of the way of the next.
        world.settle();
      }
    }),
    on(SteppedOn, (world, { actor, thing }) => {
      const flight = world.get(thing, Flight);
      if (flight && !spares(world, flight.shooter, actor) && isAlive(world, actor)) collide(world, thing, actor);
    }),
  ],
  { needs: { attacks: Strike, ProjectilesFly } },
);

/**
 * The rule of things that take time to fly. Each goes straight until its range is spent or it meets something solid.
 * A creature that it meets, or that steps onto it, is attacked in the manner `"shot"`; its shooter and their allies never are.
 */
export function projectiles(): Rule {
  return PROJECTILES;
}

/** What `Shoot` fires. */
export interface ShootingOptions {
  readonly table: Table<KindRow>;
  /** The id of a shooter's projectile. Without one, `Shoot` is refused as `"noAmmunition"`. */
  ammunition(world: WorldView, shooter: Entity): string | undefined;
  /** Read as the shot is fired. */
  readonly range: PerCreature;
  /** The game's unless given. */
  readonly ways?: Ways;
}

/** The rule of `Shoot`, with `projectiles`. A shot that comes too soon after the last is refused as `"reloading"`. */
export function shooting({ table, ammunition, range, ways }: ShootingOptions): Rule {
  const aims = (world: WorldView): readonly Direction[] => directions(ways ?? gaitOf(world.ruleset).ways);
  const isLoaded = (world: WorldView, actor: Entity): boolean => (world.get(actor, Reloaded) ?? 0) <= world.turn;
  return rule("shooting", [
    PROJECTILES,
    Reloaded,
    perform(
      Shoot,
      (world, actor, { direction }) => {
        const id = ammunition(world, actor);
        if (!aims(world).includes(direction)) return refuse("badDirection");
        if (id === undefined) return refuse("noAmmunition");
        if (!isLoaded(world, actor)) return refuse("reloading");
        const { reload } = world.row(table, id) as { reload?: number };
        if (reload) world.set(actor, Reloaded, world.turn + reload);
        launch(world, actor, { table, id, direction, range: perCreature(range, world, actor) });
        return done();
      },
      {
        offer: (world, player) =>
          isLoaded(world, player) && ammunition(world, player) !== undefined
            ? aims(world).map((direction) => ({ direction }))
            : [],
      },
    ),
  ]);
}
