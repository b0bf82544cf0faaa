import { Bearing, Holding, Stats, Traits } from "../nouns/entities";
import { Damaged, Died, Healed, Health } from "../nouns/health";
import { Bumped, Facing, Moved } from "../nouns/movement";
import { StatusBegan, StatusEnded, Statuses } from "../nouns/statuses";
import { Vision } from "../nouns/vision";
import type { Part } from "../ruleset";
import { LevelEntered } from "./levels";
import { Rejected } from "./loop";
import { Ended } from "./runtime";
import { AwaitAction, AwaitTick, FinishAction, Interrupted, Refused, TakeTurns, TurnLost } from "./turn";

/** The state and tasks that every ruleset has without listing them. */
export const builtIns: readonly Part[] = [
  [Holding, Bearing, Traits, Stats, Health, Statuses, Facing, Vision],
  [AwaitAction, AwaitTick, FinishAction, TakeTurns],
  // Any game reports these, so an event of its own must not have their names.
  [Moved, Bumped, Damaged, Healed, Died, StatusBegan, StatusEnded],
  [LevelEntered, Ended, Refused, Rejected, TurnLost, Interrupted],
];
