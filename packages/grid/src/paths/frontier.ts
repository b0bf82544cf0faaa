import { pointAt, type Size } from "../grid";
import type { Point } from "../point";
import { Heap } from "./heap";

/** Among equal estimates this prefers the cell nearest the goal, which searches less and walks straighter. */
export const TIE_BREAK = 2e-10;

/** The buffers that are kept from one search to the next. */
export class Frontier {
  /** `round` marks a cell as queued in this search and `round + 1` as finished, so that nothing needs clearing. */
  readonly marks: Int32Array;
  readonly spent: Float64Array;
  /** The cell from which each was reached, by diagonal steps and then straight ones. */
  readonly parents: Int32Array;
  /** The last step that led to each cell. */
  readonly came: Uint8Array;
  readonly heap = new Heap();
  round = 0;

  constructor(cells: number) {
    const buffer = new ArrayBuffer(cells * 17);
    this.spent = new Float64Array(buffer, 0, cells);
    this.marks = new Int32Array(buffer, cells * 8, cells);
    this.parents = new Int32Array(buffer, cells * 12, cells);
    this.came = new Uint8Array(buffer, cells * 16, cells);
  }

  /** Forgets the last search, and queues the start of the next. */
  begin(start: number): void {
    if (this.round > 2 ** 29) {
      this.marks.fill(0);
      this.round = 0;
    }
    this.round += 2;
    this.heap.size = 0;
    this.marks[start] = this.round;
    this.spent[start] = 0;
  }

  /** Keeps this search out of a cell. */
  block(index: number): void {
    this.marks[index] = this.round + 1;
  }

  /** The way that this search took to a cell, from the first step on. */
  trace(map: Size, start: number, end: number): Point[] {
    const path: Point[] = [];
    let { x, y } = pointAt(map, end);
    for (let index = end; index !== start; ) {
      index = this.parents[index] as number;
      const toY = (index / map.width) | 0;
      const toX = index - toY * map.width;
      while (x !== toX || y !== toY) {
        path.push({ x, y });
        const longer = Math.abs(toX - x) - Math.abs(toY - y);
        if (longer >= 0) x += toX > x ? 1 : -1;
        if (longer <= 0) y += toY > y ? 1 : -1;
      }
    }
    return path.reverse();
  }
}
