import { type Frontier, TIE_BREAK } from "./frontier";
import { firstStep, type Moves, openSteps, stepX, stepY } from "./moves";

/** A scan that gets this far is queued to go on later, so that a short walk on open ground stays cheap. */
const LONGEST_SCAN = 32;

/** Whether the ground is even enough for jumps. */
export function canJump({ ways, costs, diagonal, size, lattice }: Moves): boolean {
  return ways === 8 && !costs && diagonal < 2 && size === 1 && !lattice;
}

/**
 * Jump point search, after Harabor and Grastien. Of equally cheap walks it follows only the one that takes its diagonal
 * steps first, and so queues only the cells where a wall ends. It reads the grid as it is, and prepares nothing.
 */
export class Jumps {
  private readonly cells: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  private readonly diagonal: number;
  private readonly goalX: number;
  private readonly goalY: number;
  /** 1 if a walk turns round the end of a wall before it is past it, and 0 if it may not cut that corner. */
  private readonly early: number;

  constructor(
    private readonly frontier: Frontier,
    private readonly moves: Moves,
    private readonly goal: number,
  ) {
    this.cells = moves.grid.cells;
    this.width = moves.grid.width;
    this.height = moves.grid.height;
    this.diagonal = moves.diagonal;
    this.goalX = goal % this.width;
    this.goalY = (goal / this.width) | 0;
    this.early = moves.flanks < 2 ? 1 : 0;
  }

  /** Gives the goal's index, or -1 if it cannot be reached. */
  search(start: number): number {
    const { moves, goal, width } = this;
    const { marks, spent, came, heap, round } = this.frontier;
    heap.push(start, 0);
    while (heap.size > 0) {
      const index = heap.pop();
      if (index === goal) return goal;
      if (marks[index] !== round) continue;
      marks[index] = round + 1;
      const y = (index / width) | 0;
      const x = index - y * width;
      let steps = openSteps(moves, index, x, y);
      if (index !== start) steps &= this.onward(index, came[index] as number);
      for (; steps !== 0; steps &= steps - 1) {
        const k = firstStep(steps);
        if (k >= 4) this.slant(index, x, y, k);
        else if (k & 1) this.across(index, index, x, y, stepX(k), spent[index] as number);
        else this.down(index, index, x, y, stepY(k), spent[index] as number);
      }
    }
    return -1;
  }

  /** A bit for each step that is worth taking after step `k`. Beyond an edge it may read anything, for no step goes there. */
  private onward(index: number, k: number): number {
    const { cells, width, early } = this;
    if (k >= 4) {
      const natural = (1 << k) | (1 << (k - 4)) | (1 << ((k - 3) & 3));
      if (!early) return natural;
      const turned = cells[index - stepX(k)] === 0 ? 1 << (k ^ 3) : 0;
      return natural | turned | (cells[index - stepY(k) * width] === 0 ? 1 << (k ^ 1) : 0);
    }
    const right = (k + 1) & 3;
    const left = (k + 3) & 3;
    const aside = stepY(right) * width + stepX(right);
    const from = early ? index : index - stepY(k) * width - stepX(k);
    return (
      (1 << k) |
      (cells[from + aside] === 0 ? (16 << k) | (early ? 0 : 1 << right) : 0) |
      (cells[from - aside] === 0 ? (16 << left) | (early ? 0 : 1 << left) : 0)
    );
  }

  /** Runs along a diagonal whose first step is open, and scans both ways from each of its cells. */
  private slant(parent: number, fromX: number, fromY: number, k: number): void {
    const { cells, width, diagonal, early } = this;
    const { flanks } = this.moves;
    const dx = stepX(k);
    const dy = stepY(k);
    const row = dy * width;
    let cost = this.frontier.spent[parent] as number;
    // Past the goal's row or column each step raises the estimate, so the run waits its turn in the queue.
    let room = Math.min((this.goalX - fromX) * dx, (this.goalY - fromY) * dy);
    for (let x = fromX + dx, y = fromY + dy, index = parent + row + dx; ; x += dx, y += dy, index += row + dx) {
      cost += diagonal;
      if (
        --room <= 0 ||
        (early &&
          ((cells[index - dx] === 0 && cells[index - dx + row] !== 0) ||
            (cells[index - row] === 0 && cells[index - row + dx] !== 0)))
      ) {
        this.offer(parent, index, x, y, k, cost);
        return;
      }
      const beside = cells[index + dx] !== 0 ? 1 : 0;
      const below = cells[index + row] !== 0 ? 1 : 0;
      if (beside) this.across(parent, index, x, y, dx, cost);
      if (below) this.down(parent, index, x, y, dy, cost);
      if (cells[index + row + dx] === 0 || beside + below < flanks) return;
    }
  }

  /** Scans a row from a cell whose next one is open. */
  private across(parent: number, index: number, x: number, y: number, dx: number, cost: number): void {
    const { width } = this;
    const toGoal = y === this.goalY ? (this.goalX - x) * dx : 0;
    const room = dx > 0 ? width - 1 - x : x;
    const steps = scan(
      this.cells,
      index,
      dx,
      y > 0 ? -width : 0,
      y < this.height - 1 ? width : 0,
      room,
      toGoal,
      this.early,
    );
    if (steps > 0) this.offer(parent, index + steps * dx, x + steps * dx, y, 2 - dx, cost + steps);
  }

  /** Scans a column from a cell whose next one is open. */
  private down(parent: number, index: number, x: number, y: number, dy: number, cost: number): void {
    const { width } = this;
    const toGoal = x === this.goalX ? (this.goalY - y) * dy : 0;
    const room = dy > 0 ? this.height - 1 - y : y;
    const steps = scan(this.cells, index, dy * width, x > 0 ? -1 : 0, x < width - 1 ? 1 : 0, room, toGoal, this.early);
    if (steps > 0) this.offer(parent, index + steps * dy * width, x, y + steps * dy, 1 + dy, cost + steps);
  }

  private offer(parent: number, index: number, x: number, y: number, k: number, cost: number): void {
    const { marks, spent, parents, came, heap, round } = this.frontier;
    const mark = marks[index] as number;
    if (mark > round || (mark === round && cost + TIE_BREAK >= (spent[index] as number))) return;
    marks[index] = round;
    spent[index] = cost;
    parents[index] = parent;
    came[index] = k;
    const gapX = Math.abs(x - this.goalX);
    const gapY = Math.abs(y - this.goalY);
    const key = cost + (gapX + gapY) * (1 + TIE_BREAK) - (2 - this.diagonal) * Math.min(gapX, gapY);
    heap.push(index, key);
  }
}

/**
 * The steps along a line to the goal or to the end of a wall beside it; 0 if the line is a dead end. `ahead`, `left` and
 * `right` are index steps, with 0 for a side that is off the map, and `room` is the cells to the edge.
 */
function scan(
  cells: Uint8Array,
  from: number,
  ahead: number,
  left: number,
  right: number,
  room: number,
  toGoal: number,
  early: number,
): number {
  const last = toGoal > 0 && toGoal < LONGEST_SCAN ? toGoal : LONGEST_SCAN;
  let index = from + ahead;
  let wasLeft = cells[index + left] as number;
  let wasRight = cells[index + right] as number;
  if (!early && ((wasLeft !== 0 && cells[from + left] === 0) || (wasRight !== 0 && cells[from + right] === 0)))
    return 1;
  for (let steps = 1; steps < last; steps++) {
    if (steps === room) return 0;
    index += ahead;
    const onLeft = cells[index + left] as number;
    const onRight = cells[index + right] as number;
    const open = cells[index] !== 0;
    if ((wasLeft === 0 && onLeft !== 0) || (wasRight === 0 && onRight !== 0))
      return early ? steps : open ? steps + 1 : 0;
    if (!open) return 0;
    wasLeft = onLeft;
    wasRight = onRight;
  }
  return last;
}
