import {
  action,
  done,
  type Entity,
  engine,
  entitySchema,
  Holding,
  integer,
  modify,
  on,
  overrule,
  perform,
  type Rule,
  ref,
  refuse,
  rule,
  ruledFields,
  ruleField,
  Spawned,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { carryFields, carrying } from "../loot/drops";
import { Amount } from "../trade/purse";
import { Used } from "../use/consumables";
import { Collected, collect } from "../use/pickups";
import { Count, carried, countOf, isCarried, takeOut } from "./holding";
import { CanDrop, type Handling } from "./inventory";
import { Capacity, handOver, hasRoom, stow } from "./stowing";
import { Receives, receives, VISITS, visitablesAtHand } from "./visits";

const moving = { item: entitySchema, container: entitySchema, count: v.optional(integer(1)) };

/** Puts units of a carried item (all unless told) into a container that is at hand. */
export const StoreItem = action("store", moving);

/** Takes units of an item (all unless told) out of a container that is at hand. Gold goes into the purse. */
export const RetrieveItem = action("retrieve", moving);

/** Units that went into or out of a container. `item` is the stack that holds them now. */
export interface Transfer extends Handling {
  readonly container: Entity;
  readonly count: number;
}

const ROLES = ["actor", "item", "container"] as const;

/** Something was put into a container. */
export const Stored = engine.event<Transfer>("stored", ROLES);

/** Something was taken out of a container. */
export const Retrieved = engine.event<Transfer>("retrieved", ROLES);

/** For each kind of stash, the thing off the map that holds what is in all of them. */
const Stashes = engine.slice("stashes", v.record(ref("kinds"), entitySchema), () => ({}));

const needs = { containers: StoreItem };

/** The fields of chests and bags: `holds: 20`, and what they start with. All stashes of one kind share their contents. */
export const containerFields = {
  holds: ruleField<number>(() => v.optional(integer(1, 1e6)), {
    needs,
    facts: (room) => [{ id: "item.holds", words: "Has room for {room}", values: { room } }],
  }),
  stash: ruleField<boolean>(() => v.optional(v.boolean()), { needs }),
  ...carryFields,
};

/** Whether a thing's row has `holds` or `stash`. */
export function isContainer(world: WorldView, thing: Entity): boolean {
  const { holds, stash } = ruledFields(world.kindOf(thing), containerFields);
  return holds !== undefined || stash === true;
}

function holderFor(world: WorldView, container: Entity): Entity {
  return world.slice(Stashes)[world.kindOf(container).key] ?? container;
}

/** What is in a container. */
export function contentsOf(world: WorldView, container: Entity): Entity[] {
  return carried(world, holderFor(world, container));
}

function objectionToStoring(world: WorldView, { actor, item, container, count }: Transfer): string | undefined {
  // A bag may go into a chest, but not into a bag, so nothing can come to hold itself.
  if (isContainer(world, item) && world.kindOf(container).category === "item") return "cannotStore";
  if (!world.allows(CanDrop, { actor, item }, true)) return "cannotDrop";
  return hasRoom(world, holderFor(world, container), item, count) ? undefined : "containerFull";
}

function opens(world: WorldView, actor: Entity, container: Entity): boolean {
  return receives(world, actor, container) && isContainer(world, container);
}

function offering(
  items: (world: WorldView, player: Entity, container: Entity) => Entity[],
): (world: WorldView, player: Entity) => { item: Entity; container: Entity }[] {
  return (world, player) =>
    visitablesAtHand(world, player)
      .filter((host) => isContainer(world, host))
      .flatMap((container) => items(world, player, container).map((item) => ({ item, container })));
}

/**
 * The rule of chests, bags and stashes. `StoreItem` and `RetrieveItem` take `cost` turns (none unless given), and are refused as
 * `"nothingThere"`, `"notCarried"`, `"cannotStore"`, `"cannotDrop"`, `"containerFull"` or `"packFull"`.
 */
export function containers({ cost = 0 }: { readonly cost?: number } = {}): Rule {
  return rule(
    "containers",
    [
      [carrying(), VISITS, Stashes, Stored, Retrieved, Collected, Used],
      overrule(Receives, (world, { target }) => isContainer(world, target) || undefined),
      modify(Capacity, {
        set: (world, { holder }) =>
          isContainer(world, holder)
            ? (ruledFields(world.kindOf(holder), containerFields).holds ?? Infinity)
            : undefined,
      }),
      on(Spawned, (world, { entity }) => {
        const kind = world.kindOf(entity);
        if (!ruledFields(kind, containerFields).stash) return;
        const stashes = world.slice(Stashes);
        const isFirst = stashes[kind.key] === undefined;
        stashes[kind.key] ??= world.clone(entity);
        // What the row `carries` is in the stash once, however often its level is built.
        for (const item of carried(world, entity)) {
          if (isFirst) stow(world, holderFor(world, entity), takeOut(world, entity, item));
          else world.destroy(item);
        }
        world.remove(entity, Holding);
      }),
      perform(
        StoreItem,
        (world, actor, { item, container, count: asked = Infinity }) => {
          if (!opens(world, actor, container)) return refuse("nothingThere");
          if (!isCarried(world, actor, item)) return refuse("notCarried");
          const transfer = { actor, item, container, count: Math.min(asked, countOf(world, item)) };
          const objection = objectionToStoring(world, transfer);
          if (objection) return refuse(objection);
          const stack = handOver(world, actor, holderFor(world, container), item, transfer.count);
          world.emit(Stored, { ...transfer, item: stack });
          return done(cost);
        },
        { offer: offering((world, player, container) => carried(world, player).filter((item) => item !== container)) },
      ),
      perform(
        RetrieveItem,
        (world, actor, { item, container, count: asked = Infinity }) => {
          const holder = opens(world, actor, container) ? holderFor(world, container) : undefined;
          if (holder === undefined || !isCarried(world, holder, item)) return refuse("nothingThere");
          const count = Math.min(asked, countOf(world, item));
          if (world.has(item, Amount)) collect(world, actor, takeOut(world, holder, item));
          else if (!hasRoom(world, actor, item, count)) return refuse("packFull");
          else world.emit(Retrieved, { actor, item: handOver(world, holder, actor, item, count), container, count });
          return done(cost);
        },
        { offer: offering((world, _player, container) => contentsOf(world, container)) },
      ),
    ],
    { needs: { inventory: Count }, after: ["inventory"] },
  );
}
