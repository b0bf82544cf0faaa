import { type Entity, overrule, type Rule, rule, type World } from "@delvekit/core";
import { heldBy } from "../packs/holding";
import { Cursed } from "../packs/marks";
import { CanUnequip, slotOf } from "./equipment";

/** Lifts the curses from all that someone has equipped. Any penalties stay. */
export function liftCurses(world: World, actor: Entity): void {
  for (const item of heldBy(world, actor)) if (slotOf(world, actor, item) !== undefined) world.remove(item, Cursed);
}

/** The rule of curses: a cursed item in use cannot be removed, replaced, dropped or thrown. */
export function curses(): Rule {
  return rule("curses", [
    Cursed,
    overrule(CanUnequip, (world, { item }) => (world.has(item, Cursed) ? false : undefined)),
  ]);
}
