import { type Entity, Wait } from "@delvekit/core";
import { distance, neighbours, type Point } from "@delvekit/grid";
import {
  ambush,
  descend,
  fight,
  fromPack,
  goTo,
  retreat,
  type Senses,
  type Sighting,
  type Tactic,
  wander,
  when,
} from "@delvekit/sim/bots";
import { drawBow, isArcher, levelOf, mostOf, rescue, shoot, wield } from "./bot-gear";

/** Longer than any room. */
const BOWSHOT = 30;

export const isBelow = (share: number, { hp, maxHp }: Senses): boolean => hp < share * (maxHp ?? hp);
const isHaunted = ({ events }: Senses): boolean => events().some(({ seen }) => seen.attacker === null);
const isEngaged = (senses: Senses): boolean => foesWithin(1, senses).length > 0;

/** Whether a monster was just seen to move or attack. */
function isAwake({ entity }: Sighting, { events }: Senses): boolean {
  return events().some(({ data }) =>
    ["actor", "attacker"].some((role) => (data as Record<string, Entity>)[role] === entity),
  );
}

/** What is not mean sleeps until it is attacked, so it is left alone unless it is easy experience. */
function isFoe(monster: Sighting, senses: Senses): boolean {
  const { row } = monster.looks;
  const isEasy = "level" in row && Number(row.level) < levelOf(senses) && !row.traits?.includes("freezes");
  return isEasy || row.traits?.includes("mean") || isAwake(monster, senses);
}

/** A sleeper nearby is better passed than woken by an arrow. */
function isTarget(monster: Sighting, senses: Senses): boolean {
  return (
    isFoe(monster, senses) &&
    (distance(monster.at, senses.position) > 5 || isArcher(senses) || isAwake(monster, senses))
  );
}

function foesWithin(cells: number, senses: Senses): Sighting[] {
  return senses.foes.filter((foe) => distance(foe.at, senses.position) <= cells && isFoe(foe, senses));
}

/** Whether one bad round could kill it. */
function isInPeril(senses: Senses): boolean {
  const attacks = foesWithin(2, senses).flatMap(({ looks: { row } }) =>
    "attacks" in row ? (row.attacks as string[]) : [],
  );
  return attacks.reduce((sum, dice) => sum + mostOf(dice), 0) >= senses.hp;
}

/** The cells beside it that share a row with a distant foe. Rooms are wide, so that is the way that foes come. */
function firingPosts(senses: Senses): Point[] {
  const foes = senses.foes.filter((foe) => distance(foe.at, senses.position) > 4 && isTarget(foe, senses));
  return neighbours(senses.position).filter(
    (cell) =>
      senses.chart.groundAt(cell)?.id === "floor" &&
      foes.some(({ at }) => at.y === cell.y && at.y !== senses.position.y),
  );
}

/** Gets away if it may die, shoots while there is room, and has its best weapon in hand for the first blow. */
export function combat(): Tactic[] {
  return [
    when(
      isInPeril,
      retreat(descend()),
      when((senses) => isBelow(0.35, senses), fromPack(rescue)),
    ),
    when((senses) => !isEngaged(senses) && foesWithin(2, senses).length > 0, fromPack(wield)),
    when(
      (senses) => !isEngaged(senses) || isArcher(senses),
      fight({ wants: isTarget, range: () => BOWSHOT, inLine: true, attack: shoot, chase: 0 }),
    ),
    when(isEngaged, fromPack(wield), fight({ wants: isFoe, chase: 0 })),
    when(isArcher, goTo({ targets: firingPosts, within: 1 })),
    when((senses) => foesWithin(4, senses).length === 0 && senses.foes.some((foe) => isAwake(foe, senses)), drawBow),
    ambush(Wait(), BOWSHOT),
    when(isHaunted, wander()),
  ];
}
