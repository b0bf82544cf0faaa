import {
  action,
  Bearing,
  done,
  type Entity,
  engine,
  entitySchema,
  Holding,
  modify,
  on,
  overrule,
  perform,
  type Rule,
  refuse,
  rule,
  type Stat,
  Stats,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { carried, heldBy, Letter, OutOfPack, Releasing, takeOut } from "../packs/holding";
import { CanDrop, type Handling } from "../packs/inventory";
import { hasRoom, stow } from "../packs/stowing";

/** Someone, an item, and the slot in which they have it or would have it. */
export interface Wearing extends Handling {
  readonly slot: string;
}

const ROLES = ["actor", "item"] as const;

const Slots = engine.component("equipment", v.record(v.string(), entitySchema));
const Grants = engine.check<Wearing>("grants", ROLES);
const LeavesPack = engine.check<Wearing>("leavesPack", ROLES);
const KeepsReplaced = engine.check<Wearing>("keepsReplaced", ROLES);
const FitsSlot = engine.check<Wearing>("fitsSlot", ROLES);

/** Puts a carried item into a slot: the first free one that takes it unless told, or else the first that does. */
export const Equip = action("equip", { item: entitySchema, slot: v.optional(v.string()) });

/** Empties a slot. */
export const Unequip = action("unequip", { slot: v.string() });

/** Whether an item may go into a slot that takes it; true before rulings. */
export const CanEquip = engine.check<Wearing>("canEquip", ROLES);

/** Whether an item may leave its slot, to be replaced or dropped too; true before rulings. */
export const CanUnequip = engine.check<Wearing>("canUnequip", ROLES);

/** An item went into a slot. */
export const Equipped = engine.event<Wearing>("equipped", ROLES);

/** An item left its slot. */
export const Unequipped = engine.event<Wearing>("unequipped", ROLES);

/** The item in a slot. */
export function equipped(world: WorldView, actor: Entity, slot: string): Entity | undefined {
  const slots = world.get(actor, Slots);
  const item = slots && Object.hasOwn(slots, slot) ? slots[slot] : undefined;
  return item !== undefined && world.exists(item) ? item : undefined;
}

/** The slot in which someone has an item. */
export function slotOf(world: WorldView, actor: Entity, item: Entity): string | undefined {
  return Object.entries(world.get(actor, Slots) ?? {}).find(([, held]) => held === item)?.[0];
}

function fill(world: World, actor: Entity, slot: string, item: Entity | undefined): void {
  const entries = Object.entries(world.get(actor, Slots) ?? {}).filter(
    ([name, held]) => name !== slot && world.exists(held),
  );
  if (item !== undefined) entries.push([slot, item]);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  world.set(actor, Slots, Object.fromEntries(entries));
  const granting = entries.filter(([slot, item]) => world.allows(Grants, { actor, item, slot }, true));
  world.set(
    actor,
    Bearing,
    granting.map(([, held]) => held),
  );
}

function vacate(world: World, actor: Entity, slot: string, item: Entity): void {
  fill(world, actor, slot, undefined);
  world.emit(Unequipped, { actor, item, slot });
}

/** Empties a slot with no check. The item returns to the pack, falls if that is full, and is lost if there is none. */
export function unequip(world: World, actor: Entity, slot: string): void {
  const item = equipped(world, actor, slot);
  if (item === undefined) return;
  vacate(world, actor, slot, item);
  if (!world.has(item, OutOfPack)) return;
  takeOut(world, actor, item);
  if (!world.allows(KeepsReplaced, { actor, item, slot }, true)) world.destroy(item);
  else if (stow(world, actor, item) === undefined) world.place(item, world.positionOf(actor));
}

/** Puts an item into a slot with no check, in place of what was there. It may be the actor's, or nobody's. */
export function equip(world: World, actor: Entity, slot: string, item: Entity): void {
  const wearing = { actor, item, slot };
  const from = slotOf(world, actor, item);
  if (from === slot) return;
  if (from !== undefined) vacate(world, actor, from, item);
  const old = equipped(world, actor, slot);
  const place = carried(world, actor).indexOf(item);
  const leavesPack = world.allows(LeavesPack, wearing, false);
  if (!heldBy(world, actor).includes(item)) {
    const stack = leavesPack ? undefined : stow(world, actor, item);
    if (stack !== undefined) {
      equip(world, actor, slot, stack);
      return;
    }
    world.lift(item);
    world.set(actor, Holding, [...heldBy(world, actor), item]);
    world.set(item, OutOfPack, true);
  }
  if (leavesPack) {
    world.set(item, OutOfPack, true);
    world.remove(item, Letter);
    // A new list tells `stow` that what it knew of the pack is out of date.
    world.set(actor, Holding, [...world.need(actor, Holding)]);
  }
  unequip(world, actor, slot);
  if (leavesPack && old !== undefined && place >= 0) relist(world, actor, old, place);
  fill(world, actor, slot, item);
  world.emit(Equipped, wearing);
}

/** Moves a carried item to a place in the list, so that a swap leaves the other items where they were. */
function relist(world: World, actor: Entity, item: Entity, place: number): void {
  const pack = carried(world, actor);
  if (!pack.includes(item)) return;
  const apart = heldBy(world, actor).filter((other) => !pack.includes(other));
  world.set(actor, Holding, [...apart, ...pack.filter((other) => other !== item).toSpliced(place, 0, item)]);
}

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
  /** Stats to which equipped items add their own: those in their row's `stats`, or given by `setStat`. */
  readonly bonuses?: readonly Stat[];
  /** Whether `Equip` and `Unequip` are actions: `"both"` (the default), `"equip"` only, or `"none"`. */
  readonly actions?: "both" | "equip" | "none";
}

function bonusOf(world: WorldView, entity: Entity, { name }: Stat): number {
  let sum = 0;
  for (const item of world.get(entity, Bearing) ?? []) {
    if (world.exists(item)) sum += world.get(item, Stats)?.[name] ?? world.kindOf(item).row.stats?.[name] ?? 0;
  }
  return sum;
}

function mayRemove(world: WorldView, actor: Entity, slot: string | undefined): boolean {
  const item = slot === undefined ? undefined : equipped(world, actor, slot);
  return slot === undefined || item === undefined || world.allows(CanUnequip, { actor, item, slot }, true);
}

function equipping(names: readonly string[]): Rule {
  const slotsFor = (world: WorldView, actor: Entity, item: Entity): string[] =>
    names.filter((slot) => world.allows(FitsSlot, { actor, item, slot }, false));
  return rule("equipping", [
    perform(
      Equip,
      (world, actor, { item, slot: asked }) => {
        if (!carried(world, actor).includes(item)) return refuse("notCarried");
        if (slotOf(world, actor, item) !== undefined) return refuse("inUse");
        const open = slotsFor(world, actor, item).filter((name) => name === (asked ?? name));
        const slot = open.find((name) => equipped(world, actor, name) === undefined) ?? open[0];
        if (slot === undefined || !world.allows(CanEquip, { actor, item, slot }, true)) return refuse("cannotEquip");
        if (!mayRemove(world, actor, slot)) return refuse("cannotUnequip");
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
 * `"cannotEquip"` or `"cannotUnequip"`, and `Unequip` as `"slotEmpty"`, `"cannotUnequip"` or `"packFull"`.
 */
export function equipment({ slots, pack = "stays", grants, bonuses = [], actions = "both" }: EquipmentOptions): Rule {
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
      bonuses.map((stat) => modify(stat, { add: (world, { entity }) => bonusOf(world, entity, stat) })),
      pack === "none" || actions === "none" ? [] : equipping(Object.keys(slots)),
      pack !== "none" && actions === "both" ? unequipping(Object.keys(slots)) : [],
    ],
    { needs: pack === "none" ? {} : { inventory: Letter } },
  );
}
