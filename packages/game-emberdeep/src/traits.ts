// The few rules that are Emberdeep's own. Rows name them under `traits`, `grants` and `status`.
import { Blows, Damage, regenerates } from "@delvekit/combat";
import {
  addStatus,
  ailment,
  applyEffects,
  CanEnter,
  Damaged,
  DamageTaken,
  Died,
  gapBetween,
  LevelEntered,
  modify,
  on,
  overrule,
  type Rule,
  rule,
  stat,
  status,
  type Trait,
  trait,
  type WorldView,
} from "@delvekit/core";
import { CanTakeStairs } from "@delvekit/dungeon";

/** Added to attacks from two or more cells away. */
export const Finesse = stat("finesse");
/** Added to the damage of spells. */
export const Sorcery = stat("sorcery");
/** On gear: more hit points. */
export const Life = stat("life");

const harms = { helps: false, stacking: "reset" } as const;
const helps = { helps: true, stacking: "reset" } as const;

const Scorched = status("scorched", [], harms);
const Exposed = status("exposed", [], { stacking: "reset" });

const STATUSES = [
  ailment("poisoned", { damage: 2, kind: "poison" }),
  ailment("burning", { damage: 3, kind: "fire" }),
  status("dazed", [], { ...harms, losesTurns: true }),
  status("rooted", [overrule(CanEnter, "actor", () => false)], harms),
  status("shaken", [modify(Damage, "attacker", { scale: 0.5 })], harms),
  status("warded", [modify(DamageTaken, "target", { scale: 0.5 })], helps),
  status("frenzied", [modify(Blows, "attacker", { add: 1 })], helps),
];

/** The stairs down are barred while one lives. */
export const Boss = trait("boss");
/** Its death wins the game. */
const Last = trait("last", [on(Died, "target", (world) => world.end("won"))]);
/** While one stands, whatever is `candlelit` is all but unharmed. */
export const Candle = trait("candle");

const anyWith = (world: WorldView, mark: Trait): boolean => world.actors().some((it) => world.hasTrait(it, mark));

const TRICKS = [
  trait("candlelit", [modify(DamageTaken, "target", { scale: (world) => (anyWith(world, Candle) ? 0.1 : 1) })]),
  trait("evergreen", [
    regenerates((world, king) => (world.hasTrait(king, Scorched) ? 0 : 12)),
    on(Damaged, "target", (world, { target, kind }) => kind === "fire" && addStatus(world, target, Scorched, 10)),
  ]),
  trait("plated", [
    modify(DamageTaken, "target", { scale: (world, { target }) => (world.hasTrait(target, Exposed) ? 1.5 : 0.3) }),
  ]),
];

export const ownRules: Rule = rule("emberdeep", [
  [Finesse, Sorcery, Life, Scorched, Exposed, STATUSES, Boss, Last, Candle, TRICKS],
  trait("mends", [regenerates(1)]),
  trait("twinned", [modify(Blows, "attacker", { add: 1 }), modify(Damage, "attacker", { scale: 0.7 })]),
  modify(Damage, {
    add: (world, { attacker, target }) => (gapBetween(world, attacker, target) > 1 ? world.stat(attacker, Finesse) : 0),
  }),
  // Everyone knows their way round town.
  on(
    LevelEntered,
    (world, { actor, depth }) => depth === 0 && applyEffects(world, ["reveal"], actor, { cause: "home" }),
  ),
  overrule(CanTakeStairs, (world, { stairs }) => !(world.kindOf(stairs).id === "down" && anyWith(world, Boss))),
]);
