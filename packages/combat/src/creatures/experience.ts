import {
  DelvekitError,
  Died,
  type Entity,
  engine,
  integer,
  isAlly,
  on,
  type Rule,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";

/** How far a creature has come. */
export interface Progress {
  level: number;
  xp: number;
}

/** What each level takes. */
export interface ExperienceCurve {
  /** The experience that leads from a level to the next; undefined at the top. */
  need(level: number): number | undefined;
  /** Whether `need` gives lifetime totals. Otherwise it is subtracted on each level gained. */
  readonly total?: boolean;
}

/** Progress after gaining some experience, with as many levels as are due. */
export function addExperience({ level, xp }: Progress, amount: number, curve: ExperienceCurve): Progress {
  const after = { level, xp: xp + amount };
  for (let need = curve.need(level); need !== undefined && after.xp >= need; need = curve.need(++after.level)) {
    if (!(need > 0)) throw new DelvekitError(`level ${after.level} must need more than 0 experience`);
    if (!curve.total) after.xp -= need;
  }
  return after;
}

/** The level and experience of a creature that can grow. */
export const Experience = engine.component("experience", v.strictObject({ level: integer(1), xp: v.number() }));

/** A creature was given experience. */
export const GainedExperience = engine.event<{ actor: Entity; amount: number }>("gainedExperience", ["actor"]);

/** A creature reached the next level. Games react to it with their own gains. */
export const LevelledUp = engine.event<{ actor: Entity; level: number }>("levelledUp", ["actor"]);

/** Gives experience to a creature that has the `Experience` component. */
export function gainExperience(world: World, actor: Entity, amount: number): void {
  if (world.has(actor, Experience)) world.emit(GainedExperience, { actor, amount });
}

/** How creatures grow. */
export interface ExperienceOptions extends ExperienceCurve {
  /** What a kill gives the slayer, or whoever the slayer serves. Kills give nothing when this is left out. */
  worth?(world: WorldView, slain: Entity, slayer: Entity): number;
}

/** The rule of experience and levels. */
export function experience(options: ExperienceOptions): Rule {
  return rule("experience", [
    LevelledUp,
    Experience,
    on(Died, (world, { target, source: slayer, credit: source = slayer }) => {
      if (options.worth && source !== null && world.has(source, Experience) && !isAlly(world, source, target)) {
        gainExperience(world, source, options.worth(world, target, source));
      }
    }),
    on(GainedExperience, (world, { actor, amount }) => {
      const progress = world.need(actor, Experience);
      const { level, xp } = addExperience(progress, amount, options);
      progress.xp = xp;
      while (progress.level < level) world.emit(LevelledUp, { actor, level: ++progress.level });
    }),
  ]);
}
