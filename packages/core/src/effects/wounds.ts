import * as v from "valibot";
import { during, Upkeep } from "../clocks";
import { engine } from "../declare/engine";
import { on } from "../declare/hooks";
import { needing } from "../declare/needs";
import { type Entity, entitySchema, ref } from "../declare/schemas";
import type { Stat } from "../declare/tokens";
import { type Status, type StatusOptions, status } from "../declare/traits";
import { changeStat } from "../nouns/entities";
import { DamageTaken, damage, Health, heal } from "../nouns/health";
import { masterOf } from "../nouns/sides";
import { addStatus, removeStatus, StatusEnded, statusLeft } from "../nouns/statuses";
import type { Part } from "../ruleset";
import type { WorldView } from "../world";
import { amountSchema, type EffectAmount, meanAmount, rollAmount } from "./amounts";
import { defineEffect, type Impact } from "./effect";

/** Who is answerable for each status that a creature has. */
const Inflicters = engine.component("inflicters", v.record(ref("statuses"), entitySchema));

/** `plus` names a stat of the user that is added to the roll. */
const plusField = { plus: v.optional(ref("stats")) };

function bonus(world: WorldView, plus: string | undefined, { user }: Impact): number {
  return plus && user !== undefined && world.exists(user) ? world.stat(user, world.ruleset.stats.get(plus) as Stat) : 0;
}

/** Hit points that a creature has lost. */
function woundsOf(world: WorldView, creature: Entity): number {
  const { hp, max } = world.need(creature, Health);
  return max === null ? Infinity : max - hp;
}

const Harming = defineEffect("damage", {
  fields: { damage: amountSchema, kind: v.optional(ref("damageKinds")), ...plusField },
  words: "{damage}[+{plus}] [{kind} ]damage",
  apply(world, { damage: amount, kind, plus }, impact) {
    const { user: source, target, rank } = impact;
    // A tombstone names the creature that did it, and failing that the thing.
    const cause = source !== undefined && source !== target && world.has(source, Health) ? undefined : impact.cause;
    damage(world, target, rollAmount(world.rng, amount, rank) + bonus(world, plus, impact), { source, cause, kind });
  },
  worth(world, { damage: amount, kind, plus }, impact) {
    const { user: source = null, cause, target, rank } = impact;
    const mean = meanAmount(amount, rank) + bonus(world, plus, impact);
    return -Math.max(0, world.read(DamageTaken, { target, source, cause, kind }, Math.ceil(mean)));
  },
});

const Healing = defineEffect("heal", {
  fields: { heal: amountSchema, ...plusField },
  words: "heals {heal}[+{plus}]",
  anytime: true,
  apply: (world, { heal: amount, plus }, impact) =>
    heal(world, impact.target, rollAmount(world.rng, amount, impact.rank) + bonus(world, plus, impact)),
  refuses: (world, _args, { target }) => (woundsOf(world, target) > 0 ? undefined : "unhurt"),
  worth(world, { heal: amount }, { target, rank }) {
    // It is kept until most of it would count, or half of the creature's hit points are gone.
    const [mean, lost] = [meanAmount(amount, rank), woundsOf(world, target)];
    return lost >= Math.min(mean, world.need(target, Health).hp) ? Math.min(mean, lost) : 0;
  },
});

function statusNamed(world: WorldView, name: string): Status {
  return world.ruleset.traits.get(name) as Status;
}

/** What a status is taken to be worth to monsters and bots, in hit points. */
const STATUS_WORTH = 4;

const Giving = defineEffect("status", {
  fields: { status: ref("statuses"), turns: v.optional(amountSchema) },
  words: "{status}[ for {turns} turns]",
  apply(world, { status: name, turns }, { user, target, rank }) {
    const given = statusNamed(world, name);
    addStatus(world, target, given, turns === undefined ? Infinity : rollAmount(world.rng, turns, rank));
    if (user !== undefined && user !== target && world.exists(user) && statusLeft(world, target, given) > 0)
      world.set(target, Inflicters, { ...world.get(target, Inflicters), [name]: masterOf(world, user) });
  },
  worth(world, { status: name }, { user, target }) {
    const given = statusNamed(world, name);
    const { helps = user === target } = given.status;
    return statusLeft(world, target, given) > 0 ? 0 : helps ? STATUS_WORTH : -STATUS_WORTH;
  },
});

const Curing = defineEffect("cure", {
  fields: { cure: ref("statuses") },
  words: "no longer {cure}",
  anytime: true,
  apply: (world, { cure }, { target }) => removeStatus(world, target, statusNamed(world, cure)),
  refuses: (world, { cure }, { target }) =>
    statusLeft(world, target, statusNamed(world, cure)) > 0 ? undefined : "nothingToCure",
  worth: (world, { cure }) => (statusNamed(world, cure).status.helps ? -STATUS_WORTH : STATUS_WORTH),
});

const Raising = defineEffect("raise", {
  fields: { raise: ref("stats"), by: amountSchema },
  words: "changes {raise} by {by} for good",
  anytime: true,
  apply: (world, { raise, by }, { target, rank }) =>
    changeStat(world, target, world.ruleset.stats.get(raise) as Stat, rollAmount(world.rng, by, rank)),
  worth: (_world, { by }, { rank }) => STATUS_WORTH * Math.sign(meanAmount(by, rank)),
});

const Toughening = defineEffect("toughen", {
  fields: { toughen: amountSchema },
  words: "{toughen} more hit points for good",
  anytime: true,
  apply(world, { toughen }, { target, rank }) {
    const [health, more] = [world.need(target, Health), rollAmount(world.rng, toughen, rank)];
    if (health.max !== null) health.max = Math.max(1, health.max + more);
    health.hp = Math.max(1, Math.min(health.hp + more, health.max ?? Infinity));
  },
  worth: (_world, { toughen }, { rank }) => meanAmount(toughen, rank),
});

/** Declares a status that wounds its bearer each turn. Whoever gave it by the effect `status` is credited with a kill. */
export function ailment(name: string, wound: { damage: EffectAmount; kind?: string }, options?: StatusOptions): Status {
  const suffer = during(Upkeep, (world, bearer) => {
    const source = world.get(bearer, Inflicters)?.[name];
    damage(world, bearer, rollAmount(world.rng, wound.damage), { source, cause: name, kind: wound.kind });
  });
  return status(name, [needing({ Upkeep }, suffer)], { helps: false, stacking: "reset", ...options });
}

export const WOUNDS: readonly Part[] = [
  [Harming, Healing, Giving, Curing, Raising, Toughening, Inflicters],
  on(StatusEnded, (world, { target, status: name }) => {
    const { [name]: answerable, ...rest } = world.get(target, Inflicters) ?? {};
    if (answerable === undefined) return;
    if (Object.keys(rest).length > 0) world.set(target, Inflicters, rest);
    else world.remove(target, Inflicters);
  }),
];
