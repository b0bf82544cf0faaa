import { Stats } from "@delvekit/core";
import { distance, type Point } from "@delvekit/grid";
import type { Bot } from "@delvekit/play";
import {
  barge,
  type Chart,
  defineBot,
  fight,
  goTo,
  type Senses,
  type Sighting,
  type Tactic,
  warily,
} from "@delvekit/sim/bots";
import { type Appraisal, type Artifact, appraise, SLOTS } from "./artifacts";
import { STATS } from "./stats";

function borderOf(chart: Chart): Point[] {
  const last = chart.width - 1;
  return chart.cellsOf("grass").filter(({ x, y }) => Math.min(x, y) === 0 || Math.max(x, y) === last);
}

/** Walks to the border, which it works out once a map. */
function leave(): Tactic {
  let [charted, border]: [Chart | undefined, Point[]] = [undefined, []];
  return goTo({
    targets({ chart }) {
      if (chart !== charted) [charted, border] = [chart, borderOf(chart)];
      return border;
    },
  });
}

/** The monsters that could step into a cell. */
function dangerAt(cell: Point, { foes }: Senses): number {
  return foes.filter(({ at }) => distance(at, cell, 4) <= 1).length;
}

/** A hunter beside it would ambush it anyway. Others are worth their experience while it is healthy. */
function isPrey({ looks, at }: Sighting, { hp, maxHp, position }: Senses): boolean {
  return distance(at, position, 4) === 1 && (looks.row.traits?.includes("hunts") || hp > 0.7 * (maxHp ?? hp));
}

function isBetter({ ruleset, prompt, stat, own }: Senses): boolean {
  const { slot, bonus } = appraise(ruleset, prompt?.about as Artifact) as Appraisal;
  return bonus > stat(STATS[SLOTS[slot]]) - (own(Stats)?.[SLOTS[slot]] ?? 0);
}

/** Swingy's default bot. Dying costs a hero nothing, so a game is one life, and its depth is the level reached. */
export const pilgrim: Bot = defineBot({
  about: "Makes for the nearest border, strikes first when it must fight, and stops at its first death",
  tactics: () => [fight({ wants: isPrey, chase: 0 }), warily(dangerAt, leave()), barge(leave())],
  answers: {
    fightOrFlee: () => "fight",
    equipOrLeave: (senses) => (isBetter(senses) ? "equip" : "leave"),
    retryOrExit: () => "exit",
  },
});
