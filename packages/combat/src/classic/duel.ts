import { type Entity, engine, isAlive, type Rng, type Rule, rule, type World } from "@delvekit/core";
import { Strike, strike } from "../blows/attacks";
import { type AttackResult, type Formula, resolveAttack } from "../blows/formula";

/** Fighters who cannot hurt each other would go on for ever; after this many strikes a duel is a draw. */
const MAX_STRIKES = 10_000;

/** A fight to the end, worked out. */
export interface DuelResult {
  /** Null for a draw, which is called after 10,000 strikes. */
  readonly winner: "first" | "second" | null;
  /** What each side has left. */
  readonly hp: { readonly first: number; readonly second: number };
  readonly strikes: readonly (AttackResult & { readonly by: "first" | "second" })[];
}

/** Works out a fight between plain objects, which strike in turn until one has 0 HP. It changes neither. */
export function resolveDuel<Fighter extends { readonly hp: number }>(
  first: Fighter,
  second: Fighter,
  formula: Formula<Fighter>,
  rng: Rng,
): DuelResult {
  const sides = { first, second };
  const strikes: DuelResult["strikes"][number][] = [];
  while (sides.first.hp > 0 && sides.second.hp > 0 && strikes.length < MAX_STRIKES) {
    const [by, on] = strikes.length % 2 === 0 ? (["first", "second"] as const) : (["second", "first"] as const);
    const result = resolveAttack(sides[by], sides[on], formula, rng);
    sides[on] = { ...sides[on], hp: result.hp };
    strikes.push({ ...result, by });
  }
  const hp = { first: sides.first.hp, second: sides.second.hp };
  return { winner: hp.first > 0 === hp.second > 0 ? null : hp.first > 0 ? "first" : "second", hp, strikes };
}

/** Two creatures are about to fight to the end. `first` strikes first. */
export const DuelBegan = engine.event<{ first: Entity; second: Entity }>("duelBegan", ["first", "second"]);

/** The rule of fights that run by themselves. It needs `attacks`. */
export function duels(): Rule {
  return rule("duels", [DuelBegan], { needs: { attacks: Strike } });
}

/**
 * Has two creatures strike in turn until one has 0 HP, and resolves that death. Returns the winner, even if something
 * then saves the loser; undefined for a draw.
 */
export function duel(world: World, first: Entity, second: Entity): Entity | undefined {
  world.emit(DuelBegan, { first, second });
  for (let strikes = 0; strikes < MAX_STRIKES && isAlive(world, first) && isAlive(world, second); strikes++) {
    if (strikes % 2 === 0) strike(world, first, second);
    else strike(world, second, first);
  }
  const standing = [first, second].filter((side) => isAlive(world, side));
  world.settle();
  return standing.length === 1 ? standing[0] : undefined;
}
