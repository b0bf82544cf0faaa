import { pointAt } from "../grid";
import { type Frontier, TIE_BREAK } from "./frontier";
import { entryCost, firstStep, type Moves, openSteps, stepsFrom, stepX, stepY } from "./moves";

/** After each step, a bit for each next step that leads beyond the neighbours of the cell just left. */
const ONWARD: readonly number[] = [
  0b10010001, 0b00110010, 0b01100100, 0b11001000, 0b10110011, 0b01110110, 0b11101100, 0b11011001,
];

/** How a search may fall short of an open goal. */
interface Leeway {
  readonly openEnds?: boolean;
  readonly nearest?: boolean;
}

/** A*, cell by cell. Gives the index at which the mover covers the goal; failing that, the nearest if asked, or -1. */
export function searchCells(
  frontier: Frontier,
  moves: Moves,
  start: number,
  goal: number,
  limit: number,
  { openEnds, nearest }: Leeway,
): number {
  const { marks, spent, parents, came, heap, round } = frontier;
  const { width, cells } = moves.grid;
  const { costs, diagonal, lattice } = moves;
  const { x: goalX, y: goalY } = pointAt(moves.grid, goal);
  // A wide mover covers the goal from any place in a box that has it at the bottom right.
  const wide = moves.size > 1;
  const leftX = goalX - moves.size + 1;
  const topY = goalY - moves.size + 1;
  // What one diagonal step saves over two straight ones.
  const saving = moves.ways === 4 ? 0 : 2 - diagonal;
  const intoWall = openEnds === true && !wide && cells[goal] === 0;
  // With even costs and no corner rule, the cell just left has offered its own neighbours a way at least as cheap.
  const onward = !costs && moves.ways === 8 && moves.flanks === 0 && !lattice ? ONWARD : undefined;
  const perRow = 1 / width;
  const tieBreak = TIE_BREAK;
  let best = -1;
  let bestGap = Infinity;
  // The best neighbour is usually the next cell to expand, so it is held back from the heap.
  let held = start;
  let heldKey = 0;
  while (held >= 0 || heap.size > 0) {
    if (held >= 0 && !heap.isLeast(heldKey)) {
      heap.push(held, heldKey);
      held = -1;
    }
    const index = held >= 0 ? held : heap.pop();
    held = -1;
    if (marks[index] !== round) continue;
    marks[index] = round + 1;
    const y = ((index + 0.5) * perRow) | 0;
    const x = index - y * width;
    const here = spent[index] as number;
    if (x <= goalX && x >= leftX && y <= goalY && y >= topY) return index;
    if (nearest) {
      const offX = Math.max(x - goalX, leftX - x, 0);
      const offY = Math.max(y - goalY, topY - y, 0);
      const gap = lattice ? lattice.gap(x, y, goalX, goalY) : offX * offX + offY * offY;
      if (gap < bestGap || (gap === bestGap && here + tieBreak < (spent[best] as number))) {
        best = index;
        bestGap = gap;
      }
      // Nothing can be nearer to a wall than beside it, and of such cells the cheapest comes first.
      if (gap === 1 && !wide && cells[goal] === 0 && !intoWall) return best;
    }
    let steps = intoWall ? stepsFrom(moves, x, y) : openSteps(moves, index, x, y);
    if (onward && index !== start) steps &= onward[came[index] as number] as number;
    for (; steps !== 0; steps &= steps - 1) {
      const k = firstStep(steps);
      const dx = stepX(k);
      const dy = stepY(k);
      const next = index + dy * width + dx;
      const mark = marks[next] as number;
      if (mark > round || (intoWall && cells[next] === 0 && next !== goal)) continue;
      const cost = here + entryCost(costs, next) * (k < 4 ? 1 : diagonal);
      if (mark === round && cost + tieBreak >= (spent[next] as number)) continue;
      const gapX = wide ? Math.max(x + dx - goalX, leftX - x - dx, 0) : Math.abs(x + dx - goalX);
      const gapY = wide ? Math.max(y + dy - goalY, topY - y - dy, 0) : Math.abs(y + dy - goalY);
      const estimate = lattice
        ? cost + lattice.gap(x + dx, y + dy, goalX, goalY)
        : cost + gapX + gapY - saving * Math.min(gapX, gapY);
      if (estimate > limit + tieBreak && (!nearest || cost > limit + tieBreak)) continue;
      marks[next] = round;
      spent[next] = cost;
      parents[next] = index;
      came[next] = k;
      const key = estimate + (gapX + gapY) * tieBreak;
      if (held >= 0 && key >= heldKey) heap.push(next, key);
      else {
        if (held >= 0) heap.push(held, heldKey);
        held = next;
        heldKey = key;
      }
    }
  }
  return best;
}
