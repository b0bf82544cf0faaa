import { type Entity, engine, interrupt, on, type Rule, rule, SteppedOn } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { Hidden } from "./secrets";
import { look } from "./sight";

/** Something stepped on a trap from the cell `from`. A trap's effect is a trait that reacts in the role `trap`. */
export const TrapSprung = engine.event<{ actor: Entity; trap: Entity; from: Point }>("trapSprung", ["actor", "trap"]);

/** Whether stepping on a trap springs it. Before rulings, only the player's steps do. */
export const CanSpring = engine.check<{ actor: Entity; trap: Entity }>("canSpring", ["actor", "trap"]);

/** The rule of traps: things of the category `trap` spring each time they are stepped on, and are then known. */
export function traps(): Rule {
  return rule("traps", [
    TrapSprung,
    Hidden,
    on(SteppedOn, (world, { actor, thing: trap, from }) => {
      if (!world.exists(trap) || world.kindOf(trap).category !== "trap") return;
      if (!world.allows(CanSpring, { actor, trap }, actor === world.player)) return;
      if (world.perceives(actor)) world.remove(trap, Hidden);
      // The trap goes on the player's map before it can carry them off.
      look(world);
      if (actor === world.player) interrupt(world);
      world.emit(TrapSprung, { actor, trap, from });
    }),
  ]);
}
