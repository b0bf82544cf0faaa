export {
  type AbilityRow,
  AbilityUsed,
  abilities,
  abilitiesOf,
  abilityFacts,
  bestAbility,
  type KnownAbility,
  UseAbility,
  useAbility,
} from "./abilities/abilities";
export * from "./abilities/levelling";
export { changePool, type PoolRow, poolOf, pools } from "./abilities/pools";
export { threatenedCells, warnings } from "./abilities/warnings";
export {
  attackPlayer,
  type Finder,
  firstOf,
  type PerCreature,
  type ReachOptions,
  thePlayer,
  type WanderOptions,
  wander,
  when,
} from "./behaviours/basic";
export { Beat, follow, holdPost, investigate, patrol } from "./behaviours/errands";
export {
  attack,
  callForHelp,
  chase,
  type FinderOptions,
  fetchHelp,
  fleeWhen,
  hurt,
  keepDistance,
  Shouted,
} from "./behaviours/fight";
export * from "./behaviours/named";
export * from "./blows/attacks";
export { type AttackResult, type Blow, type Formula, resolveAttack } from "./blows/formula";
export { Attack, attackByBump, attackByCommand, foeToward, type MeleeOptions } from "./blows/melee";
export * from "./blows/projectiles";
export * from "./blows/targeting";
export * from "./classic/bolts";
export * from "./classic/duel";
export * from "./classic/fighting";
export * from "./classic/guard";
export * from "./classic/lives";
export * from "./classic/moods";
export * from "./classic/pursuit";
export * from "./classic/smell";
export * from "./creatures/creatures";
export * from "./creatures/damage-kinds";
export * from "./creatures/dice-attacks";
export * from "./creatures/experience";
export { creatureFields, powerFields } from "./creatures/fields";
export { followersOf, recruit } from "./creatures/followers";
export { type HearingOptions, hearing, spreadSound } from "./creatures/hearing";
export * from "./creatures/regeneration";
export { alertMonster, Invisible, Noticed, type SensesOptions, Stealth, senses, Woke } from "./creatures/senses";
export * from "./creatures/sides";
export * from "./creatures/sleep";
export * from "./creatures/speed";
export { Summoned, summoning, Vanished } from "./creatures/summons";
export { Allegiance, Awareness, Learned, Might, Resistance } from "./creatures/tokens";
export * from "./creatures/triggers";
