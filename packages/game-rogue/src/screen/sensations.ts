import type { Entity } from "@delvekit/core";
import type { Teller } from "@delvekit/play";
import { COLOURS } from "../content/looks";
import { Hallucinating } from "../rules/conditions";
import type { Sensation } from "../rules/sensations";
import { describe } from "./describe";

function isDeluded({ world }: Teller): boolean {
  return world.hasTrait(world.player, Hallucinating);
}

/** R48. */
function hue(t: Teller, colour: string): string {
  return isDeluded(t) ? t.rng.pick(COLOURS) : colour;
}

function either(plain: string, deluded: string): (t: Teller) => string {
  return (t) => (isDeluded(t) ? deluded : plain);
}

/** R55: names a creature that has been struck, which no disguise outlasts. */
export function struck(t: Teller, target: Entity): string {
  const isMasked = !t.isYou(target) && t.world.perceives(target) && t.world.appearanceOf(target).category !== "monster";
  return isMasked ? `the ${t.world.kindOf(target).name}` : t.the(target);
}

/** R109. */
function mystery(t: Teller): string {
  const colour = t.rng.pick(COLOURS);
  return t.rng.pick([
    "for a moment the floor seems to be above you",
    `your shadow turns ${colour}, then thinks better of it`,
    "someone far away says your name",
    "your footsteps arrive before you do",
    `a ${colour} moth flies out of your sleeve`,
    "the air tastes of copper",
    "you remember tomorrow quite clearly",
    `${colour} snow falls upward`,
    "your pack hums a few bars",
    "the walls lean in to listen",
    "you have the feeling that you have stood here before",
  ]);
}

type Words = string | ((t: Teller, subject: Entity, bolt: string) => string);

/** The words for each sensation, and for terse players shorter ones where there is a second entry. */
export const SENSATIONS: Readonly<Record<Sensation, Words | readonly [Words, string]>> = {
  dizzy: either("the room spins, and your feet lose track of it", "everything swirls, and it is lovely"),
  deluded: "colours bloom, and nothing keeps its shape",
  sick: ["your stomach turns, and your limbs go slack", "you feel sick"],
  brieflySick: "you feel sick, but it passes",
  stronger: ["new strength swells your arms", "you feel stronger"],
  juice: (t) => `it tastes like ${t.settings.fruit} juice`,
  better: "your wounds begin to close",
  muchBetter: "health floods back into you",
  odd: either("you feel odd for a moment", "you feel ordinary for a moment"),
  skilful: ["all at once you know your trade better", "you feel skilful"],
  faster: ["the world slows down around you", "you speed up"],
  exhausted: "your heart races, and you collapse",
  warm: ["a pleasant warmth spreads through you", "you feel warm"],
  dark: either("darkness closes over your eyes", "someone has put all the colours away"),
  afloat: either("your feet leave the floor", "you are a cloud"),
  tasty: either("that was a good meal", "that meal was a symphony"),
  foul: either("that tasted foul, but you have learned something", "that meal fought back"),
  fruit: (t) => `that was a fine ${t.settings.fruit}`,
  faint: ["hunger overcomes you, and you faint", "you faint"],

  handsGlow: (t) => `a ${hue(t, "red")} glow gathers on your hands`,
  handsFade: (t) => `the ${hue(t, "red")} glow leaves your hands`,
  map: "the ink runs together into a map",
  oneHeld: "the monster stops dead",
  manyHeld: "the monsters around you stop dead",
  loss: "you feel that something has gone to waste",
  asleep: "your eyes close, and you sleep",
  armorGlows: (t) => `your armor shines ${hue(t, "silver")} for a moment`,
  identifyScroll: ({ world }, scroll) => `it is a scroll of ${world.kindOf(scroll).name}`,
  nothingToIdentify: "you have nothing of that sort to identify",
  laughter: "wild laughter echoes far away",
  noseTingles: "your nose tingles",
  weaponGlows: (t, weapon) => `your ${t.name(weapon)} shines ${hue(t, "blue")} for a moment`,
  cry: "a thin cry comes from far away",
  watchedOver: either("you feel that someone is looking after you", "the whole universe gives you a hug"),
  hum: "a shrill hum runs through the walls",
  armorShielded: (t) => `a ${hue(t, "golden")} sheen settles on your armor`,
  dust: "the scroll crumbles to dust in your fingers",

  roomLit: [(t) => `a ${hue(t, "blue")} light fills the room`, "the room is lit"],
  briefGlow: "the passage glows, and goes dark again",
  missileFades: ["the missile fades into a wisp of smoke", "the missile fades"],
  tingle: "your skin tingles",
  boltHits: (t, target, bolt) => `the ${bolt} hits ${struck(t, target)}`,
  boltMisses: (t, target, bolt) => `the ${bolt} streaks past ${t.the(target)}`,
  boltHarmless: (t, target, bolt) => `the ${bolt} washes over ${struck(t, target)} and does no harm`,

  rusted: ["rust eats into your armor", "your armor rusts"],
  rustResisted: "the rust flakes off your armor at once",
  frozen: [(t, monster) => `${t.the(monster)} freezes you solid`, "you are frozen"],
  bitten: ["venom burns in your leg, and you feel weaker", "a bite weakens you"],
  biteResisted: ["venom burns in your leg, but does no harm", "a bite does no harm"],
  drained: "some of your life drains away",
  goldStolen: "your purse is lighter",
  itemStolen: (t, item) => `she vanishes with ${describe(t, item)}!`,
  gazed: (t, medusa) => `the gaze of ${t.the(medusa)} confuses you`,
  unmasked: (t, xeroc) => `it moves! That is no treasure, but ${t.the(xeroc)}`,
  confusedFoe: (t, monster) => `${t.the(monster)} looks confused`,
  wanderer: ({ world }, monster) => `a wandering ${world.kindOf(monster).name} has come`,

  fell: "the floor opens, and you fall through!",
  arrowHits: "an arrow flies from the wall and hits you",
  arrowMisses: "an arrow flies from the wall and misses you",
  gassed: (t) => `a ${hue(t, "white")} mist rises, and you fall asleep`,
  snared: "a bear trap snaps shut on your leg",
  stillSnared: "you strain against the bear trap",
  dartHits: "a little dart pricks your neck",
  dartMisses: "a little dart hisses past your ear",
  splash: "a bucketful of water lands on you",
  mystery,
  steppedOver: (t, item) => `${t.settings.terse ? "here:" : "you are standing on"} ${describe(t, item)}`,

  wizardOn: ({ world }) => `wizard mode is on, in dungeon ${world.seed}`,
  wizardOff: "wizard mode is off",
};
