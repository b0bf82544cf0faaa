import type { Hook } from "./hooks";
import { type Token, token } from "./tokens";

/** A named bundle of hooks that an entity gets from its kind, its equipment or a status. */
export interface Trait extends Token<"trait"> {
  readonly hooks: readonly Hook[];
}

/** Declares a trait. Content gives it by name: `traits: ["drain"]`. One with no hooks is a plain mark. */
export function trait(name: string, hooks: readonly (Hook | readonly Hook[])[] = []): Trait {
  return Object.assign(token("trait", name), { hooks: hooks.flat() });
}

/** How a status behaves. */
export interface StatusOptions {
  /** What a second dose does to the time left: `"add"` (the default), `"reset"` or `"keep"`. */
  readonly stacking?: "add" | "reset" | "keep";
  /** The most turns that it can have left. */
  readonly maxTurns?: number;
  /** Each action that falls due is lost, and takes 1 off the time left; the `Expiry` phase does not. */
  readonly losesTurns?: boolean;
  /** It ends when the bearer leaves the level. */
  readonly endsWithLevel?: boolean;
  /** Whether it is good to have. Unless told, monsters and bots take it to be good for themselves and bad for others. */
  readonly helps?: boolean;
}

/** A trait that comes and goes. */
export interface Status extends Trait {
  readonly status: StatusOptions;
}

/** Declares a status: a trait that `addStatus` gives for some turns, or until it is removed. */
export function status(
  name: string,
  hooks: readonly (Hook | readonly Hook[])[] = [],
  options: StatusOptions = {},
): Status {
  return Object.assign(trait(name, hooks), { status: options });
}
