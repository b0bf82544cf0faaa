import {
  action,
  directionSchema,
  done,
  engine,
  entitySchema,
  on,
  perform,
  type Rule,
  refuse,
  rule,
  type Trait,
  trait,
  type World,
} from "@delvekit/core";
import { type Direction, directions } from "@delvekit/grid";
import { carried } from "../packs/holding";
import type { Handling } from "../packs/inventory";
import { Charges, spendCharge } from "../packs/marks";

/** Spends one of a carried item's charges in a direction. */
export const Zap = action("zap", { item: entitySchema, direction: directionSchema });

/** A charge was spent. */
export const Zapped = engine.event<Handling & { direction: Direction }>("zapped", ["actor", "item"]);

/** Declares what a charge does, as a trait for the item's row. */
export function zapEffect(
  name: string,
  run: (world: World, zap: Handling & { readonly direction: Direction }) => void,
): Trait {
  return trait(name, [on(Zapped, "item", run)]);
}

/** The rule of `Zap`. It is refused as `"notCarried"` or `"cannotZap"`, and as `"noCharges"` at the cost of a turn. */
export function zapping(): Rule {
  return rule("zapping", [
    Zapped,
    Charges,
    perform(
      Zap,
      (world, actor, { item, direction }) => {
        if (!carried(world, actor).includes(item)) return refuse("notCarried");
        if (!world.has(item, Charges)) return refuse("cannotZap");
        if (!spendCharge(world, item)) return refuse("noCharges", 1);
        world.emit(Zapped, { actor, item, direction });
        return done();
      },
      {
        offer: (world, player) =>
          carried(world, player)
            .filter((item) => world.has(item, Charges))
            .flatMap((item) => directions(8).map((direction) => ({ item, direction }))),
      },
    ),
  ]);
}
