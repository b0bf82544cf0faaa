import type { Command } from "@delvekit/core";
import {
  cellAt,
  type Direction,
  directions,
  inBounds,
  indexOf,
  neighbours,
  type Point,
  pointAt,
  step,
} from "@delvekit/grid";
import type { Chart } from "./chart";
import type { Tactic } from "./define";
import { goTo } from "./tactics";

/** How to look for hidden ways on. */
export interface SearchOptions {
  /** The command that searches the neighbouring cells. */
  readonly command: Command;
  /** How often each wall is searched before the next is; 5 unless given. A dead end gets three times as many. */
  readonly tries?: number;
}

/** Whether a quarter of the map's length lies unknown behind the wall on one side of a cell, or less in later rounds. */
function hidesSpace(chart: Chart, cell: Point, side: Direction, round: number): boolean {
  if (cellAt(chart.open, step(cell, side))) return false;
  const length = Math.max(2, (side === "n" || side === "s" ? chart.height : chart.width) / (3 + round));
  for (let steps = 2; steps <= 1 + length; steps++) {
    const behind = step(cell, side, steps);
    if (!inBounds(chart, behind) || chart.groundAt(behind)) return false;
  }
  return true;
}

/** Whether a dead end points into the unknown, for as far as two walls of a maze are apart. */
function leadsOut(chart: Chart, cell: Point): boolean {
  const back = directions(4).find((side) => cellAt(chart.open, step(cell, side)));
  return !back || [-2, -3, -4].every((steps) => !cellAt(chart.open, step(cell, back, steps)));
}

/** Whether a corridor may end here, side by side with another: it is the corner of four open cells, with no wall seen. */
function endsAlongside(chart: Chart, cell: Point): boolean {
  const around = neighbours(cell).filter((next) => chart.groundAt(next));
  const span = (axis: "x" | "y"): number => new Set([cell, ...around].map((next) => next[axis])).size;
  return around.length === 3 && span("x") === 2 && span("y") === 2;
}

/** The cells worth searching from, each with its share of the tries. */
function suspectsOf(chart: Chart, round: number): Map<Point, number> {
  const suspects = new Map<Point, number>();
  chart.open.cells.forEach((open, index) => {
    if (!open) return;
    const cell = pointAt(chart, index);
    const ways = neighbours(cell, 4).filter((next) => cellAt(chart.open, next)).length;
    // Corridors have unseen rock along both sides, so they wait until the walls that were seen have had their turn.
    const isWall = (side: Direction): boolean => round > 3 || chart.groundAt(step(cell, side)) !== undefined;
    // A maze is full of dead ends, and those with the rest of it just behind them wait for a later round.
    if (ways <= 1 && (round > 2 || leadsOut(chart, cell))) suspects.set(cell, 3);
    else if (ways === 2 && endsAlongside(chart, cell)) suspects.set(cell, 3);
    // One search covers three cells of a straight wall.
    else if (
      (cell.x + cell.y + round) % 3 === 0 &&
      directions(4).some((side) => isWall(side) && hidesSpace(chart, cell, side, round))
    )
      suspects.set(cell, 1);
  });
  return suspects;
}

/** Searches dead ends, then walls with unknown space behind them, round after round. List it last: it never gives up. */
export function search({ command, tries = 5 }: SearchOptions): Tactic {
  let [charted, known, round]: [Chart | undefined, number, number] = [undefined, 0, 1];
  let suspects = new Map<Point, number>();
  let searched = new Map<number, number>();
  const visit = (share: number): Tactic =>
    goTo({
      targets: ({ chart }) =>
        [...suspects.keys()].filter(
          (cell) => suspects.get(cell) === share && (searched.get(indexOf(chart, cell)) ?? 0) < share * tries,
        ),
      arrive(cell, { chart }) {
        searched.set(indexOf(chart, cell), (searched.get(indexOf(chart, cell)) ?? 0) + 1);
        return command;
      },
    });
  const [deadEnds, walls] = [visit(3), visit(1)];
  return (senses, legs) => {
    const { chart } = senses;
    if (chart !== charted) [charted, known, round, searched] = [chart, -1, 1, new Map()];
    if (known !== chart.known) [known, suspects] = [chart.known, suspectsOf(chart, round)];
    const chosen = deadEnds(senses, legs) ?? walls(senses, legs);
    if (!chosen) [known, round, searched] = [-1, round + 1, new Map()];
    return chosen ?? command;
  };
}
