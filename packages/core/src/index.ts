export { type DiceRange, diceRange } from "./chance/dice";
export { hashData } from "./chance/hash";
export * from "./chance/odds";
export { createRng, Rng, type RngState, type Seed } from "./chance/rng";
export * from "./clocks";
export {
  type Action,
  type Activity,
  type AnyAction,
  action,
  activity,
  type Command,
  done,
  instead,
  type Outcome,
  refuse,
} from "./declare/actions";
export * from "./declare/behaviours";
export {
  type Category,
  type Color,
  colorSchema,
  glyphSchema,
  isCreature,
  type Kind,
  type KindRow,
  kindFields,
  kinds,
  type Table,
  type TableDefinition,
  type TerrainRow,
  table,
  terrain,
} from "./declare/content";
export { engine, type Policy } from "./declare/engine";
export {
  type Declared,
  type FieldRules,
  kindKey,
  type Mention,
  mentionsOf,
  type NamedPart,
  partNamed,
  ruleField,
} from "./declare/fields";
export {
  addShares,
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
  type Share,
  type Style,
  styles,
} from "./declare/hooks";
export { type Needs, needing, needsOf } from "./declare/needs";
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
export * from "./effects/index";
export * from "./errors";
export { type Game, type Listener, type Start, startGame } from "./game";
export { imagineGame, type Knowledge } from "./imagine";
export { modOption, modRows, type RowChange } from "./modding";
export { cellsAhead, cellsOf, gapBetween, nearestCell, sizeFields, sizeOf } from "./nouns/bodies";
export * from "./nouns/entities";
export * from "./nouns/explain";
export { cutsCorner, type Gait, gaitOf, withinReach } from "./nouns/gait";
export { Damaged, DamageTaken, Died, Dying, damage, type Harm, Healed, Health, heal, isAlive } from "./nouns/health";
export {
  Bumped,
  CanEnter,
  canStep,
  Facing,
  inTheWay,
  Move,
  Moved,
  type MovementOptions,
  movement,
  moveTo,
  SteppedOn,
  swapPlaces,
  Wait,
} from "./nouns/movement";
export { startsWith } from "./nouns/outfit";
export * from "./nouns/places";
export * from "./nouns/routes";
export * from "./nouns/rows";
export { Noise, notices, Sight } from "./nouns/senses";
export * from "./nouns/sides";
export { addStatus, removeStatus, StatusBegan, StatusEnded, statusLeft } from "./nouns/statuses";
export * from "./nouns/vision";
export { copyPlain } from "./plain";
export { checkSnapshot } from "./restore/check";
export { rulesetAt } from "./restore/earlier";
export * from "./restore/restore";
export { type Revision, revise } from "./restore/revise";
export * from "./ruleset";
export { defineRuleset, extendRuleset } from "./runtime/compile";
export { checkAnswer, type Input } from "./runtime/inputs";
export { alteredCells, type KeptLevel, LevelEntered, LevelLeft, type Places } from "./runtime/levels";
export { type Awaiting, Rejected } from "./runtime/loop";
export { Ended, Spawned, TerrainChanged } from "./runtime/runtime";
export type { Snapshot } from "./runtime/snapshot";
export { Acted, ActionsPerTurn, Deciding, Interrupted, interrupt, Ready, Refused, TurnLost } from "./runtime/turn";
export { decodeLines, decodeText, type FileContents, printable } from "./text";
export type * from "./world";
