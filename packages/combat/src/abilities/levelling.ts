import {
  applyEffects,
  type Entity,
  effects,
  LevelEntered,
  on,
  question,
  type Rule,
  rule,
  ruledFields,
  sheetsOf,
  task,
  type World,
  type WorldView,
} from "@delvekit/core";
import { Experience, type ExperienceOptions, experience, LevelledUp } from "../creatures/experience";
import { creatureFields } from "../creatures/fields";
import { Conjured } from "../creatures/summons";
import { Learned, Ranks } from "../creatures/tokens";
import { abilityNamed } from "./abilities";

/** The rank that a creature has of its own, without affixes and gear. */
export function ownRank(world: WorldView, creature: Entity, ability: string): number {
  const inborn = ruledFields(world.kindOf(creature), creatureFields).abilities?.includes(ability) ? 1 : 0;
  return inborn + (world.get(creature, Ranks)?.[ability] ?? 0);
}

/** Gives a creature one more rank of an ability. */
export function learnAbility(world: World, actor: Entity, ability: string): void {
  const kind = abilityNamed(world.ruleset, ability);
  if (!kind) throw new Error(`no ability "${ability}" in ${world.ruleset.id}`);
  const ranks = world.get(actor, Ranks);
  world.set(actor, Ranks, { ...ranks, [ability]: (ranks?.[ability] ?? 0) + 1 });
  const rank = ownRank(world, actor, ability);
  world.emit(Learned, { actor, ability, rank });
  if (kind.row.passive) applyEffects(world, kind.row.does ?? [], actor, { user: actor, cause: kind.key, rank });
}

function learnable(world: WorldView, creature: Entity): string[] {
  const level = world.get(creature, Experience)?.level ?? 1;
  return (ruledFields(world.kindOf(creature), creatureFields).learns ?? []).filter((id) => {
    const { row } = abilityNamed(world.ruleset, id);
    return level >= (row.level ?? 1) && ownRank(world, creature, id) < (row.ranks ?? 1);
  });
}

/** Asks which ability the player learns, or ranks up, at a new level. The choices are ids of abilities. */
export const ChooseAbility = question("chooseAbility", {
  kind: "choice",
  limits: (world) => ({ choices: learnable(world, world.player) }),
  answered: (world, ability) => learnAbility(world, world.player, ability),
});

/** Waits its turn, since of two levels at once the first choice may leave nothing for the second. */
const OfferChoice = task("offerChoice", (world) => {
  if (learnable(world, world.player).length > 0) world.ask(ChooseAbility);
});

function worthOf(world: WorldView, slain: Entity): number {
  if (world.hasTrait(slain, Conjured)) return 0;
  return sheetsOf(world, slain).reduce((sum, { kind }) => sum + (ruledFields(kind, creatureFields).xp ?? 0), 0);
}

/**
 * The rule `experience` over rows. The player gains the `xp` of what they and their followers kill; each level applies
 * their row's `onLevel`, and offers a choice among its `learns`. A level needs 20 times its number unless told.
 */
export function levelling(options: Partial<ExperienceOptions> = {}): Rule {
  return rule("levelling", [
    [effects(), Learned, ChooseAbility, OfferChoice],
    experience({ need: (level) => 20 * level, worth: worthOf, ...options }),
    on(LevelEntered, (world, { actor }) => {
      if (!world.has(actor, Experience)) world.set(actor, Experience, { level: 1, xp: 0 });
    }),
    on(LevelledUp, (world, { actor, level }) => {
      const kind = world.kindOf(actor);
      const { onLevel = [], learns } = ruledFields(kind, creatureFields);
      applyEffects(world, onLevel, actor, { user: actor, cause: kind.key, rank: level - 1 });
      if (!learns) return;
      const [first] = learnable(world, actor);
      if (actor === world.player) world.schedule(OfferChoice);
      else if (first) learnAbility(world, actor, first);
    }),
  ]);
}
