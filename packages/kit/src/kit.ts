import type { Ruleset } from "@delvekit/core";
import type { GameDefinition, Words } from "@delvekit/play";
import { wordsOf } from "./assemble";
import { type KitOptions, kitFrom } from "./game";
import type { KitPart } from "./part";
import { abilitiesPart, poolsPart, warningsPart } from "./parts/abilities";
import { attackAtRangePart, attacksPart, boltsPart } from "./parts/attacks";
import { basicsPart } from "./parts/basics";
import { consumablesPart } from "./parts/consumables";
import { containersPart, visitsPart } from "./parts/containers";
import { experiencePart, healingPart, livesPart, moodsPart, sleepPart } from "./parts/creatures";
import { effectsPart } from "./parts/effects";
import { firePart, gasPart, groundPart, lightPart } from "./parts/elements";
import { equipmentPart } from "./parts/equipment";
import { goldPart, shopsPart } from "./parts/gold";
import { hungerPart } from "./parts/hunger";
import { identificationPart } from "./parts/identification";
import { sensesPart, sidesPart, summoningPart } from "./parts/minds";
import { throwingPart, zappingPart } from "./parts/missiles";
import { packPart } from "./parts/pack";
import { doorsPart, runningPart, secretsPart, trapsPart } from "./parts/passages";
import { placesPart } from "./parts/places";
import { projectilesPart } from "./parts/shooting";
import { stairsPart } from "./parts/stairs";
import { descriptionsPart, lorePart, rangedWeaponsPart, usableItemsPart } from "./parts/things";
import { merchantsPart } from "./parts/trade";

/** Every part. Their order is that of keys, panel rows, descriptions and habits of one urge. */
const PARTS: readonly KitPart[] = [
  basicsPart,
  effectsPart,
  poolsPart,

  rangedWeaponsPart,
  attackAtRangePart,
  projectilesPart,
  attacksPart,
  boltsPart,
  experiencePart,
  livesPart,
  healingPart,
  sleepPart,
  moodsPart,
  sidesPart,
  sensesPart,
  summoningPart,

  packPart,
  usableItemsPart,
  consumablesPart,
  descriptionsPart,
  equipmentPart,
  zappingPart,
  throwingPart,
  lorePart,
  identificationPart,
  hungerPart,
  goldPart,
  shopsPart,
  visitsPart,
  containersPart,
  merchantsPart,

  lightPart,
  firePart,
  gasPart,
  groundPart,
  placesPart,
  stairsPart,
  doorsPart,
  secretsPart,
  trapsPart,
  runningPart,

  abilitiesPart,
  warningsPart,
];

/** Makes a whole game of a ruleset: words, keys, panels, screens and a bot, for the modules that it lists. */
export function kit(ruleset: Ruleset, options: KitOptions = {}): GameDefinition {
  return kitFrom(PARTS, ruleset, options);
}

/** All the words of the engine, the kit and the front ends, in English and by key: the table to translate. */
export function englishWords(): Words {
  return wordsOf(PARTS);
}
