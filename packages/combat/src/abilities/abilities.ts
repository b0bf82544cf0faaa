import {
  type Aim,
  action,
  aimFields,
  aimsFor,
  type Behaviour,
  bestAim,
  type Color,
  type Command,
  colorSchema,
  defineBehaviour,
  done,
  type Entity,
  effects,
  engine,
  type Fact,
  factsOf,
  integer,
  type Kind,
  needing,
  objectionTo,
  perform,
  type Rule,
  type Ruleset,
  ref,
  refuse,
  rule,
  ruledFields,
  ruleField,
  type Sheet,
  sheetsOf,
  table,
  type Usable,
  unleash,
  usableFields,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { powerFields } from "../creatures/fields";
import { Awareness, Ranks } from "../creatures/tokens";
import { changePool, poolOf } from "./pools";
import { Impending, windUp } from "./warnings";

/** Something that a creature knows how to do. An amount in `does` may be a list, with one for each rank. */
export interface AbilityRow extends Usable {
  readonly name?: string;
  readonly about?: string;
  /** Of its flight or blast, and of its name. */
  readonly color?: Color;
  /** By pool: `{ mana: 8 }`. */
  readonly cost?: Readonly<Record<string, number>>;
  /** The turns until it can be used again, the one of its use included. */
  readonly cooldown?: number;
  /** The turns that using it takes; 1 unless given. */
  readonly turns?: number;
  /** It lands this many turns after it is aimed, unless its user is moved or slain meanwhile. */
  readonly warns?: number;
  /** How many ranks can be learnt; 1 unless given. */
  readonly ranks?: number;
  /** The level from which it can be learnt. */
  readonly level?: number;
  /** It is never used: its effects act on its learner once for each rank. */
  readonly passive?: boolean;
}

const abilityFields = {
  name: v.optional(v.pipe(v.string(), v.maxLength(80))),
  about: v.optional(v.pipe(v.string(), v.maxLength(400))),
  color: v.optional(colorSchema),
  cost: v.optional(v.record(ref("pools"), integer(0, 1e9))),
  cooldown: v.optional(integer(1, 1e6)),
  turns: v.optional(integer(1, 100)),
  warns: ruleField<number>(() => v.optional(integer(1, 20)), {
    needs: { warnings: Impending },
    facts: (warns) => [{ id: "ability.warns", words: "Lands after a warning of {warns}", values: { warns } }],
  }),
  ranks: v.optional(integer(1, 32)),
  level: v.optional(integer(1, 1e6)),
  passive: v.optional(v.boolean()),
  ...usableFields,
};

/** Uses an ability, aimed as its row's `target` asks. */
export const UseAbility = action("useAbility", { ability: v.string(), ...aimFields });

/** A creature is using an ability. Its effects follow the reactions. */
export const AbilityUsed = engine.event<{ actor: Entity; ability: string }>("abilityUsed", ["actor"]);

/** The turn on which each ability is ready again. */
const Cooldowns = engine.component("cooldowns", v.record(ref("abilities"), integer(0)));

/** One of a creature's abilities, as it stands. */
export interface KnownAbility {
  readonly kind: Kind<AbilityRow>;
  readonly rank: number;
  /** Turns until it is ready. */
  readonly wait: number;
  /** Why it cannot be used now, however it is aimed. */
  readonly objection: "passive" | "coolingDown" | "cannotPay" | undefined;
}

export function abilityNamed(ruleset: Ruleset, id: string): Kind<AbilityRow> {
  return ruleset.kinds.get(`abilities.${id}`) as Kind<unknown> as Kind<AbilityRow>;
}

const grantsAny = ({ kind }: Sheet): boolean => ruledFields(kind, powerFields).abilities !== undefined;

/** The abilities that a creature has: those of its own row, then those it has learnt, then those of affixes and gear. */
export function abilitiesOf(world: WorldView, creature: Entity): KnownAbility[] {
  // Every monster asks at every turn, and most have none.
  if (!world.has(creature, Ranks) && !sheetsOf(world, creature).some(grantsAny)) return [];
  const ranks = new Map<string, number>();
  const grant = (id: string, more: number): unknown => ranks.set(id, (ranks.get(id) ?? 0) + more);
  for (const [i, { kind }] of sheetsOf(world, creature).entries()) {
    for (const id of ruledFields(kind, powerFields).abilities ?? []) grant(id, 1);
    // Sorted, since a save need not keep the order of a record.
    if (i === 0) for (const [id, learnt] of Object.entries(world.get(creature, Ranks) ?? {}).sort()) grant(id, learnt);
  }
  return [...ranks].map(([id, rank]) => {
    const kind = abilityNamed(world.ruleset, id);
    const wait = Math.max(0, (world.get(creature, Cooldowns)?.[id] ?? 0) - world.turn);
    const short = Object.entries(kind.row.cost ?? {}).some(([pool, cost]) => poolOf(world, creature, pool).left < cost);
    const objection = kind.row.passive ? "passive" : wait > 0 ? "coolingDown" : short ? "cannotPay" : undefined;
    return { kind, rank, wait, objection };
  });
}

/** What an ability's row tells, at a rank. */
export function abilityFacts(ruleset: Ruleset, kind: Kind<AbilityRow>, rank = 1): Fact[] {
  const { cost = {}, cooldown } = kind.row;
  const costs = Object.entries(cost).map(([id, amount]) => {
    const values = { amount, pool: ruleset.kinds.get(`pools.${id}`)?.name };
    return { id: "ability.cost", words: "{amount} {pool}", values };
  });
  const wait = cooldown ? [{ id: "ability.cooldown", words: "Every {cooldown} turns", values: { cooldown } }] : [];
  return [...costs, ...wait, ...factsOf(ruleset, kind as Kind<unknown> as Kind, rank)];
}

/** The use of an ability that does a creature's side the most good now, with that good in hit points. */
export function bestAbility(world: WorldView, user: Entity): { command: Command; worth: number } | undefined {
  let best: { command: Command; worth: number } | undefined;
  for (const { kind, rank, objection } of abilitiesOf(world, user)) {
    const found = objection ? undefined : bestAim(world, kind.row, { user, cause: kind.key, rank });
    if (found && found.worth > (best?.worth ?? 0))
      best = { command: UseAbility({ ability: kind.id, ...found.aim }), worth: found.worth };
  }
  return best;
}

/** Uses the ability that does the most good, if any does: `chance` times in 100, and always unless that is given. */
export function useAbility(chance = 100): Behaviour {
  return needing<Behaviour>({ abilities: Ranks }, (world, actor) => {
    const best = bestAbility(world, actor);
    const chosen = best && (chance >= 100 || world.rng.chance(chance));
    world.note?.(`useAbility: ${chosen ? "chosen" : "passed"}`);
    if (!chosen) return undefined;
    const mind = world.get(actor, Awareness);
    if (mind) mind.doing = "useAbility";
    return best.command;
  });
}

function faultOf(world: WorldView, user: Entity, known: KnownAbility, aim: Aim): string | undefined {
  return known.objection ?? objectionTo(world, known.kind.row, { user, cause: known.kind.key, rank: known.rank, aim });
}

const USING = perform(
  UseAbility,
  (world, actor, { ability, cell, direction, onto }) => {
    const aim = { cell, direction, onto };
    const known = abilitiesOf(world, actor).find(({ kind }) => kind.id === ability);
    if (!known) return refuse("unknownAbility");
    const fault = faultOf(world, actor, known, aim);
    if (fault) return refuse(fault);
    const { row, key } = known.kind;
    for (const [pool, cost] of Object.entries(row.cost ?? {})) changePool(world, actor, pool, -cost);
    if (row.cooldown)
      world.set(actor, Cooldowns, { ...world.get(actor, Cooldowns), [ability]: world.turn + row.cooldown });
    world.emit(AbilityUsed, { actor, ability });
    const use = { user: actor, cause: key, rank: known.rank, aim };
    if (world.isPlaced(actor) && row.warns) windUp(world, row, use, row.warns);
    else if (world.isPlaced(actor)) unleash(world, row, use);
    return done(row.turns);
  },
  {
    offer: (world, player) =>
      abilitiesOf(world, player).flatMap((known) =>
        (known.objection ? [] : aimsFor(world, player, known.kind.row.target))
          .filter((aim) => !faultOf(world, player, known, aim))
          .map((aim) => ({ ability: known.kind.id, ...aim })),
      ),
  },
);

const CHOOSING = defineBehaviour("useAbility", { useAbility: v.optional(integer(1, 100)) }, (args) =>
  useAbility(args.useAbility),
);

/**
 * The rule of `UseAbility`, for the player and monsters alike. It is refused as `"unknownAbility"`, `"passive"`,
 * `"coolingDown"`, `"cannotPay"` or by `objectionTo`, and then nothing is spent.
 */
export function abilities(rows: Readonly<Record<string, AbilityRow>>): Rule {
  const Abilities = table("abilities", { noun: "ability", fields: abilityFields, rows });
  return rule("abilities", [effects(), Abilities, Ranks, Cooldowns, AbilityUsed, USING, CHOOSING]);
}
