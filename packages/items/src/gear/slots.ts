import {
  Bearing,
  type Entity,
  engine,
  entitySchema,
  Holding,
  ruledFields,
  ruleField,
  type Stat,
  sheetsOf,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { carried, heldBy, Letter, OutOfPack, takeOut } from "../packs/holding";
import type { Handling } from "../packs/inventory";
import { stow } from "../packs/stowing";
import { requiresField, slotsCleared } from "./requirements";

/** Someone, an item, and the slot in which they have it or would have it. */
export interface Wearing extends Handling {
  readonly slot: string;
}

const ROLES = ["actor", "item"] as const;

export const Slots = engine.component("equipment", v.record(v.string(), entitySchema));
export const Grants = engine.check<Wearing>("grants", ROLES);
export const LeavesPack = engine.check<Wearing>("leavesPack", ROLES);
export const KeepsReplaced = engine.check<Wearing>("keepsReplaced", ROLES);
export const FitsSlot = engine.check<Wearing>("fitsSlot", ROLES);

/** Whether an item may go into a slot that takes it; true before rulings. */
export const CanEquip = engine.check<Wearing>("canEquip", ROLES);

/** Whether an item may leave its slot, to be replaced or dropped too; true before rulings. */
export const CanUnequip = engine.check<Wearing>("canUnequip", ROLES);

/** An item went into a slot. */
export const Equipped = engine.event<Wearing>("equipped", ROLES);

/** An item left its slot. */
export const Unequipped = engine.event<Wearing>("unequipped", ROLES);

/** What a ruleset's creatures can wear: the slots in the order in which they are filled, and the stats that gear adds to. */
export const Outfit = engine.policy<{ slots: readonly string[]; bonuses: readonly Stat[] | "all" }>("outfit", {
  slots: [],
  bonuses: [],
});

/** The slots that a two-handed item fills. */
export const Hands = engine.policy<readonly string[]>("hands", []);

/** Something changed what an actor's equipment gives. */
export const Regeared = engine.event<{ actor: Entity }>("regeared", ["actor"], { silent: true });

/** The fields for tables of equipment: `requires: { might: 12 }`, `twoHanded: true`. */
export const gearFields = {
  requires: requiresField,
  twoHanded: ruleField<boolean>(() => v.optional(v.boolean()), {
    needs: { twoHanded: Hands },
    facts: (both) => (both ? [{ id: "item.twoHanded", words: "Two-handed" }] : []),
  }),
};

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
  world.emit(Regeared, { actor });
}

/** Tells the rules that an item which someone may be wearing has other stats now. */
export function refreshGear(world: World, item: Entity): void {
  for (const actor of world.having(Slots))
    if (slotOf(world, actor, item) !== undefined) world.emit(Regeared, { actor });
}

/** The slots that take an item. */
export function slotsFor(world: WorldView, actor: Entity, item: Entity): string[] {
  return Outfit.of(world.ruleset).slots.filter((slot) => world.allows(FitsSlot, { actor, item, slot }, false));
}

/** The slots that must be emptied for an item to go into one. */
export function inTheWayOf(world: WorldView, { actor, item, slot }: Wearing): string[] {
  const worn = Object.entries(world.get(actor, Slots) ?? {}).filter(([, held]) => held !== item && world.exists(held));
  return slotsCleared(Object.fromEntries(worn), slot, item, {
    hands: Hands.of(world.ruleset),
    twoHanded: (held) => sheetsOf(world, held).some(({ kind }) => ruledFields(kind, gearFields).twoHanded),
  });
}

/** The first slot that takes an item and has nothing in its way. */
export function freeSlotFor(world: WorldView, actor: Entity, item: Entity): string | undefined {
  return slotsFor(world, actor, item).find((slot) => inTheWayOf(world, { actor, item, slot }).length === 0);
}

export function vacate(world: World, actor: Entity, slot: string, item: Entity): void {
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
  for (const cleared of new Set([slot, ...inTheWayOf(world, wearing)])) unequip(world, actor, cleared);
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
