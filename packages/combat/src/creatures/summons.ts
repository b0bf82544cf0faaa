import {
  addStatus,
  amountSchema,
  creaturesNoticed,
  Died,
  defineEffect,
  type Entity,
  effects,
  engine,
  entitySchema,
  type Impact,
  integer,
  isAlly,
  isHostile,
  type Kind,
  type KindRow,
  kindKey,
  Leader,
  masterOf,
  meanAmount,
  on,
  type Rule,
  rollAmount,
  roomNear,
  rule,
  type Status,
  StatusEnded,
  sizeOf,
  status,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { followersOf } from "./followers";
import { Allegiance } from "./tokens";

/** A creature was called up by another. */
export const Summoned = engine.event<{ actor: Entity; by: Entity | null }>("summoned", ["actor", "by"]);

/** A summoned creature's time ran out, or its leader died. It is removed after the reactions. */
export const Vanished = engine.event<{ actor: Entity }>("vanished", ["actor"]);

function vanish(world: World, actor: Entity): void {
  world.emit(Vanished, { actor });
  world.destroy(actor);
}

/** The status of a creature that was summoned for a time. It is worth no experience. */
export const Conjured: Status = status("conjured");

/** Whom a charmed creature served before, if anyone. */
const FormerLeader = engine.component("formerLeader", entitySchema);

const Charmed: Status = status("charmed", [], { stacking: "reset" });

const DEFAULT_MOST = 4;

function roomFor(world: WorldView, key: string, most: number, { user }: Impact): number {
  const has = user === undefined ? [] : followersOf(world, user).filter((it) => world.kindOf(it).key === key);
  return most - has.length;
}

const Summoning = defineEffect("summon", {
  on: "once",
  fields: {
    summon: kindKey("monster"),
    count: v.optional(amountSchema),
    /** For good unless given. */
    turns: v.optional(amountSchema),
    /** How many of this kind may serve the user at once; 4 unless given. */
    most: v.optional(integer(1, 100)),
  },
  words: "summons [{count} x ]{summon}[ for {turns} turns]",
  apply(world, { summon: key, count = 1, turns, most = DEFAULT_MOST }, impact) {
    const { table, id } = world.ruleset.kinds.get(key) as Kind;
    const { user, rank, cell } = impact;
    const leader = user !== undefined && world.isPlaced(user) && world.kindOf(user).row.hp ? user : null;
    for (let left = Math.min(rollAmount(world.rng, count, rank), roomFor(world, key, most, impact)); left > 0; left--) {
      const actor = world.spawn(world.ruleset.tables.get(table) as Table<KindRow>, id);
      const at = roomNear(world, actor, cell);
      if (!at) return world.destroy(actor);
      world.place(actor, at);
      if (leader) world.set(actor, Leader, leader);
      if (turns !== undefined) addStatus(world, actor, Conjured, Math.max(1, rollAmount(world.rng, turns, rank)));
      world.emit(Summoned, { actor, by: leader });
    }
  },
  refuses: (world, { summon, most = DEFAULT_MOST }, impact) =>
    roomFor(world, summon, most, impact) > 0 ? undefined : "tooManyFollowers",
  worth: (world, { summon, count = 1 }, { rank }) =>
    (world.ruleset.kinds.get(summon)?.row.hp ?? 1) * meanAmount(count, rank),
});

function resistsCharm(world: WorldView, { user, target }: Impact): boolean {
  if (user === undefined || !world.exists(user) || target === world.player) return true;
  return isAlly(world, user, target) || sizeOf(world, target) > 1;
}

const Charming = defineEffect("charm", {
  fields: { charm: amountSchema },
  words: "charms for {charm} turns",
  apply(world, { charm }, impact) {
    const { user, target, rank } = impact;
    if (resistsCharm(world, impact)) return;
    const former = world.get(target, Leader);
    if (former !== undefined && !world.hasTrait(target, Charmed)) world.set(target, FormerLeader, former);
    world.set(target, Leader, user as Entity);
    addStatus(world, target, Charmed, Math.max(1, rollAmount(world.rng, charm, rank)));
  },
  refuses: (world, _args, impact) => (resistsCharm(world, impact) ? "cannotCharm" : undefined),
  worth(world, _args, { user, target }) {
    // With nobody else to set it on, a charm only puts the fight off.
    const isOtherFoe = (it: Entity): boolean =>
      it !== target && masterOf(world, it) !== target && isHostile(world, user as Entity, it);
    return user !== undefined && creaturesNoticed(world, user).some(isOtherFoe)
      ? -(world.kindOf(target).row.hp ?? 1)
      : 0;
  },
});

const SUMMONING = rule(
  "summoning",
  [
    effects(),
    [Summoning, Charming, Conjured, Charmed, FormerLeader, Summoned, Vanished],
    on(StatusEnded, (world, { target, status: name }) => {
      if (name === Conjured.name && target !== world.player) vanish(world, target);
      if (name !== Charmed.name) return;
      const former = world.get(target, FormerLeader);
      world.remove(target, FormerLeader);
      if (former === undefined) world.remove(target, Leader);
      else world.set(target, Leader, former);
    }),
    on(Died, (world, { target }) => {
      const conjured = followersOf(world, target).filter((it) => world.hasTrait(it, Conjured));
      for (const follower of conjured) if (follower !== world.player) vanish(world, follower);
    }),
  ],
  { needs: { sides: Allegiance } },
);

/** The rule of the effects `summon` and `charm`. The player and large creatures cannot be charmed. */
export function summoning(): Rule {
  return SUMMONING;
}
