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
export * from "./behaviours/guard";
export * from "./behaviours/moods";
export * from "./behaviours/pursuit";
export * from "./behaviours/smell";
export * from "./bolts";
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
