import { type Command, type Input, type Ruleset, Wait } from "@delvekit/core";

/** The commands among some inputs, taken out of their ticks in real time. */
export function commandsIn(inputs: readonly Input[]): Command[] {
  return (inputs as Command[]).flatMap((input) => (input.do === "tick" ? ((input.actions ?? []) as Command[]) : input));
}

/** Whether the player can let turns pass at will. */
export function mayRest({ actions, definition }: Ruleset): boolean {
  return actions.has(Wait.name) && definition.clock.tickMs === undefined;
}
