import {
  action,
  done,
  type Entity,
  engine,
  entitySchema,
  on,
  overrule,
  perform,
  type Rule,
  refuse,
  rule,
  type Stat,
  type Table,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { carried, isCarried, Letter, OutOfPack, Releasing } from "../packs/holding";
import { CanDrop } from "../packs/inventory";
import { hasRoom } from "../packs/stowing";
import { bonusTo, hitPointsFrom, shortfallOf } from "./bonuses";
import {
  CanEquip,
  CanUnequip,
  Equipped,
  equip,
  equipped,
  FitsSlot,
  Grants,
  Hands,
  inTheWayOf,
  KeepsReplaced,
  LeavesPack,
  Outfit,
  Slots,
  slotOf,
  slotsFor,
  Unequipped,
  unequip,
  vacate,
  type Wearing,
} from "./slots";

/** Puts a carried item into a slot: the first free one that takes it unless told, or else the first that does. */
export const Equip = action("equip", { item: entitySchema, slot: v.optional(v.string()) });

/** Empties a slot. */
export const Unequip = action("unequip", { slot: v.string() });

/** What creatures can wear and wield. */
export interface EquipmentOptions {
  /** What each slot takes: the items of a table, or those that pass a test. */
  readonly slots: Readonly<Record<string, Table | ((world: WorldView, item: Entity) => boolean)>>;
  /**
   * Whether an equipped item `"stays"` in the pack (the default) or `"leaves"` it, trading places with the one that it
   * replaces. With `"none"` there is no pack, and a replaced item is destroyed.
   */
  readonly pack?: "stays" | "leaves" | "none";
  /** Whether an item's `grants` and bonuses apply in a slot. They always do unless this is given. */
  grants?(world: WorldView, item: Entity, slot: string): boolean;
  /** Stats to which equipped items add their own: those in their row's `stats`, or given by `setStat`. `"all"` is every stat. */
  readonly bonuses?: readonly Stat[] | "all";
  /** A stat of items that is added to their wearer's most hit points. */
  readonly maxHp?: Stat;
  /** Whether `Equip` and `Unequip` are actions: `"both"` (the default), `"equip"` only, or `"none"`. */
  readonly actions?: "both" | "equip" | "none";
}

function mayRemove(world: WorldView, actor: Entity, slot: string | undefined): boolean {
  const item = slot === undefined ? undefined : equipped(world, actor, slot);
  return slot === undefined || item === undefined || world.allows(CanUnequip, { actor, item, slot }, true);
}

/** Why `Equip` would be refused for a slot that takes the item; undefined if it would not. */
export function objectionToWearing(world: WorldView, wearing: Wearing): string | undefined {
  const { actor } = wearing;
  if (!world.allows(CanEquip, wearing, true)) return "cannotEquip";
  if (Object.keys(shortfallOf(world, wearing)).length > 0) return "unmetRequirement";
  return inTheWayOf(world, wearing).every((slot) => mayRemove(world, actor, slot)) ? undefined : "cannotUnequip";
}

function equipping(): Rule {
  return rule("equipping", [
    perform(
      Equip,
      (world, actor, { item, slot: asked }) => {
        if (!isCarried(world, actor, item)) return refuse("notCarried");
        if (slotOf(world, actor, item) !== undefined) return refuse("inUse");
        const open = slotsFor(world, actor, item).filter((name) => name === (asked ?? name));
        const slot = open.find((name) => equipped(world, actor, name) === undefined) ?? open[0];
        if (slot === undefined) return refuse("cannotEquip");
        const objection = objectionToWearing(world, { actor, item, slot });
        if (objection) return refuse(objection);
        equip(world, actor, slot, item);
        return done();
      },
      {
        offer: (world, player) =>
          carried(world, player)
            .filter((item) => slotOf(world, player, item) === undefined)
            .flatMap((item) => slotsFor(world, player, item).map((slot) => ({ item, slot }))),
      },
    ),
  ]);
}

function unequipping(names: readonly string[]): Rule {
  return rule("unequipping", [
    perform(
      Unequip,
      (world, actor, { slot }) => {
        const item = equipped(world, actor, slot);
        if (item === undefined) return refuse("slotEmpty");
        if (!mayRemove(world, actor, slot)) return refuse("cannotUnequip");
        if (world.has(item, OutOfPack) && !hasRoom(world, actor, item)) return refuse("packFull");
        unequip(world, actor, slot);
        return done();
      },
      {
        offer: (world, player) =>
          names.filter((slot) => equipped(world, player, slot) !== undefined).map((slot) => ({ slot })),
      },
    ),
  ]);
}

/**
 * The rule of equipment. Unless `pack` is `"none"`, list `inventory` too. `Equip` is refused as `"notCarried"`, `"inUse"`,
 * `"cannotEquip"`, `"unmetRequirement"` or `"cannotUnequip"`, and `Unequip` as
 * `"slotEmpty"`, `"cannotUnequip"` or `"packFull"`.
 */
export function equipment(options: EquipmentOptions): Rule {
  const { slots, pack = "stays", grants, bonuses = [], maxHp, actions = "both" } = options;
  return rule(
    "equipment",
    [
      [Equipped, Unequipped],
      [Slots, OutOfPack],
      overrule(FitsSlot, (world, { item, slot }) => {
        const takes = slots[slot];
        return typeof takes === "function" ? takes(world, item) : world.kindOf(item).table === takes?.name;
      }),
      overrule(LeavesPack, () => pack !== "stays"),
      overrule(KeepsReplaced, () => pack !== "none"),
      grants ? overrule(Grants, (world, { item, slot }) => grants(world, item, slot)) : [],
      overrule(CanDrop, (world, { actor, item }) =>
        mayRemove(world, actor, slotOf(world, actor, item)) ? undefined : false,
      ),
      on(Releasing, (world, { holder, item }) => {
        const slot = slotOf(world, holder, item);
        if (slot !== undefined) vacate(world, holder, slot, item);
      }),
      [
        Outfit.is({ slots: Object.keys(slots), bonuses }),
        bonuses === "all" ? engine.forEachStat(bonusTo) : bonuses.map(bonusTo),
        maxHp ? hitPointsFrom(maxHp) : [],
      ],
      pack === "none" || actions === "none" ? [] : equipping(),
      pack !== "none" && actions === "both" ? unequipping(Object.keys(slots)) : [],
    ],
    { needs: pack === "none" ? {} : { inventory: Letter } },
  );
}

/** The rule that an item whose row says `twoHanded` takes up all of some slots when it is in any of them. */
export function twoHanded(...hands: [string, string, ...string[]]): Rule {
  return rule("twoHanded", [Hands.is(hands)], { needs: { equipment: Slots } });
}
