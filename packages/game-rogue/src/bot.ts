import { type Command, Wait } from "@delvekit/core";
import { Search } from "@delvekit/dungeon";
import { distance, type Point } from "@delvekit/grid";
import { Nourishment } from "@delvekit/items";
import type { Bot } from "@delvekit/play";
import {
  barge,
  collect,
  defineBot,
  descend,
  explore,
  fromPack,
  goTo,
  type Senses,
  search,
  when,
} from "@delvekit/sim/bots";
import { combat, isBelow } from "./bot-combat";
import { drawBow, eat, levelOf, study, wear, wield } from "./bot-gear";
import { Blind, Confused, Levitating } from "./rules/conditions";

/** Below this level, time spent meeting wanderers costs more than a level's loot is worth. */
const SEASONED = 4;

const isHungry = ({ own }: Senses): boolean => Boolean(own(Nourishment)?.stage);
const isDazed = ({ has }: Senses): boolean => has(Confused) || has(Levitating) || has(Blind);

/** Floor far enough from every door for a few shots at whatever comes in. */
function nooks({ chart }: Senses): Point[] {
  const doors = chart.cellsOf("door");
  return chart.cellsOf("floor").filter((cell) => doors.every((door) => distance(cell, door) >= 6));
}

/** Stairs take no time, so a rest on them can always be broken off. */
function stairs({ chart }: Senses): Point[] {
  return chart.things().flatMap(({ looks, at }) => (looks.category === "stairs" ? at : []));
}

const rest = (_cell: Point, senses: Senses): Command => drawBow(senses) ?? Wait();

/** Rogue's default bot. */
export const delver: Bot = defineBot({
  about: "Shoots what it can, rests on the stairs, uses what it finds, and searches when there is no way on",
  tactics: () => [
    ...combat(),
    when(isHungry, fromPack(eat), descend()),
    when(isDazed, () => Wait()),
    when((senses) => isBelow(1, senses) && !isHungry(senses), goTo({ targets: stairs, arrive: rest })),
    when(
      (senses) => isBelow(0.9, senses) && !isHungry(senses),
      goTo({ targets: nooks, within: 25, arrive: rest }),
      () => Wait(),
    ),
    fromPack(wield),
    when(({ foes }) => foes.length === 0, fromPack(wear), fromPack(study)),
    collect({ within: 10 }),
    when((senses) => levelOf(senses) < SEASONED, descend()),
    collect(),
    explore(),
    descend(),
    barge(descend()),
    barge(explore()),
    search({ command: Search() }),
  ],
  answers: { identifyWhich: (_senses, open) => open.at(-1) },
});
