import { Heap } from "./heap";
import { entryCost, firstStep, type Moves, openSteps, stepIndex } from "./moves";

/** A cell's mark: it has a distance. */
export const REACHED = 1;
/** A cell's mark: it may have a distance, but nothing walks through it. */
export const BLOCKED = 2;
/** A cell's mark: its distance is final. */
const SETTLED = 4;

/** The buffers of a distance field, and the two ways of filling them from the cells that were seeded. */
export class Flood {
  readonly marks: Uint8Array;
  /** Meaningful only where a cell is reached. */
  readonly values: Float64Array;
  /** The first `count` are the reached cells. It is the queue of the search and the list of what to clear. */
  readonly list: Int32Array;
  count = 0;
  private readonly blocked: number[] = [];
  private heap: Heap | undefined;

  constructor(size: number) {
    // One allocation costs a third of three, which shows on small maps.
    const buffer = new ArrayBuffer(size * 13);
    this.values = new Float64Array(buffer, 0, size);
    this.list = new Int32Array(buffer, size * 8, size);
    this.marks = new Uint8Array(buffer, size * 12, size);
  }

  clear(): void {
    const { marks, list, count, blocked } = this;
    if (count > marks.length >> 5) marks.fill(0);
    else for (let i = 0; i < count; i++) marks[list[i] as number] = 0;
    while (blocked.length > 0) marks[blocked.pop() as number] = 0;
    this.count = 0;
  }

  block(index: number): void {
    this.marks[index] = (this.marks[index] as number) | BLOCKED;
    this.blocked.push(index);
  }

  /** Gives a cell a distance, unless it has a smaller one. True if it took it. */
  lower(index: number, value: number): boolean {
    const mark = this.marks[index] as number;
    if (mark & REACHED && (this.values[index] as number) <= value) return false;
    if (!(mark & REACHED)) this.list[this.count++] = index;
    this.marks[index] = mark | REACHED;
    this.values[index] = value;
    return true;
  }

  /** Breadth first: right only when every step costs 1 and all seeds are 0. */
  spreadEvenly(moves: Moves, limit: number): void {
    const { marks, values, list } = this;
    const { width, height, cells } = moves.grid;
    const plain = moves.ways === 8 && moves.flanks === 0 && !moves.lattice;
    const perRow = 1 / width;
    let count = this.count;
    for (let head = 0, value = 0; head < count; value++) {
      const spreads = value + 1 <= limit;
      for (const ring = count; head < ring; head++) {
        const index = list[head] as number;
        values[index] = value;
        if (!spreads || marks[index] !== REACHED) continue;
        const y = ((index + 0.5) * perRow) | 0;
        const x = index - y * width;
        if (plain && x > 0 && y > 0 && x < width - 1 && y < height - 1) {
          // The commonest case, unrolled.
          count = enqueue(marks, cells, list, count, index - width);
          count = enqueue(marks, cells, list, count, index + 1);
          count = enqueue(marks, cells, list, count, index + width);
          count = enqueue(marks, cells, list, count, index - 1);
          count = enqueue(marks, cells, list, count, index - width + 1);
          count = enqueue(marks, cells, list, count, index + width + 1);
          count = enqueue(marks, cells, list, count, index + width - 1);
          count = enqueue(marks, cells, list, count, index - width - 1);
        } else {
          for (let steps = openSteps(moves, index, x, y); steps !== 0; steps &= steps - 1)
            count = enqueue(marks, cells, list, count, index + stepIndex(firstStep(steps), width));
        }
      }
    }
    this.count = count;
  }

  /** Dijkstra's algorithm. Unless it may `grow`, it only lowers the cells that were seeded. */
  spreadByCost(moves: Moves, limit: number, grow: boolean): void {
    const { marks, values, list } = this;
    const { width } = moves.grid;
    this.heap ??= new Heap();
    const heap = this.heap;
    for (let i = 0; i < this.count; i++) heap.push(list[i] as number, values[list[i] as number] as number);
    while (heap.size > 0) {
      const index = heap.pop();
      if (marks[index] !== REACHED) continue;
      marks[index] = REACHED | SETTLED;
      const y = (index / width) | 0;
      // The walker comes the other way, so it is this cell that it pays to enter.
      const cost = entryCost(moves.costs, index);
      for (let steps = openSteps(moves, index, index - y * width, y); steps !== 0; steps &= steps - 1) {
        const k = firstStep(steps);
        const next = index + stepIndex(k, width);
        const value = (values[index] as number) + cost * (k < 4 ? 1 : moves.diagonal);
        if (value > limit || !(grow || (marks[next] as number) & REACHED)) continue;
        if (this.lower(next, value)) heap.push(next, value);
      }
    }
  }
}

/** Adds a cell to the queue if it is open and new, and gives the queue's length. */
function enqueue(marks: Uint8Array, cells: Uint8Array, list: Int32Array, count: number, index: number): number {
  const mark = marks[index] as number;
  // 1 is REACHED. Bundlers turn a constant into a variable, which would be loaded here eight times a cell.
  if ((mark & 1) !== 0 || cells[index] === 0) return count;
  marks[index] = mark | 1;
  list[count] = index;
  return count + 1;
}
