import { type Rule, rule } from "../ruleset";
import { Unleashed } from "./effect";
import { MOTION } from "./motion";
import { WOUNDS } from "./wounds";

export { aimsFor, aimWorth, bestAim, creaturesNoticed, objectionTo } from "./aiming";
export { amountSchema, type EffectAmount, meanAmount, rollAmount } from "./amounts";
export { type AimedUse, applyEffects, type Usage, unleash } from "./apply";
export { type Area, areaOf } from "./areas";
export {
  defineEffect,
  type EffectDefinition,
  type EffectType,
  effectsField,
  type Impact,
  Unleashed,
} from "./effect";
export * from "./facts";
export { Teleported } from "./motion";
export { type Aim, aimFields, type Target, type Usable, usableFields } from "./targets";
export { ailment } from "./wounds";

const EFFECTS = rule("effects", [Unleashed, WOUNDS, MOTION]);

/**
 * The rule of rows that have `does`, with the effects `damage`, `heal`, `status`, `cure`, `raise`, `toughen`, `push`,
 * `teleport`, `leap` and `noise`. Rules that use such rows bring it with them.
 */
export function effects(): Rule {
  return EFFECTS;
}
