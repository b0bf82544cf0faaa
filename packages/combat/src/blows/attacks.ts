import {
  action,
  DamageTaken,
  damage,
  done,
  type Entity,
  engine,
  entitySchema,
  Health,
  integer,
  isAlive,
  perform,
  type Rule,
  refuse,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { armsOf, lastOf } from "../creatures/arms";
import { blowOf, type Formula } from "./formula";

/** Who attacks whom, with what, and how: `"melee"` unless a rule says otherwise. */
export interface Assault {
  readonly attacker: Entity;
  readonly target: Entity;
  readonly weapon: Entity | null;
  readonly manner: string;
  /** How many parts in 100 of the usual damage it deals, if not all. */
  readonly force?: number;
}

const SIDES = ["attacker", "target"] as const;

/** Attacks a target, wherever it is. Behaviours choose it, and the player's ways of attacking turn into it. */
export const Strike = action("strike", {
  target: entitySchema,
  weapon: v.optional(entitySchema),
  manner: v.optional(v.string()),
  force: v.optional(integer(0)),
});

/** An attack is about to be rolled, once however many blows it has. */
export const Attacked = engine.event<Assault>("attacked", SIDES, { silent: true });

/** A blow landed. `hp` is what the target has left. */
export const Hit = engine.event<Assault & { damage: number; hp: number; critical: boolean }>("hit", SIDES);

/** A blow missed. */
export const Missed = engine.event<Assault>("missed", SIDES);

/** How many blows one attack has; 1 before modifiers. */
export const Blows = engine.value<Assault>("blows", SIDES);

/** The chance in 100 that a blow misses before the formula is asked; 0 before modifiers. */
export const MissChance = engine.value<Assault>("missChance", SIDES);

/** The damage of a blow that hit; the formula's before modifiers. */
export const Damage = engine.value<Assault>("damage", SIDES);

/** How attacks are worked out. */
export interface AttackOptions<Fighter> {
  /** The numbers that the formula needs of one side. */
  fighter(world: WorldView, entity: Entity, assault: Assault): Fighter;
  readonly formula: Formula<Fighter>;
}

/** Has one entity attack another now, by the ruleset's `attacks` rule. Returns whether any blow hit. */
export function strike(
  world: World,
  attacker: Entity,
  target: Entity,
  how: { weapon?: Entity; manner?: string } = {},
): boolean {
  const outcome = world.act(attacker, Strike({ target, ...how }));
  return outcome.kind === "done" && "hit" in outcome && outcome.hit === true;
}

const LANDED = { ...done(), hit: true };
const FAILED = { ...done(), hit: false };

/** The rule that every kind of attack goes through. */
export function attacks<Fighter>({ fighter, formula }: AttackOptions<Fighter>): Rule {
  const swing = (world: World, assault: Assault): boolean => {
    const { attacker, target } = assault;
    const missChance = world.read(MissChance, assault, 0);
    const blow =
      missChance > 0 && world.rng.chance(missChance)
        ? undefined
        : blowOf(formula, fighter(world, attacker, assault), fighter(world, target, assault), world.rng);
    if (!blow?.hit) {
      world.emit(Missed, assault);
      return false;
    }
    const full = Math.max(0, world.read(Damage, assault, blow.damage));
    const kind = world.ruleset.modules.has("damageKinds")
      ? lastOf(armsOf(world, attacker, assault.weapon), "deals")
      : undefined;
    const dealt = assault.force === undefined ? full : Math.ceil((full * assault.force) / 100);
    const harm = { target, source: attacker, cause: world.kindOf(attacker).key, kind };
    const amount = Math.max(0, world.read(DamageTaken, harm, dealt));
    damage(world, target, dealt, harm);
    const hp = world.get(target, Health)?.hp ?? 0;
    // Written out, since a literal with a spread is slow to make.
    const { weapon, manner, force } = assault;
    const hit = { attacker, target, weapon, manner, damage: amount, hp, critical: blow.critical ?? false };
    world.emit(Hit, force === undefined ? hit : { ...hit, force });
    return true;
  };
  return rule("attacks", [
    [Hit, Missed],
    perform(
      Strike,
      (world, attacker, { target, weapon = null, manner = "melee", force }) => {
        if (!world.has(target, Health) || !isAlive(world, target)) return refuse("noTarget");
        const usual = { attacker, target, weapon, manner };
        const assault = force === undefined ? usual : { ...usual, force };
        world.emit(Attacked, assault);
        let hit = false;
        for (
          let left = world.read(Blows, assault, 1);
          left > 0 && isAlive(world, attacker) && isAlive(world, target);
          left--
        ) {
          hit = swing(world, assault) || hit;
        }
        return hit ? LANDED : FAILED;
      },
      { monstersOnly: true },
    ),
  ]);
}
