import {
  type Aim,
  action,
  aimFields,
  aimsFor,
  type Behaviour,
  bestAim,
  type Command,
  defineBehaviour,
  done,
  type Entity,
  effects,
  engine,
  entitySchema,
  needing,
  objectionTo,
  on,
  type Performer,
  perform,
  type Rule,
  refuse,
  rollAmount,
  rule,
  ruledFields,
  ruleField,
  Spawned,
  type Table,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { LORE, learn } from "../knowledge/lore";
import { IDENTIFYING, knowsKind } from "../knowledge/secrets";
import { rolled } from "../loot/affix-tables";
import { Count, carried, isCarried } from "../packs/holding";
import { Charges, spendCharge } from "../packs/marks";
import { applyItem, consume, isFrom, Used, usageOf } from "./consumables";

/** Uses up one unit of a carried item, or one of its `charges`. It is aimed if its row has a `target`. */
export const Use = action("use", { item: entitySchema, ...aimFields });

const UsingItems = defineBehaviour("useItem", {}, () => useItem());

/** Stands for `usableItems`. Naming its behaviour instead would put that into every game with `useFromPack`. */
const SpendsCharges = engine.policy("spendsCharges", false);

/** The field of wands and the like: `charges: "2d3"`. Such an item spends one at each use, and is kept. */
export const chargeFields = {
  charges: ruleField<number | string>(() => v.optional(rolled(0, 1e6)), { needs: { usableItems: SpendsCharges } }),
};

function isCharged(world: WorldView, item: Entity): boolean {
  return ruledFields(world.kindOf(item), chargeFields).charges !== undefined;
}

function objectionToUse(world: WorldView, user: Entity, item: Entity, aim: Aim): string | undefined {
  const { target, does } = usageOf(world, item);
  if (!does) return undefined;
  if (isCharged(world, item) && !world.get(item, Charges)) return "noCharges";
  // A refusal is free, so it must not tell what an unknown thing would have done.
  const known = user !== world.player || knowsKind(world, item);
  return objectionTo(world, known ? { target, does } : { target }, { user, cause: world.kindOf(item).key, aim });
}

function using(isUsable: (world: WorldView, item: Entity) => boolean): Performer {
  return perform(
    Use,
    (world, actor, { item, cell, direction, onto }) => {
      if (!isCarried(world, actor, item)) return refuse("notCarried");
      if (!isUsable(world, item)) return refuse("cannotUse");
      const aim = { cell, direction, onto };
      const objection = objectionToUse(world, actor, item, aim);
      if (objection) return refuse(objection);
      if (!isCharged(world, item)) consume(world, actor, item, aim);
      else if (spendCharge(world, item)) applyItem(world, actor, item, aim);
      else return refuse("noCharges");
      return done();
    },
    {
      offer: (world, player) =>
        carried(world, player)
          .filter((item) => isUsable(world, item))
          .flatMap((item) =>
            aimsFor(world, player, usageOf(world, item).target)
              .filter((aim) => !objectionToUse(world, player, item, aim))
              .map((aim) => ({ item, ...aim })),
          ),
    },
  );
}

/** The rule of `Use`, for the items of some tables. It is refused as `"notCarried"` or `"cannotUse"`. */
export function useFromPack(...tables: Table[]): Rule {
  return rule("useFromPack", [Used, using((world, item) => isFrom(world, item, tables))]);
}

/**
 * The rule of `Use` for each item whose row has `does`, and for those of any tables given. It is refused as
 * `"notCarried"`, `"cannotUse"`, `"noCharges"` or for the reason of its aim or effects, and then nothing is spent. Seeing
 * an item used makes its kind known. It brings the effects `identify` and `identifyAll`, and the behaviour `useItem`.
 */
export function usableItems(...tables: Table[]): Rule {
  return rule(
    "usableItems",
    [
      [effects(), LORE, IDENTIFYING, Charges, SpendsCharges.is(true), UsingItems],
      using((world, item) => usageOf(world, item).does !== undefined || isFrom(world, item, tables)),
      on(Spawned, (world, { entity }) => {
        const { charges } = ruledFields(world.kindOf(entity), chargeFields);
        if (charges === undefined || world.has(entity, Charges)) return;
        world.set(entity, Charges, Math.max(0, rollAmount(world.rng, charges)));
      }),
      on(Used, (world, { actor, item }) => {
        if (world.exists(item) && world.perceives(actor)) learn(world, item);
      }),
    ],
    { needs: { inventory: Count } },
  );
}

/** The use of a carried item that would do its holder's side most good, if any would. The player's must be known. */
export function bestUse(world: WorldView, user: Entity): Command | undefined {
  let best: { command: Command; worth: number } | undefined;
  for (const item of carried(world, user)) {
    const usable = usageOf(world, item);
    if (!usable.does || (user === world.player && !knowsKind(world, item))) continue;
    const found = bestAim(world, usable, { user, cause: world.kindOf(item).key });
    if (found && found.worth > (best?.worth ?? 0) && !objectionToUse(world, user, item, found.aim))
      best = { command: Use({ item, ...found.aim }), worth: found.worth };
  }
  return best?.command;
}

/** Drinks, reads or zaps whatever it carries that would do most good now. In a row it is `"useItem"`. */
export function useItem(): Behaviour {
  return needing({ usableItems: Use }, (world: WorldView, actor: Entity) => bestUse(world, actor));
}
