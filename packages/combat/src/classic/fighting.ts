import {
  action,
  activity,
  Damaged,
  directionSchema,
  type Entity,
  engine,
  entitySchema,
  gaitOf,
  Health,
  instead,
  interrupt,
  Move,
  Moved,
  on,
  perform,
  Ready,
  type Rule,
  refuse,
  rule,
  type WorldView,
} from "@delvekit/core";
import { type Direction, directions } from "@delvekit/grid";
import * as v from "valibot";
import { Attacked } from "../blows/attacks";
import { foeToward } from "../blows/melee";

/** Keeps attacking a neighbour: until the next round could be fatal, or `toTheDeath`. It is refused as `"noFoe"`. */
export const Fight = action("fight", { direction: directionSchema, toTheDeath: v.optional(v.boolean()) });

/** The latest fight. `taken` is the damage of the round in progress, and `worst` the most that any round has done. */
const Bout = engine.slice(
  "bout",
  v.nullable(
    v.strictObject({
      foe: entitySchema,
      direction: directionSchema,
      toTheDeath: v.boolean(),
      taken: v.number(),
      worst: v.number(),
    }),
  ),
  () => null,
);

/** The player's activity during a `Fight`. Presentations can leave out the blows while it lasts. */
export const Fighting = activity<Direction>("fighting", (_world, direction) => Move({ direction }));

function boutOf(world: WorldView): ReturnType<typeof Bout.initial> {
  return world.activity === Fighting.name ? world.slice(Bout) : null;
}

function evidentFoe(world: WorldView, actor: Entity, direction: Direction): Entity | undefined {
  const foe = foeToward(world, actor, direction);
  return foe !== undefined && world.perceives(foe) && world.appearanceOf(foe).category === "monster" ? foe : undefined;
}

/**
 * The rule of long fights, whose blows are steps into the foe (see `attackByBump`). A fight ends when either side
 * moves or goes, or another attacks. Outside a fight, any attack by or on the player interrupts them.
 */
export function fighting(): Rule {
  return rule(
    "fighting",
    [
      Bout,
      Fighting,
      perform(
        Fight,
        (world, actor, { direction, toTheDeath = false }) => {
          const foe = evidentFoe(world, actor, direction);
          if (foe === undefined) return refuse("noFoe");
          world.setSlice(Bout, { foe, direction, toTheDeath, taken: 0, worst: 0 });
          world.begin(Fighting, direction);
          return instead(Move({ direction }));
        },
        {
          offer: (world, player) =>
            directions(gaitOf(world.ruleset).ways)
              .filter((direction) => evidentFoe(world, player, direction) !== undefined)
              .map((direction) => ({ direction })),
        },
      ),
      on(Attacked, (world, { attacker, target }) => {
        if (attacker !== world.player && target !== world.player) return;
        const bout = boutOf(world);
        if (bout && (attacker === bout.foe || target === bout.foe)) bout.taken = 0;
        else interrupt(world);
      }),
      on(Damaged, (world, { target, amount }) => {
        const bout = target === world.player ? boutOf(world) : null;
        if (!bout) return;
        bout.taken += amount;
        bout.worst = Math.max(bout.worst, bout.taken);
      }),
      on(Moved, (world, { actor }) => {
        const bout = boutOf(world);
        if (bout && (actor === bout.foe || actor === world.player)) world.stop();
      }),
      on(Ready, (world, { actor }) => {
        const bout = boutOf(world);
        if (!bout) return;
        const nearDeath = !bout.toTheDeath && world.need(actor, Health).hp <= bout.worst;
        if (nearDeath || foeToward(world, actor, bout.direction) !== bout.foe) world.stop();
      }),
    ],
    { needs: { movement: Move } },
  );
}
