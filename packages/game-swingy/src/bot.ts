import { Stats } from "@delvekit/core";
import { distance, type Point } from "@delvekit/grid";
import type { Bot } from "@delvekit/play";
import { defineBot, fight, goTo, type Senses, type Sighting, warily } from "@delvekit/sim/bots";
import { type Appraisal, type Artifact, appraise, SLOTS } from "./artifacts";
import { STATS } from "./stats";

function borderOf({ chart }: Senses): Point[] {
  const last = chart.width - 1;
  return Array.from({ length: last }, (_, i) => [
    { x: i, y: 0 },
    { x: last, y: i },
    { x: last - i, y: last },
    { x: 0, y: last - i },
  ])
    .flat()
    .filter((cell) => !chart.groundAt(cell)?.row.solid);
}

function isPrey({ looks, at }: Sighting, { hp, maxHp, position }: Senses): boolean {
  return distance(at, position, 4) === 1 && (looks.row.traits?.includes("hunts") || hp > 0.7 * (maxHp ?? hp));
}

function isBetter({ ruleset, prompt, stat, own }: Senses): boolean {
  const { slot, bonus } = appraise(ruleset, prompt?.about as Artifact) as Appraisal;
  return bonus > stat(STATS[SLOTS[slot]]) - (own(Stats)?.[SLOTS[slot]] ?? 0);
}

export const pilgrim: Bot = defineBot({
  about: "Makes for the nearest border, strikes first when it must fight, and stops at its first death",
  moves: { ways: 4 },
  tactics: () => [
    fight({ wants: isPrey, chase: 0 }),
    warily((cell, { foes }) => foes.filter(({ at }) => distance(at, cell, 4) <= 1).length, goTo({ targets: borderOf })),
  ],
  answers: {
    fightOrFlee: () => "fight",
    equipOrLeave: (senses) => (isBetter(senses) ? "equip" : "leave"),
    retryOrExit: () => "exit",
  },
});
