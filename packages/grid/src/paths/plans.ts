import { checkPoint, checkReach } from "../checks";
import { inBounds, type Size } from "../grid";
import { type Direction, offset, type Point } from "../point";
import { Heap } from "./heap";

/** A walk whose rules are asked step by step, for when no grid can hold them. */
export interface Plan {
  /** The directions that may be taken. Of equally good first steps, the earliest wins. */
  readonly order: readonly Direction[];
  /** What a step between two cells of the map costs: a whole number from 1, or Infinity. */
  cost(x: number, y: number, toX: number, toY: number): number;
  /** At most what is left to pay from a cell, and 0 only at a goal. */
  estimate(x: number, y: number): number;
  /** Walks that cost more are not followed. */
  readonly limit: number;
  /** Whether to make for the cell with the least estimate when no goal is in reach. */
  readonly nearest?: boolean;
}

/** A cost is kept in eighths, whose remainder is the place of the walk's first step in the order. */
const RANKS = 8;

/** Among equal totals, the cell nearest the goal comes first. */
const TIE_BREAK = 1e-6;

/** The buffers of a search. Nothing in them is read again after it. */
class Scratch {
  readonly heap = new Heap();
  /** `round` marks a cell as queued in this search and `round + 1` as finished, so that nothing needs clearing. */
  marks = new Float64Array(0);
  spent = new Float64Array(0);
  round = 0;
}

let spare: Scratch | undefined;

function search(scratch: Scratch, map: Size, from: Point, plan: Plan): Direction | undefined {
  const { order, cost, estimate, limit, nearest } = plan;
  // Only the window that the limit allows is searched, so the size of the map does not matter.
  const reach = Math.floor(limit);
  const [left, top] = [Math.max(0, from.x - reach), Math.max(0, from.y - reach)];
  const width = Math.min(map.width, from.x + reach + 1) - left;
  const height = Math.min(map.height, from.y + reach + 1) - top;
  if (scratch.marks.length < width * height) {
    scratch.marks = new Float64Array(width * height);
    scratch.spent = new Float64Array(width * height);
  }
  scratch.round += 2;
  const { heap, marks, spent, round } = scratch;
  const steps = order.map(offset);
  const start = (from.y - top) * width + from.x - left;
  let [best, least] = [start, Infinity];
  heap.size = 0;
  heap.push(start, 0);
  spent[start] = 0;
  while (heap.size > 0) {
    const index = heap.pop();
    if (marks[index] === round + 1) continue;
    marks[index] = round + 1;
    const row = (index / width) | 0;
    const column = index - row * width;
    const ahead = estimate(left + column, top + row);
    if (ahead < least) [best, least] = [index, ahead];
    if (ahead === 0) break;
    for (let k = 0; k < steps.length; k++) {
      const x = column + (steps[k] as Point).x;
      const y = row + (steps[k] as Point).y;
      const next = y * width + x;
      if (x < 0 || y < 0 || x >= width || y >= height || marks[next] === round + 1) continue;
      const before = (spent[index] as number) + (index === start ? k : 0);
      // A step costs at least 1, so the rules need not be asked about a cell that is already as cheap.
      if (marks[next] === round && (spent[next] as number) <= before + RANKS) continue;
      const total = before + RANKS * cost(left + column, top + row, left + x, top + y);
      if (total >= RANKS * (reach + 1) || (marks[next] === round && (spent[next] as number) <= total)) continue;
      const remaining = estimate(left + x, top + y);
      if (!nearest && total + RANKS * remaining >= RANKS * (reach + 1)) continue;
      marks[next] = round;
      spent[next] = total;
      heap.push(next, total + (RANKS + TIE_BREAK) * remaining);
    }
  }
  return best === start || (least > 0 && !nearest) ? undefined : order[(spent[best] as number) % RANKS];
}

/** The first step of a walk that costs just its estimate, if taking the first step that helps each time gives one. */
function straightOn(map: Size, from: Point, { order, cost, estimate, limit }: Plan): Direction | undefined {
  let { x, y } = from;
  let first: Direction | undefined;
  for (let left = estimate(x, y); left > 0 && left <= limit; left--) {
    let taken: Direction | undefined;
    for (const way of order) {
      const by = offset(way);
      if (estimate(x + by.x, y + by.y) !== left - 1 || !inBounds(map, { x: x + by.x, y: y + by.y })) continue;
      if (cost(x, y, x + by.x, y + by.y) !== 1) continue;
      taken = way;
      x += by.x;
      y += by.y;
      break;
    }
    first ??= taken;
    if (!taken) return undefined;
    if (left === 1) return first;
  }
  return undefined;
}

/** The first step of the cheapest walk to a goal; undefined at a goal, and when no step leads toward one. */
export function planStep(map: Size, from: Point, plan: Plan): Direction | undefined {
  checkPoint(from, "from");
  checkReach(plan.limit, "limit");
  if (!inBounds(map, from)) return undefined;
  const straight = straightOn(map, from, plan);
  if (straight) return straight;
  // Taken while in use, so that a cost may itself plan a walk.
  const scratch = spare ?? new Scratch();
  spare = undefined;
  const direction = search(scratch, map, from, plan);
  spare = scratch;
  return direction;
}
