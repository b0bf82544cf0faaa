import {
  Allied,
  Damaged,
  type Entity,
  engine,
  entitySchema,
  Hostile,
  isAlly,
  isHostile,
  masterOf,
  on,
  overrule,
  type Rule,
  type Ruleset,
  ref,
  rowsOf,
  rule,
  ruledFields,
  type Table,
  table,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { Attacked } from "../blows/attacks";
import { creatureFields } from "./fields";
import { FOLLOWERS } from "./followers";
import { Allegiance } from "./tokens";

/** What a side is to the others. Hate is mutual, so one of the two need say it. */
export interface SideRow {
  readonly name?: string;
  readonly hates?: readonly string[];
}

/** Whether two sides are at war, by their rows. */
export function atWar(rows: Readonly<Record<string, SideRow>>, one: string, other: string): boolean {
  return (rows[one]?.hates?.includes(other) || rows[other]?.hates?.includes(one)) ?? false;
}

/** Those against whom one creature has a quarrel of its own. */
const Grudges = engine.component("grudges", v.array(entitySchema));

/** A creature that was at peace with another no longer is. */
export const Provoked = engine.event<{ actor: Entity; by: Entity }>("provoked", ["actor", "by"]);

function ownSide(world: WorldView, creature: Entity): string | undefined {
  const kind = world.kindOf(creature);
  const usual = kind.category === "monster" ? "monsters" : kind.category === "player" ? "heroes" : undefined;
  return world.get(creature, Allegiance) ?? ruledFields(kind, creatureFields).side ?? usual;
}

/** The side that a creature is on now: its leader's, if it has one. A thing that is no creature has none. */
export function sideOf(world: WorldView, creature: Entity): string | undefined {
  return world.exists(creature) ? ownSide(world, masterOf(world, creature)) : undefined;
}

/** Makes two creatures foes, with all who serve them, whatever their sides. */
export function provoke(world: World, creature: Entity, by: Entity): void {
  const [holder, offender] = [masterOf(world, creature), masterOf(world, by)];
  if (holder === offender || isHostile(world, creature, by)) return;
  const grudges = (world.get(holder, Grudges) ?? []).filter((other) => world.exists(other));
  world.set(holder, Grudges, [...grudges, offender]);
  world.emit(Provoked, { actor: creature, by });
}

/** Hurting an ally is an accident, and hurting a neutral starts a quarrel. */
function offend(world: World, victim: Entity, by: Entity | null): void {
  if (by === null || isHostile(world, victim, by)) return;
  if (sideOf(world, victim) && sideOf(world, by) && !isAlly(world, victim, by)) provoke(world, victim, by);
}

/**
 * The rule of who fights whom. There are always the sides `heroes` and `monsters`, which hate one another unless the
 * rows say otherwise. Those of one side are allies: the player trades places with them, and followers take the stairs too.
 */
export function sides(rows: Readonly<Record<string, SideRow>> = {}): Rule {
  const Sides: Table<SideRow> = table("sides", {
    fields: { name: v.optional(v.string()), hates: v.optional(v.array(ref("sides"))) },
    rows: { heroes: {}, monsters: { hates: ["heroes"] }, ...(rows as Record<string, { hates?: string[] }>) },
  });
  // Mods change the rows, so each ruleset has its own.
  const byRuleset = new WeakMap<Ruleset, Map<string, Set<string>>>();
  const warsIn = (ruleset: Ruleset): Map<string, Set<string>> => {
    let known = byRuleset.get(ruleset);
    if (known) return known;
    const all = Object.fromEntries(rowsOf(ruleset, Sides).map(({ id, row }) => [id, row]));
    const ids = Object.keys(all);
    known = new Map(ids.map((id) => [id, new Set(ids.filter((other) => atWar(all, id, other)))]));
    byRuleset.set(ruleset, known);
    return known;
  };
  return rule("sides", [
    [Sides, Allegiance, Grudges, Provoked, FOLLOWERS],
    overrule(Hostile, (world, { actor, target }) => {
      if (!world.exists(actor) || !world.exists(target)) return undefined;
      const one = masterOf(world, actor);
      const other = masterOf(world, target);
      const ours = ownSide(world, one);
      const theirs = ownSide(world, other);
      if (ours === undefined || theirs === undefined) return undefined;
      if (one === other) return false;
      if (world.get(one, Grudges)?.includes(other) || world.get(other, Grudges)?.includes(one)) return true;
      return warsIn(world.ruleset).get(ours)?.has(theirs);
    }),
    overrule(Allied, (world, { actor, target }) => {
      const ours = sideOf(world, actor);
      return ours === undefined ? undefined : ours === sideOf(world, target);
    }),
    on(Attacked, (world, { attacker, target }) => offend(world, target, attacker)),
    on(Damaged, (world, { target, source, amount }) => {
      if (amount > 0) offend(world, target, source);
    }),
  ]);
}
