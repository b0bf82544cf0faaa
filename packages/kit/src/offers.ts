import type { Command, Input } from "@delvekit/core";

/** The commands among some inputs, taken out of their ticks in real time. */
export function commandsIn(inputs: readonly Input[]): Command[] {
  return (inputs as Command[]).flatMap((input) => (input.do === "tick" ? ((input.actions ?? []) as Command[]) : input));
}
