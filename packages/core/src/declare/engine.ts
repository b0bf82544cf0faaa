import type { Part, Ruleset } from "../ruleset";
import type { Compiled } from "../runtime/compile";
import type { Runtime } from "../runtime/runtime";
import type { WorldView } from "../world";
import { check, component, event, type Stat, slice, stat, type Token, token, value } from "./tokens";

function ours<Declare extends (...args: never[]) => Token>(declare: Declare): Declare {
  return ((...args: never[]) => {
    const declared = declare(...args);
    return Object.assign(declared, token(declared.type, declared.name));
  }) as Declare;
}

/** What one rule decides for a whole ruleset, and other rules go by. */
export interface Policy<T> extends Token<"policy"> {
  /** The part that decides it. */
  is(decided: T): Token;
  of(ruleset: Ruleset): T;
}

function policy<T>(name: string, fallback: T): Policy<T> {
  const self = token("policy", name);
  return {
    type: self.type,
    name,
    slot: self.slot,
    is: (decided) => Object.assign(token("policy", name), { decided }),
    of: (ruleset) => ((ruleset as Compiled).declared[self.slot] as { decided: T } | undefined)?.decided ?? fallback,
  };
}

/**
 * How Delvekit's own packages declare tokens. A game's token is never one of these, whatever its name, so a later
 * release can add any name without touching a game that has it already. Games use the plain functions.
 */
export const engine = {
  event: ours(event),
  value: ours(value),
  check: ours(check),
  stat: ours(stat),
  component: ours(component),
  slice: ours(slice),
  policy,
  /** A part that stands for one for each stat of the ruleset, whichever rule lists it. */
  forEachStat: (make: (stat: Stat) => Part): Part => ({ ...token("policy", "forEachStat"), make }) as Token,
  /** How many entities have been destroyed. While it stands still, a list of entities that all existed still does. */
  destroyed: (world: WorldView): number => (world as Runtime).nextId - 1 - (world as Runtime).bodies.size,
};
