import { Experience } from "@delvekit/combat";
import {
  checkData,
  DelvekitError,
  type Entity,
  Facing,
  Health,
  integer,
  option,
  type Problem,
  type Ruleset,
  ref,
  rowsOf,
  type World,
  type WorldView,
} from "@delvekit/core";
import { equipped } from "@delvekit/items";
import * as v from "valibot";
import { type Appraisal, appraise, SLOTS, slots, wear } from "./artifacts";
import { classes, classOf, growHero } from "./classes";
import { type Figures, fitHealth, grown, levelOf } from "./stats";

/** The constraints on a hero's name (W4). */
export const nameSchema = v.pipe(
  v.string(),
  v.minLength(1, "a name needs at least 1 character"),
  v.maxLength(20, "a name may have at most 20 characters"),
  v.regex(/^[A-Za-z0-9 ]*$/, "a name may hold only the letters A to Z, digits and spaces"),
  v.check((name) => !/^ | $| {2}/.test(name), "a name may have only single spaces, between words"),
);

// No rule caps these, and no play comes near them. Within them, all arithmetic is exact.
const [MAX_LEVEL, MAX_XP] = [1e6, 1e15];

const heroSchema = v.strictObject({
  name: nameSchema,
  class: ref("classes"),
  level: integer(1, MAX_LEVEL),
  xp: integer(0, MAX_XP),
  hp: integer(1),
  artifacts: v.array(v.strictObject({ name: ref("artifacts"), level: integer(1, 2 * MAX_LEVEL) })),
});

/** All that is kept of a hero between games (W7). Classes and artifacts go by their ids. */
export type Hero = v.InferOutput<typeof heroSchema>;

/** The hero who enters the game. */
export const Entrant = option("hero", v.nullable(heroSchema), { default: null });

/** The class of a new hero. */
export const NewClass = option("class", ref("classes"), { default: "wayfarer", about: "The class of a new hero" });

/** A sound hero's stats, artifacts included (W9). */
export function heroFigures(ruleset: Ruleset, hero: Omit<Hero, "hp">): Figures {
  const { base, growth } = classOf(ruleset, hero.class).row;
  const totals = grown(base, growth, hero.level);
  for (const worn of hero.artifacts) {
    const { slot, bonus } = appraise(ruleset, worn) as Appraisal;
    totals[SLOTS[slot]] += bonus;
  }
  return totals;
}

/** A hero with no XP, full HP and no artifacts (W3). */
export function newHero(ruleset: Ruleset, name: string, classId: string, level = 1): Hero {
  const hero = { name, class: classId, level, xp: 0, artifacts: [] };
  return { ...hero, hp: Math.max(1, heroFigures(ruleset, hero).hp) };
}

/** What is wrong with the record of a hero; nothing for a sound one (W6). */
export function faultsOf(ruleset: Ruleset, record: unknown): Problem[] {
  const problems: Problem[] = [];
  const hero = checkData(heroSchema, record, [], problems);
  if (!hero) return problems;
  const unknown = (noun: string, id: string): string => `no ${noun} ${JSON.stringify(id.slice(0, 40))}`;
  if (!rowsOf(ruleset, classes).some(({ id }) => id === hero.class))
    problems.push({ path: ["class"], message: unknown("class", hero.class) });
  const filled = new Set<string | undefined>();
  hero.artifacts.forEach((worn, index) => {
    const slot = appraise(ruleset, worn)?.slot;
    const message = slot ? `the ${slot} slot is already filled` : unknown("artifact", worn.name);
    if (!slot || filled.has(slot)) problems.push({ path: ["artifacts", index], message });
    filled.add(slot);
  });
  const max = problems.length === 0 ? Math.max(1, heroFigures(ruleset, hero).hp) : Infinity;
  return hero.hp > max ? [{ path: ["hp"], message: `must be at most ${max}, but is ${hero.hp}` }] : problems;
}

const NAMELESS = "Hero";

/** Spawns the hero that the options give, or else a new one whose level is the depth. */
export function spawnHero(world: World, depth: number): Entity {
  const record = world.option(Entrant) ?? newHero(world.ruleset, NAMELESS, world.option(NewClass), depth);
  const faults = faultsOf(world.ruleset, record);
  if (faults.length > 0)
    throw new DelvekitError(faults.map(({ path, message }) => ({ path: ["options", "hero", ...path], message })));
  const hero = world.spawn(classes, record.class);
  world.set(hero, Experience, { level: record.level, xp: record.xp });
  world.set(hero, Facing, "s");
  growHero(world, hero, record.level);
  for (const artifact of record.artifacts) wear(world, hero, artifact);
  fitHealth(world, hero, record.hp);
  return hero;
}

/** The hero of a game as they are now, ready to enter another as the option `hero`. */
export function heroOf(world: WorldView): Hero {
  const { player } = world;
  const { level, xp } = world.need(player, Experience);
  const worn = slots.flatMap((slot) => equipped(world, player, slot) ?? []);
  return {
    name: world.option(Entrant)?.name ?? NAMELESS,
    class: world.kindOf(player).id,
    level,
    xp,
    hp: world.need(player, Health).hp,
    artifacts: worn.map((item) => ({ name: world.kindOf(item).id, level: levelOf(world, item) })),
  };
}
