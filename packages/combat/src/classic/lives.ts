import {
  addStatus,
  changeStat,
  Damaged,
  Dying,
  type Entity,
  Expiry,
  engine,
  Health,
  heal,
  intercept,
  LevelEntered,
  moveTo,
  on,
  pointSchema,
  type Rule,
  refuse,
  rule,
  type Status,
  status,
  statusLeft,
} from "@delvekit/core";
import * as v from "valibot";
import { type PerCreature, perCreature } from "../behaviours/basic";
import { Strike } from "../blows/attacks";

/** How many times the player may still fall, the last one included. */
export const Lives = engine.stat("lives", 1);

/** The player fell, and has come back with `left` lives. */
export const LifeLost = engine.event<{ actor: Entity; left: number; cause: string | null }>("lifeLost", ["actor"]);

/** Attacks on the bearer are refused as `"invulnerable"`. The clock needs the `Expiry` phase to end it. */
export const Invulnerable: Status = status("invulnerable", [], { stacking: "reset" });

/** Where the player comes back: the cell of arrival on this level, unless a rule sets another. */
export const SpawnPoint = engine.slice("spawnPoint", v.nullable(pointSchema), () => null, { perLevel: true });

const INVULNERABILITY = rule("invulnerability", [
  Invulnerable,
  intercept(Strike, (world, _attacker, { target }) =>
    statusLeft(world, target, Invulnerable) > 0 ? refuse("invulnerable", 1) : undefined,
  ),
]);

/** The rule that a player who is hurt cannot be attacked for some turns, that one included. */
export function mercy(turns: PerCreature): Rule {
  return rule(
    "mercy",
    [
      INVULNERABILITY,
      on(Damaged, (world, { target, amount }) => {
        if (target === world.player && amount > 0 && statusLeft(world, target, Invulnerable) === 0)
          addStatus(world, target, Invulnerable, perCreature(turns, world, target));
      }),
    ],
    { needs: { Expiry } },
  );
}

/** What follows the loss of a life. */
export interface LivesOptions {
  /** Turns for which the player then cannot be attacked, that one included. 0 unless given. */
  readonly grace?: PerCreature;
}

/** The rule of lives. With one to spare, the player comes back whole at the spawn point, and what stood there is gone. */
export function lives({ grace = 0 }: LivesOptions = {}): Rule {
  return rule(
    "lives",
    [
      INVULNERABILITY,
      Lives,
      LifeLost,
      SpawnPoint,
      on(LevelEntered, (world, { actor }) => world.setSlice(SpawnPoint, { ...world.positionOf(actor) })),
      on(Dying, (world, { target, cause }) => {
        // An earlier rule may have saved the player already.
        if (target !== world.player || world.need(target, Health).hp > 0) return;
        changeStat(world, target, Lives, -1);
        const left = world.stat(target, Lives);
        if (left <= 0) return;
        const home = { ...(world.slice(SpawnPoint) ?? world.positionOf(target)) };
        const squatter = world.occupant(home);
        if (squatter !== undefined && squatter !== target) world.destroy(squatter);
        heal(world, target, world.need(target, Health).max ?? world.kindOf(target).row.hp ?? 1);
        addStatus(world, target, Invulnerable, perCreature(grace, world, target));
        moveTo(world, target, home);
        world.emit(LifeLost, { actor: target, left, cause });
      }),
    ],
    { needs: grace === 0 ? {} : { Expiry } },
  );
}
