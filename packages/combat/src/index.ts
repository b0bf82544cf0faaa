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
export * from "./attacks";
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
  type About,
  attack,
  callForHelp,
  chase,
  fetchHelp,
  fleeWhen,
  hurt,
  keepDistance,
  Shouted,
} from "./behaviours/fight";
export * from "./behaviours/guard";
export * from "./behaviours/moods";
export * from "./behaviours/named";
export * from "./behaviours/pursuit";
export * from "./behaviours/smell";
export { nearestFoe } from "./behaviours/steps";
export * from "./bolts";
export * from "./creatures/creatures";
export * from "./creatures/damage-kinds";
export * from "./creatures/dice-attacks";
export { creatureFields, powerFields } from "./creatures/fields";
export { followersOf, recruit } from "./creatures/followers";
export { type HearingOptions, hearing, spreadSound } from "./creatures/hearing";
export { alert, Invisible, Noticed, type SensesOptions, Stealth, senses, Woke } from "./creatures/senses";
export * from "./creatures/sides";
export * from "./creatures/summons";
export { Awareness, Learned, Might, Resistance, Side } from "./creatures/tokens";
export * from "./creatures/triggers";
export * from "./duel";
export * from "./experience";
export * from "./fighting";
export { type AttackResult, type Blow, type Formula, resolveAttack } from "./formula";
export * from "./lives";
export { Attack, attackByBump, attackByCommand, foeToward, type MeleeOptions } from "./melee";
export * from "./projectiles";
export * from "./regeneration";
export * from "./sleep";
export * from "./speed";
export * from "./targeting";
