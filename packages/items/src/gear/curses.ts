import { defineEffect, type Entity, overrule, type Rule, rule, type World } from "@delvekit/core";
import { heldBy } from "../packs/holding";
import { Cursed } from "../packs/marks";
import { CanUnequip, slotOf } from "./slots";

/** Lifts the curses from all that someone has equipped. Any penalties stay. */
export function liftCurses(world: World, actor: Entity): void {
  for (const item of heldBy(world, actor)) if (slotOf(world, actor, item) !== undefined) world.remove(item, Cursed);
}

const Uncursing = defineEffect("uncurse", {
  words: "lifts the curses from what is worn",
  anytime: true,
  apply: (world, _args, { target }) => liftCurses(world, target),
  refuses: (world, _args, { target }) =>
    heldBy(world, target).some((item) => world.has(item, Cursed) && slotOf(world, target, item) !== undefined)
      ? undefined
      : "nothingCursed",
  worth: () => 4,
});

/** The rule of curses, with the effect `uncurse`: a cursed item in use cannot be removed, replaced, dropped or thrown. */
export function curses(): Rule {
  return rule("curses", [
    [Cursed, Uncursing],
    overrule(CanUnequip, (world, { item }) => (world.has(item, Cursed) ? false : undefined)),
  ]);
}
