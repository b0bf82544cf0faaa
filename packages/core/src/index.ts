export { type DiceRange, diceRange } from "./chance/dice";
export { hashData } from "./chance/hash";
export { createRng, Rng, type RngState, type Seed } from "./chance/rng";
export * from "./clocks";
export * from "./declare/actions";
export * from "./declare/content";
export {
  appears,
  type Behaviour,
  boost,
  decides,
  type Hook,
  intercept,
  type Modifier,
  modify,
  type Operand,
  on,
  overrule,
  type Performer,
  type PerformOptions,
  perform,
  type Reaction,
  type Ruling,
} from "./declare/hooks";
export * from "./declare/questions";
export {
  checkData,
  diceSchema,
  directionSchema,
  type Entity,
  entitySchema,
  type FieldInputs,
  type Fields,
  type FieldValues,
  integer,
  pointSchema,
  ref,
  type Schema,
} from "./declare/schemas";
export {
  type Check,
  type Component,
  check,
  component,
  type Derived,
  derived,
  type EventType,
  event,
  eventsOf,
  type GameEvent,
  type Hookable,
  type Option,
  option,
  type RoleOf,
  type Slice,
  type Stat,
  slice,
  stat,
  type Task,
  type Token,
  task,
  type Value,
  value,
} from "./declare/tokens";
export * from "./declare/traits";
export * from "./errors";
export { type Game, type Listener, type Start, startGame } from "./game";
export { modOption, modRows, type RowChange } from "./modding";
export * from "./nouns/entities";
export { Damaged, Died, Dying, damage, type Harm, Healed, Health, heal, isAlive } from "./nouns/health";
export * from "./nouns/movement";
export { addStatus, removeStatus, StatusBegan, StatusEnded, statusLeft } from "./nouns/statuses";
export * from "./nouns/vision";
export { rulesetAt } from "./restore/earlier";
export * from "./restore/restore";
export { type Revision, revise } from "./restore/revise";
export * from "./ruleset";
export { defineRuleset, extendRuleset } from "./runtime/compile";
export { checkAnswer, type Input } from "./runtime/inputs";
export { type KeptLevel, LevelEntered, LevelLeft, type Places } from "./runtime/levels";
export { type Awaiting, Rejected } from "./runtime/loop";
export { Ended, Spawned } from "./runtime/runtime";
export type { Snapshot } from "./runtime/snapshot";
export { Acted, ActionsPerTurn, Interrupted, interrupt, Ready, Refused, TurnLost } from "./runtime/turn";
export type * from "./world";
