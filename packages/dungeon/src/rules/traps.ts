import {
  applyEffects,
  type Entity,
  effectsField,
  engine,
  Health,
  interrupt,
  on,
  type Rule,
  rule,
  ruledFields,
  ruleField,
  SteppedOn,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import * as v from "valibot";
import { Hidden } from "./secrets";
import { look } from "./sight";

/** Something stepped on a trap from the cell `from`. A trap's effect is its row's `does`, or a trait that reacts in the role `trap`. */
export const TrapSprung = engine.event<{ actor: Entity; trap: Entity; from: Point }>("trapSprung", ["actor", "trap"]);

/** Whether stepping on a trap springs it. Before rulings, the player's steps do, or as its row's `springsOn` says. */
export const CanSpring = engine.check<{ actor: Entity; trap: Entity }>("canSpring", ["actor", "trap"]);

const TRAPS = { needs: { traps: TrapSprung } };

/** The fields for tables of traps. */
export const trapFields = {
  /** What it does to whoever springs it. */
  does: effectsField("trap.does", "When stepped on: {does}", TRAPS),
  /** Whose steps spring it. The player's, unless given. */
  springsOn: ruleField<"player" | "monsters" | "anyone">(
    () => v.optional(v.picklist(["player", "monsters", "anyone"])),
    TRAPS,
  ),
  /** Whether it is gone once it has sprung. */
  once: ruleField<boolean>(() => v.optional(v.boolean()), TRAPS),
};

/** The rule of traps: things of the category `trap` spring each time they are stepped on, and are then known. */
export function traps(): Rule {
  return rule("traps", [
    TrapSprung,
    Hidden,
    on(SteppedOn, (world, { actor, thing: trap, from }) => {
      if (!world.exists(trap) || world.kindOf(trap).category !== "trap") return;
      const kind = world.kindOf(trap);
      const { does, springsOn = "player", once } = ruledFields(kind, trapFields);
      const springs =
        actor === world.player ? springsOn !== "monsters" : springsOn !== "player" && world.has(actor, Health);
      if (!world.allows(CanSpring, { actor, trap }, springs)) return;
      if (world.perceives(actor)) world.remove(trap, Hidden);
      // The trap goes on the player's map before it can carry them off.
      look(world);
      if (actor === world.player) interrupt(world);
      world.emit(TrapSprung, { actor, trap, from });
      if (once) world.destroy(trap);
      if (does) applyEffects(world, does, actor, { cause: kind.key });
    }),
  ]);
}
