import {
  Acted,
  during,
  type Entity,
  engine,
  type Hook,
  heal,
  integer,
  isAlive,
  on,
  type Phase,
  type Rule,
  rule,
  Upkeep,
  type World,
} from "@delvekit/core";
import { type PerCreature, perCreature } from "../behaviours/basic";
import { Attacked } from "../blows/attacks";

/** In a trait: heals the bearer after each of its actions that takes time, even one that ends the turn. */
export function regenerates(amount: PerCreature): Hook {
  return on(Acted, "actor", (world, { actor }) => {
    if (isAlive(world, actor)) heal(world, actor, perCreature(amount, world, actor));
  });
}

/** Turns since the player last fought or gained hit points by `naturalHealing`. */
const Quiet = engine.component("quiet", integer(0), { known: () => undefined });

/** Hit points that `naturalHealing` gives every turn, quiet or not. */
export const Regeneration = engine.stat("regeneration");

/** Starts the count of quiet turns again, for trouble that is not an attack. */
export function disturb(world: World, entity: Entity): void {
  if (world.has(entity, Quiet)) world.set(entity, Quiet, 0);
}

/** How the player recovers between fights. */
export interface NaturalHealingOptions {
  /** The hit points due after this many quiet turns, the present one included. It may roll. */
  gain(world: World, player: Entity, quiet: number): number;
  /** `Upkeep` unless given. */
  readonly phase?: Phase;
}

/** The rule that rest heals. Attacking, being attacked and any gain, even at full health, start the count again. */
export function naturalHealing({ gain, phase = Upkeep }: NaturalHealingOptions): Rule {
  return rule(
    "naturalHealing",
    [
      Quiet,
      Regeneration,
      on(Attacked, (world, { attacker, target }) => {
        disturb(world, attacker);
        disturb(world, target);
      }),
      during(phase, (world, player) => {
        const quiet = (world.get(player, Quiet) ?? 0) + 1;
        const amount = gain(world, player, quiet) + world.stat(player, Regeneration);
        world.set(player, Quiet, amount > 0 ? 0 : quiet);
        heal(world, player, amount);
      }),
    ],
    { needs: phase === Upkeep ? { Upkeep } : {} },
  );
}
