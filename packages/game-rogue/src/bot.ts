import { type Command, Wait } from "@delvekit/core";
import { Descend, Search } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import { Count } from "@delvekit/items";
import type { Bot } from "@delvekit/play";
import {
  barge,
  collect,
  defineBot,
  experiment,
  explore,
  fromPack,
  goTo,
  rest,
  type Senses,
  search,
  type Tactic,
  untilChanged,
  when,
} from "@delvekit/sim/bots";
import { DEEP, defence, hunt } from "./bot/combat";
import { discard, drawBow, improve, readUnknown, wield } from "./bot/gear";
import { Notes } from "./bot/notes";
import { Eat } from "./rules/pack";

/** The turns of food that it must have to rest at all, to explore, to rest light wounds, to camp, and to linger. */
const LARDER = { rest: 150, explore: 500, leisure: 700, camp: 900, linger: 2000 };

/**
 * A beginner lies in wait on the stairs, up to this level and depth. Wanderers that never found it gather meanwhile,
 * so after so many turns the level is not safe to explore.
 */
const CAMP = { level: 3, depth: 3, turns: 400 };

/** Tactics that go through the pack. They are asked again only when something has changed. */
function chores(notes: Notes): Tactic {
  const moment = (senses: Senses): number =>
    notes.packed * 8 +
    (senses.foes.length > 0 ? 4 : 0) +
    (senses.hp === senses.maxHp ? 2 : 0) +
    Number(notes.isOnStairs(senses));
  const arm = when((senses) => !notes.isOnStairs(senses), fromPack(wield));
  return untilChanged(
    moment,
    when(({ foes }) => foes.length === 0, arm, fromPack(improve), fromPack(discard)),
    experiment({ use: readUnknown }),
  );
}

/** An alert hero eats just before hunger, to stay so. Any other waits to faint once, since waking makes them alert (R11). */
function eat(notes: Notes): Tactic {
  return (senses) => {
    if (notes.meals === 0 || notes.stomach(senses) > (notes.alert ? 310 : 3)) return undefined;
    if (!notes.alert && !notes.hunger) return undefined;
    if (!notes.alert && senses.foes.length === 0) return Wait();
    const food = senses.pack().find(({ looks }) => looks.table === "foods");
    if (food) notes.ate(senses);
    return food && Eat({ item: food.entity });
  };
}

/** Waits on the stairs with its bow in hand. */
function lieInWait(notes: Notes): Tactic {
  // The key stays the same for as long as nothing breaks the wait.
  const draw = untilChanged(({ turn }) => turn - notes.camped, drawBow);
  return (senses, legs) => {
    if (!notes.isOnStairs(senses)) return undefined;
    notes.camped++;
    return draw(senses, legs) ?? Wait();
  };
}

/** What it cannot reach is looked for again only when this changes. */
function outlook({ chart, foes }: Senses): number {
  return (chart.known * 64 + chart.things().length) * 16 + foes.length;
}

function tactics(): Tactic[] {
  const notes = new Notes();
  const havens = (): readonly Point[] => notes.stairs;
  const affords = (what: keyof typeof LARDER, senses: Senses): boolean => notes.provisions(senses) > LARDER[what];
  const onStairs = (arrive: (senses: Senses) => Command): Tactic =>
    goTo({ targets: havens, arrive: (_cell, senses) => arrive(senses) });
  const goDown = (): Tactic => onStairs(() => Descend());
  const mayRest = (senses: Senses): boolean =>
    affords(senses.hp < 0.6 * (senses.maxHp ?? 0) ? "rest" : "leisure", senses);
  const mayCamp = (senses: Senses): boolean =>
    notes.level <= CAMP.level && senses.depth <= CAMP.depth && notes.hasVisitors(senses) && affords("camp", senses);
  const mayLinger = (senses: Senses): boolean =>
    notes.level <= Math.min(DEEP - 1, senses.depth) && notes.hasVisitors(senses) && affords("linger", senses);
  const mustDive = (senses: Senses): boolean =>
    senses.depth >= Math.min(DEEP, notes.level + 3) || notes.camped > CAMP.turns || !affords("explore", senses);
  return [
    notes.observe,
    untilChanged(() => notes.packed, notes.takeStock),
    ...defence(notes),
    eat(notes),
    () => (notes.dazed ? Wait() : undefined),
    when(mayRest, rest({ command: Search(), below: 0.85, havens, within: 40 })),
    when(
      (senses) => notes.blind && affords("rest", senses),
      goTo({ targets: havens }),
      () => Wait(),
    ),
    chores(notes),
    hunt(notes),
    untilChanged(outlook, collect({ within: 12 })),
    when(mayCamp, goTo({ targets: havens }), lieInWait(notes)),
    when(mustDive, untilChanged(outlook, goDown())),
    untilChanged(outlook, collect(), explore()),
    when(
      mayLinger,
      onStairs(() => Wait()),
    ),
    untilChanged(outlook, goDown(), barge(goDown()), barge(explore())),
    search({ command: Search() }),
  ];
}

/** Rogue's default bot. */
export const delver: Bot = defineBot({
  about: "Grows on the first levels, fights on the stairs, outruns what it cannot beat, and dives once it is deep",
  sleepers: true,
  shown: [Count],
  tactics,
  answers: {
    identifyWhich: ({ pack }, open) =>
      pack().find(({ entity, looks }) => looks.table === "shapes" && open.includes(entity))?.entity ?? open.at(-1),
  },
});
