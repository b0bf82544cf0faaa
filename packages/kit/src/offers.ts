import { type Command, type Input, type Ruleset, Wait } from "@delvekit/core";
import { type Tactic, untilChanged } from "@delvekit/sim/bots";

/** The commands among some inputs, taken out of their ticks in real time. */
export function commandsIn(inputs: readonly Input[]): Command[] {
  return (inputs as Command[]).flatMap((input) => (input.do === "tick" ? ((input.actions ?? []) as Command[]) : input));
}

/** Whether the player can let turns pass at will. */
export function mayRest({ actions, definition }: Ruleset): boolean {
  return actions.has(Wait.name) && definition.clock.tickMs === undefined;
}

/** Asks a costly tactic at each step of a fight. Out of one, it asks when the bot's health changes, and now and then. */
export function inNeed(tactic: Tactic): Tactic {
  return untilChanged(({ foes, step, hp }) => (foes.length > 0 ? -step : hp + 1e6 * (step >> 4)), tactic);
}
