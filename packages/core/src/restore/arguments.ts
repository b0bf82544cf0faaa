import * as v from "valibot";
import { integer, type Schema } from "../declare/schemas";
import type { Compiled } from "../runtime/compile";
import { FinishAction, TakeTurns } from "../runtime/turn";

const count = integer(0);

/** Actors are plain numbers here: a queue keeps its order when a migration removes one, and skips it in play. */
const OWN = new Map<string, Schema>([
  [`task ${FinishAction.name}`, v.strictObject({ actor: count, cost: v.number() })],
  [`task ${TakeTurns.name}`, v.strictObject({ actors: v.array(count), next: count, taken: count })],
]);

/** The schema of the data that waits with a task, a question or an activity, if it has one. */
export function argumentsOf(ruleset: Compiled, type: string, name: string): Schema | undefined {
  const key = `${type} ${name}`;
  return OWN.get(key) ?? (ruleset.tokens.get(key) as { schema?: Schema } | undefined)?.schema;
}
