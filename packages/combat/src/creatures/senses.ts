import {
  CanSee,
  Damaged,
  Deciding,
  defineEffect,
  type Entity,
  engine,
  gapBetween,
  Health,
  isAlly,
  isHostile,
  LevelEntered,
  modify,
  notices,
  on,
  overrule,
  type Rule,
  rule,
  ruledFields,
  Sight,
  type Status,
  status,
  type Trait,
  trait,
  type World,
  type WorldView,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import type * as v from "valibot";
import { Damage } from "../blows/attacks";
import { creatureFields } from "./fields";
import { Dormant, sleeping, wake } from "./sleep";
import { Awareness } from "./tokens";

type Mind = v.InferOutput<typeof Awareness.schema>;

/** How many cells nearer a creature can come to a monster that is not hunting, and how much softer its steps are. */
export const Stealth = engine.stat("stealth");

/** For how many of its turns a monster cares about a foe that it has lost, or a noise. */
const Patience = engine.stat("patience", 20);

/** A monster that was not hunting saw a foe. */
export const Noticed = engine.event<{ actor: Entity; foe: Entity }>("noticed", ["actor", "foe"]);

/** A sleeper woke without being touched. */
export const Woke = engine.event<{ actor: Entity }>("woke", ["actor"]);

const SeesInvisible: Trait = trait("seesInvisible");

/** Only allies, and those with the trait `seesInvisible`, see its bearer. Rows can give it for good, as a trait. */
export const Invisible: Status = status(
  "invisible",
  [
    overrule(CanSee, "target", (world, { viewer, target }) =>
      world.hasTrait(viewer, SeesInvisible) || isAlly(world, viewer, target) ? undefined : false,
    ),
  ],
  { helps: true },
);

export function mindOf(world: World, monster: Entity): Mind {
  const known = world.get(monster, Awareness);
  if (known) return known;
  const mind = { foe: null, lead: null, patience: 0, hunting: false, called: false, doing: null };
  world.set(monster, Awareness, mind);
  return mind;
}

/** Wakes a monster and gives it a cell to look into: that of a foe if `hunting`, or else of something that it heard. */
export function alertMonster(world: World, monster: Entity, { x, y }: Point, hunting = true): void {
  if (monster === world.player || world.kindOf(monster).category !== "monster") return;
  if (wake(world, monster)) world.emit(Woke, { actor: monster });
  const mind = mindOf(world, monster);
  if (mind.hunting && !hunting) return;
  mind.lead = { x, y };
  mind.patience = Math.max(1, world.stat(monster, Patience));
  mind.hunting = hunting;
}

/** The nearest foe that a monster sees. Of equally near ones it keeps to the one that it had, and then takes the oldest. */
function lookOut(world: WorldView, actor: Entity, { foe: had, hunting }: Mind): Entity | null {
  const range = world.stat(actor, Sight);
  const isSeenFoe = (other: Entity): boolean => {
    if (other === actor || !isHostile(world, actor, other) || !world.get(other, Health)?.hp) return false;
    const within = hunting ? range : Math.min(range, Math.max(0, range - world.stat(other, Stealth)));
    return notices(world, actor, other, within);
  };
  const gap = had !== null && world.isPlaced(had) ? gapBetween(world, actor, had) : Infinity;
  const kept = gap <= range && isSeenFoe(had as Entity) ? had : null;
  // None can be nearer than one that it touches.
  if (kept !== null && gap <= 1) return kept;
  return world.nearestOccupant(actor, kept === null ? range : gap - 1, isSeenFoe) ?? kept;
}

function perceive(world: World, actor: Entity): void {
  const mind = mindOf(world, actor);
  const foe = lookOut(world, actor, mind);
  // One that it fought and that is dead, or a foe no longer, is not sought.
  const settled = foe === null && mind.foe !== null && !(world.isPlaced(mind.foe) && isHostile(world, actor, mind.foe));
  mind.foe = foe;
  if (foe !== null) {
    const surprised = !mind.hunting;
    alertMonster(world, actor, world.positionOf(foe));
    if (surprised) world.emit(Noticed, { actor, foe });
  } else if (mind.patience > 1 && !settled) mind.patience--;
  else if (mind.lead) Object.assign(mind, { lead: null, patience: 0, hunting: false, called: false });
}

const Lulling = defineEffect("sleep", {
  words: "puts to sleep",
  apply(world, _args, { target }) {
    if (target === world.player || world.has(target, Dormant)) return;
    world.set(target, Dormant, "asleep");
    world.remove(target, Awareness);
  },
  refuses: (world, _args, { target }) =>
    target === world.player || world.has(target, Dormant) ? "cannotSleep" : undefined,
});

/** How monsters perceive. */
export interface SensesOptions {
  /** What a blow's damage is multiplied by against a monster that is not hunting; 1 unless given. */
  readonly sneakAttack?: number;
}

/**
 * The rule of what monsters know. Each sees as far as its stat `sight` by the player's own lines, and remembers where it
 * last saw a foe for `patience` turns. A sleeper sees nothing. It brings `sleeping`, and the effect `sleep`.
 */
export function senses({ sneakAttack = 1 }: SensesOptions = {}): Rule {
  const unready = (world: WorldView, it: Entity): boolean =>
    world.kindOf(it).category === "monster" && !world.get(it, Awareness)?.hunting;
  return rule("senses", [
    [sleeping(), Awareness, Sight, Stealth, Patience, Invisible, SeesInvisible, Noticed, Woke, Lulling],
    on(Deciding, (world, { actor }) => perceive(world, actor)),
    on(Damaged, (world, { target, source }) => {
      if (source !== null && world.isPlaced(source) && isHostile(world, target, source))
        alertMonster(world, target, world.positionOf(source));
    }),
    on(LevelEntered, (world, { fresh }) => {
      for (const actor of world.actors()) {
        const { sleeps } = ruledFields(world.kindOf(actor), creatureFields);
        // What a follower knew was of another level.
        world.remove(actor, Awareness);
        if (fresh && sleeps && !isAlly(world, actor, world.player) && world.rng.chance(sleeps))
          world.set(actor, Dormant, "asleep");
      }
    }),
    sneakAttack === 1
      ? []
      : modify(Damage, { scale: (world, { target }) => (unready(world, target) ? sneakAttack : undefined) }),
  ]);
}
