import { Heap } from "./heap";
import { entryCost, type Moves, STEP_X, STEP_Y, stepsFrom } from "./moves";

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

  /** Breadth first: right only when every step costs 1 and all seeds are equal. */
  spreadEvenly(moves: Moves, limit: number): void {
    const { marks, values, list } = this;
    const { width, cells } = moves.grid;
    const offsets = STEP_X.map((dx, k) => (STEP_Y[k] as number) * width + dx);
    let count = this.count;
    for (let head = 0; head < count; head++) {
      const index = list[head] as number;
      const value = (values[index] as number) + 1;
      if (value > limit) break;
      if (marks[index] !== REACHED) continue;
      const y = (index / width) | 0;
      for (let steps = stepsFrom(moves, index - y * width, y), k = 0; steps !== 0; steps >>= 1, k++) {
        if ((steps & 1) === 0) continue;
        const next = index + (offsets[k] as number);
        const mark = marks[next] as number;
        if (mark & REACHED || cells[next] === 0) continue;
        marks[next] = mark | REACHED;
        values[next] = value;
        list[count++] = next;
      }
    }
    this.count = count;
  }

  /** Dijkstra's algorithm. Unless it may `grow`, it only lowers the cells that were seeded. */
  spreadByCost(moves: Moves, limit: number, grow: boolean): void {
    const { marks, values, list } = this;
    const { width, cells } = moves.grid;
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
      for (let steps = stepsFrom(moves, index - y * width, y), k = 0; steps !== 0; steps >>= 1, k++) {
        if ((steps & 1) === 0) continue;
        const next = index + (STEP_Y[k] as number) * width + (STEP_X[k] as number);
        const value = (values[index] as number) + cost * (k < 4 ? 1 : moves.diagonal);
        if (value > limit || cells[next] === 0 || !(grow || (marks[next] as number) & REACHED)) continue;
        if (this.lower(next, value)) heap.push(next, value);
      }
    }
  }
}
