import {
  type Assault,
  BoltBounced,
  BoltFlew,
  Experience,
  Fighting,
  GainedExperience,
  Hasted,
  Hit,
  LevelledUp,
  Missed,
} from "@delvekit/combat";
import { Died, type Entity, glimpse, isAlive, LevelEntered, Refused, StatusEnded } from "@delvekit/core";
import { Found, TrapSprung } from "@delvekit/dungeon";
import type { Direction } from "@delvekit/grid";
import {
  Collected,
  Dropped,
  Equipped,
  GoldChanged,
  GrewHungry,
  ItemIdentified,
  ItemLost,
  letterOf,
  NoRoom,
  PickedUp,
  Thrown,
  Unequipped,
  Used,
  Zapped,
} from "@delvekit/items";
import { lookOf, type Teller, type Told, tell, untold } from "@delvekit/play";
import { THRESHOLDS } from "../rules/body";
import { Blind, Confused, Hallucinating, Levitating, Paralysed } from "../rules/conditions";
import { Felt, type Sensation } from "../rules/sensations";
import { Freezes } from "../rules/specials";
import { Examined } from "../rules/steps";
import { isWizard } from "../rules/wizard-mode";
import { article, describe, describeCarried } from "./describe";
import { SENSATIONS, struck } from "./sensations";
import { playerName } from "./settings";

const HITS = ["hit", "strike", "catch", "land a blow on"];
const MISSES = ["miss", "swing wide of", "fall short of", "fail to hit"];

function brief(t: Teller, full: string, terse: string): string {
  return t.settings.terse ? terse : full;
}

/** R17, R27, R65, R76. A killing blow is told as the death. */
function blow(t: Teller, { attacker, target, weapon, manner }: Assault, verbs: readonly string[]): Told {
  const { world } = t;
  const yours = t.isYou(attacker);
  if (!yours && t.settings.flush) t.flush();
  if (manner === "bolt" || world.hasTrait(attacker, Freezes) || (yours && !isAlive(world, target))) return undefined;
  if (world.activity === Fighting.name && isAlive(world, target)) return undefined;
  if (manner !== "melee")
    return `the ${weapon === null ? "missile" : t.name(weapon)} ${verbs === HITS ? "hits" : "misses"} ${t.the(target)}`;
  const text = t.settings.terse
    ? t.does(attacker, verbs[0] as string)
    : `${t.does(attacker, t.rng.pick(verbs))} ${t.the(target)}`;
  return {
    text,
    ...(!yours && verbs === HITS && { color: "red" }),
    ...(t.settings.terse === true && { joins: yours ? "next" : "previous" }),
  };
}

function lettered(t: Teller, item: Entity): string {
  return `${describe(t, item)} (${letterOf(t.world, item)})`;
}

const ENDINGS: Readonly<Record<string, string>> = {
  [Paralysed.name]: "you can move again",
  [Confused.name]: "your head clears",
  [Hallucinating.name]: "things settle back into their dull old shapes",
  [Blind.name]: "you can see again",
  [Levitating.name]: "you sink gently to the floor",
  [Hasted.name]: "the world catches up with you",
};

const HUNGER: Readonly<Record<string, readonly [string, string]>> = {
  hungry: ["your stomach growls: you are getting hungry", "you are hungry"],
  weak: ["you are growing weak from hunger", "you are weak"],
};

const BOLT_GLYPHS: Readonly<Record<Direction, string>> = {
  n: "|",
  s: "|",
  e: "-",
  w: "-",
  ne: "/",
  sw: "/",
  nw: "\\",
  se: "\\",
};

/** R14. An empty text is a refusal that says nothing. */
const REFUSALS: Readonly<Record<string, string>> = {
  blocked: "",
  staggered: "",
  held: "something has hold of you",
  noFoe: "you see no monster there",
  noStairs: "there is no staircase here",
  nothingHere: "there is nothing here to pick up",
  floating: "you cannot reach the floor from up here",
  noRoomHere: "there is no room to put anything down here",
  notCarried: "you have no more of that",
  emptyPack: "your pack is empty",
  noHandChosen: "",
  cancelled: "",
  cursed: "you cannot: it is cursed",
  cannotDrop: "you cannot: it is cursed",
  inUse: "that is in use already",
  armored: "take off the armor that you are wearing first",
  unarmored: "you are wearing no armor",
  handsFull: "there is a ring on that hand already",
  noRing: "there is no ring to take off",
  alreadyKnown: "you know what that is already",
  cannotZap: "that is no wand or staff",
  noCharges: "nothing happens",
  tooWeak: "you are too weak to use it",
  "cannot-quaff": "you cannot drink that",
  "cannot-read": "there is nothing on it to read",
  "cannot-eat": "you cannot eat that",
  "cannot-wield": "armor is for wearing",
  "cannot-wear": "you cannot wear that",
  "cannot-putOn": "that will not go on a finger",
  "cannot-call": "that needs no name",
  notWizard: "only a wizard can do that",
  notAnItem: "that is not an item",
  atTheTop: "there is no level above this one",
};

/** R27: what comes of a blow that did nothing more, and so is muted with it. */
const HARMLESS: readonly Sensation[] = ["rustResisted", "biteResisted"];

export const messages = [
  tell(Felt, ({ what, subject, bolt = "" }, t) => {
    if (t.world.activity === Fighting.name && HARMLESS.includes(what)) return undefined;
    const [full, terse] = [SENSATIONS[what]].flat();
    const words = (t.settings.terse && terse) || full;
    return typeof words === "function" ? words(t, subject as Entity, bolt) : words;
  }),
  tell(Refused, ({ why }, { world }) => {
    if (why !== "stairsBarred") return REFUSALS[why] ?? "you cannot do that";
    return world.hasTrait(world.player, Levitating) ? REFUSALS.floating : "magic bars the way up";
  }),
  tell(Hit, (assault, t) => blow(t, assault, HITS)),
  tell(Missed, (assault, t) => blow(t, assault, MISSES)),
  tell(Died, ({ target }, t) => {
    if (t.isYou(target)) return undefined;
    if (t.settings.flush) t.flush();
    return { text: `${brief(t, "you have defeated", "defeated")} ${struck(t, target)}`, color: "green" };
  }),
  // R78: of several levels gained at once, only the last is told.
  tell(LevelledUp, ({ actor, level }, { world }) => {
    const isLast = world.need(actor, Experience).xp < (THRESHOLDS[level - 1] ?? Infinity);
    return isLast && { text: `you rise to level ${level}`, color: "cyan" };
  }),
  tell(LevelEntered, ({ depth, from }, t) => {
    if (from !== null) return from > depth && "something wrenches at you as you climb";
    const name = playerName(t.settings);
    return isWizard(t.world)
      ? `welcome, ${name}: you are a wizard in dungeon ${t.world.seed}`
      : `welcome, ${name}. The Amulet lies far below. (? for help)`;
  }),
  tell(
    StatusEnded,
    ({ target, status, expired }, t) => t.isYou(target) && (expired || status !== Hasted.name) && ENDINGS[status],
  ),
  tell(GrewHungry, ({ stage }, t) => {
    const words = HUNGER[stage];
    return words && { text: brief(t, ...words), color: "orange" };
  }),
  tell(Found, ({ thing, terrain }, t) => {
    if (thing === null) return terrain === "door" && brief(t, "you find a secret door", "a secret door");
    return `${brief(t, "you find ", "")}${article(t.world.appearanceOf(thing).name)}`;
  }),
  tell(Examined, ({ trap }, t) =>
    trap === null ? "you know of no trap there" : `that is ${article(t.world.appearanceOf(trap).name)}`,
  ),
  tell(TrapSprung, (_, t) => void t.flush()),
  tell(PickedUp, ({ item }, t) => `${brief(t, "you now have ", "")}${lettered(t, item)}`),
  tell(NoRoom, ({ item }, t) => `${brief(t, "your pack has no room for", "no room for")} ${describe(t, item)}`),
  tell(Collected, ({ gold }, t) => ({ text: `${brief(t, "you find ", "")}${gold} gold pieces`, color: "yellow" })),
  tell(Dropped, ({ item }, t) => `${brief(t, "you drop", "dropped")} ${describe(t, item)}`),
  tell(Equipped, ({ item, slot }, t) => {
    const using = slot === "weapon" ? "wielding" : "wearing";
    return `${brief(t, "you are now ", "")}${using} ${lettered(t, item)}`;
  }),
  tell(
    Unequipped,
    ({ item, slot }, t) => slot !== "weapon" && `${brief(t, "you take", "took")} off ${lettered(t, item)}`,
  ),
  tell(ItemIdentified, ({ item }, t) => `(${letterOf(t.world, item)}) ${describeCarried(t, item)}`),
  tell(ItemLost, ({ item, at }, t) => t.world.sees(at) && `the ${t.name(item)} is lost as it falls`),
  tell(Thrown, ({ item, path }, { world, effect }) => {
    effect({ kind: "flight", path: path.filter((cell) => world.sees(cell)), look: lookOf(world.appearanceOf(item)) });
    return undefined;
  }),
  tell(BoltBounced, ({ name }) => `the ${name} bounces`),
  tell(BoltFlew, ({ name, direction, path }, { world, effect }) => {
    const color = name === "flame" ? "red" : name === "ice" ? "cyan" : "yellow";
    effect({
      kind: "flight",
      path: path.filter((cell) => glimpse(world, cell).ground),
      look: { name, glyph: BOLT_GLYPHS[direction], color },
    });
    return undefined;
  }),
  untold(Used, Zapped, GoldChanged, GainedExperience),
];
