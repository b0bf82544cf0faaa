import * as v from "valibot";
import type { WorldView } from "../world";
import type { FieldInputs, Fields, FieldValues, Schema } from "./schemas";
import { type Token, token } from "./tokens";

/** An action with its arguments, as plain data: `{ do: "move", direction: "n" }`. */
export interface Command {
  readonly do: string;
  readonly [argument: string]: unknown;
}

/** What a ruleset knows of an action, whatever its arguments. */
export interface AnyAction extends Token<"action"> {
  readonly schema: Schema<Command>;
  readonly roles: readonly string[];
}

/** Something that anyone can do. Calling it makes a command: `Move({ direction: "n" })`. */
export interface Action<Args = unknown, Written = Args> extends AnyAction {
  (...args: Record<string, never> extends Written ? [args?: Written] : [args: Written]): Command;
  /** Carries the type of the arguments; never set. */
  readonly args?: Args;
}

/** Declares an action and the schemas of its arguments. A rule gives it meaning with `perform`. */
export function action<F extends Fields = Record<never, never>>(
  name: string,
  fields?: F,
): Action<FieldValues<F>, FieldInputs<F>> {
  return actionBy(name, fields, (args?: object): Command => ({ do: name, ...args }));
}

/** An action with its own way to make commands: a literal is many times quicker than a spread. */
export function actionBy<F extends Fields>(
  name: string,
  fields: F | undefined,
  command: (args: FieldInputs<F>) => Command,
): Action<FieldValues<F>, FieldInputs<F>> {
  const schema = v.strictObject({ do: v.string(), ...fields });
  Object.defineProperty(command, "name", { value: name });
  return Object.assign(command, {
    type: "action",
    slot: token("action", name).slot,
    schema,
    roles: ["actor"],
  }) as never;
}

/** How an action turned out. `cost` is in turns; at 0 the player goes again. */
export type Outcome =
  | { readonly kind: "done"; readonly cost: number }
  | { readonly kind: "refused"; readonly cost: number; readonly why: string }
  | { readonly kind: "instead"; readonly command: Command };

/** The action happened, and took `cost` turns. */
export function done(cost = 1): Outcome {
  return { kind: "done", cost };
}

/** The action did not happen. `why` is an id for the presentation to put into words. Free, unless given a cost. */
export function refuse(why: string, cost = 0): Outcome {
  return { kind: "refused", cost, why };
}

/** The action turns into another, as a step turns into an attack. */
export function instead(command: Command): Outcome {
  return { kind: "instead", command };
}

/** Something that the player keeps doing, one turn a step, such as running. */
export interface Activity<Progress = unknown> extends Token<"activity"> {
  next(world: WorldView, progress: Progress): Command | undefined;
  /** Checks the progress in saves, and lets migrations follow the content that it names. */
  readonly schema?: Schema<Progress>;
}

/** Declares an activity. `next` gives each turn's command, or nothing to stop, and may update its plain-data progress. */
export function activity<Progress>(
  name: string,
  next: (world: WorldView, progress: Progress) => Command | undefined,
  schema?: Schema<Progress>,
): Activity<Progress> {
  return { ...token("activity", name), next, schema };
}
