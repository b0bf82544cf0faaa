import {
  damage,
  during,
  type Entity,
  engine,
  Health,
  interrupt,
  on,
  type Phase,
  type Rule,
  rule,
  startsWith,
  Upkeep,
  type World,
} from "@delvekit/core";
import * as v from "valibot";

/** The turns of food that the player has left, and the word for how hungry they are. */
export const Nourishment = engine.component(
  "nourishment",
  v.strictObject({ food: v.number(), stage: v.nullable(v.string()) }),
  { known: ({ stage }) => ({ food: Number.NaN, stage }) },
);

/** The player reached a stage of hunger. */
export const GrewHungry = engine.event<{ actor: Entity; stage: string }>("grewHungry", ["actor"]);

const Fed = engine.event<{ eater: Entity }>("fed", ["eater"], { silent: true });

/** Adds food, counting from 0 for the starving and stopping at `max`. The stage of hunger follows what they then have. */
export function feed(world: World, eater: Entity, amount: number, max = Infinity): void {
  const { food } = world.need(eater, Nourishment);
  world.set(eater, Nourishment, { food: Math.min(max, Math.max(food, 0) + amount), stage: null });
  world.emit(Fed, { eater });
}

/** How food runs out. */
export interface HungerOptions {
  /** Each stage begins as food drops below its figure: `{ hungry: 300, weak: 150 }`, mildest first. */
  readonly stages: Readonly<Record<string, number>>;
  /** What the player has unless given `Nourishment`, in an older save too. Twice the highest stage, or 1,000 with none. */
  readonly food?: number;
  /** The food that this turn takes; 1 unless given. It may roll. Once none is left, each turn takes exactly 1. */
  appetite?(world: World, eater: Entity): number;
  /** Runs on each turn without food. It may return a further stage. */
  starving?(world: World, eater: Entity): string | undefined;
  /** A turn that begins with less food than this kills, with the cause `"starvation"`. 0 unless given. */
  readonly starvesBelow?: number;
  /** `Upkeep` unless given. */
  readonly phase?: Phase;
}

/** The rule of hunger. Each new stage interrupts the player. */
export function hunger({ stages, food, appetite, starving, starvesBelow = 0, phase = Upkeep }: HungerOptions): Rule {
  const limits = Object.entries(stages);
  const stageAt = (left: number): string | null => limits.findLast(([, limit]) => left < limit)?.[0] ?? null;
  const first = food ?? (2 * Math.max(0, ...Object.values(stages)) || 1000);
  return rule(
    "hunger",
    [
      GrewHungry,
      startsWith(Nourishment, () => ({ food: first, stage: stageAt(first) })),
      on(Fed, (world, { eater }) => {
        const belly = world.need(eater, Nourishment);
        belly.stage = stageAt(belly.food);
      }),
      during(phase, (world, actor) => {
        const belly = world.need(actor, Nourishment);
        const before = belly.food;
        belly.food -= before > 0 ? (appetite?.(world, actor) ?? 1) : 1;
        if (before < starvesBelow) return damage(world, actor, world.need(actor, Health).hp, { cause: "starvation" });
        const stage =
          before > 0
            ? limits.findLast(([, limit]) => belly.food < limit && before >= limit)?.[0]
            : starving?.(world, actor);
        if (stage === undefined || stage === belly.stage) return;
        belly.stage = stage;
        world.emit(GrewHungry, { actor, stage });
        interrupt(world);
      }),
    ],
    { needs: phase === Upkeep ? { Upkeep } : {} },
  );
}
