import { Attack } from "@delvekit/combat";
import type { Command, Entity, Kind } from "@delvekit/core";
import { type Direction, distance, type Point } from "@delvekit/grid";
import { UseNearby } from "@delvekit/items";
import type { Bot } from "@delvekit/play";
import {
  barge,
  collect,
  defineBot,
  descend,
  fight,
  type Senses,
  type Sighting,
  type Tactic,
  wander,
  warily,
  when,
} from "@delvekit/sim/bots";
import { FLOORS } from "./layout";
import { Atk, Def } from "./races";

/** The hit points that it keeps back from fights, for the blows that it will take in passing on the floors to come. */
const reserveAt = (depth: number): number => 40 + 15 * (FLOORS - depth);

/** With this few, it breaks off a fight and tastes no more potions. */
const LOW = 40;

const is = ({ row }: Kind, trait: string): boolean => row.traits?.includes(trait) ?? false;

/** The hit points that a whole fight should cost. Half of an enemy's attacks miss. */
function priceOf({ looks }: Sighting, { stat }: Senses): number {
  const { hp = 0, stats: { atk = 0, def = 0 } = {} } = looks.row;
  const blows = Math.ceil((hp * (100 + def)) / (100 * stat(Atk))) * (is(looks, "elusive") ? 2 : 1);
  return ((blows - 1) * (is(looks, "twoBlows") ? 100 : 50) * atk) / (100 + stat(Def));
}

/** Takes on a hostile neighbour if it can pay the price, and sees the fight through unless it goes badly. */
function brawl(): Tactic {
  let rival: Entity | undefined;
  return fight({
    chase: 0,
    wants: (foe, senses) =>
      distance(foe.at, senses.position) === 1 &&
      is(foe.looks, "hostile") &&
      senses.hp - (foe.entity === rival ? 0 : priceOf(foe, senses) + reserveAt(senses.depth) - LOW) > LOW,
    attack(foe, direction) {
      rival = foe.entity;
      return Attack({ direction });
    },
  });
}

function isWorthDrinking({ looks: { id, row } }: Sighting, { hp, maxHp }: Senses): boolean {
  if (id === "unknown") return hp > LOW;
  return "heals" in row ? hp + 10 <= (maxHp ?? Infinity) : "changes" in row && !("negative" in row);
}

/** How hard it can be hit in a cell. Enemies never chase, so only their neighbours are at risk, and those of a hoard. */
function dangerAt(cell: Point, { seen }: Senses): number {
  let danger = 0;
  for (const { looks, at } of seen) {
    if (distance(at, cell) > 1) continue;
    const guarded =
      looks.category === "gold" && seen.some((it) => it.looks.id === "dragon" && distance(it.at, at) <= 1);
    danger += guarded ? 20 : is(looks, "hostile") ? (looks.row.stats?.atk ?? 0) : 0;
  }
  return danger;
}

function isQuiet({ at }: Sighting, { foes }: Senses): boolean {
  return foes.every((foe) => distance(foe.at, at) > 2 || is(foe.looks, "neutral"));
}

/** Potions and dragons never leave a doorway by themselves. */
function clear({ looks }: Sighting, direction: Direction): Command | undefined {
  return looks.category === "item"
    ? UseNearby({ direction })
    : is(looks, "guardian")
      ? Attack({ direction })
      : undefined;
}

/** CC3K's default bot. */
export const raider: Bot = defineBot({
  about: "Fights what it can afford to, takes the potions and gold near its way, and makes for the stairs",
  tactics: () => [
    brawl(),
    warily(
      dangerAt,
      when(({ looks, hp, maxHp }) => is(looks, "regenerating") && hp < 0.8 * (maxHp ?? 0), wander()),
      collect({
        wants: (potion, senses) => isWorthDrinking(potion, senses) && isQuiet(potion, senses),
        within: 8,
        beside: true,
        take: (_, direction) => direction && UseNearby({ direction }),
      }),
      collect({ wants: (pile, senses) => pile.looks.category === "gold" && isQuiet(pile, senses), within: 8 }),
      descend(),
      barge(descend(), clear),
      wander(),
    ),
    fight({ attack: (_, direction) => Attack({ direction }) }),
  ],
});
