import { Bearing, Holding, Stats, Traits } from "../nouns/entities";
import { Health } from "../nouns/health";
import { Facing } from "../nouns/movement";
import { Statuses } from "../nouns/statuses";
import { Vision } from "../nouns/vision";
import type { Part } from "../ruleset";
import { AwaitAction, AwaitTick, FinishAction, TakeTurns } from "./turn";

/** The state and tasks that every ruleset has without listing them. */
export const builtIns: readonly Part[] = [
  [Holding, Bearing, Traits, Stats, Health, Statuses, Facing, Vision],
  [AwaitAction, AwaitTick, FinishAction, TakeTurns],
];
