import { checkChoice, checkPoint } from "../checks";
import { type Lattice, STEPS } from "../paths/moves";
import { type Direction, directionTo, type Point } from "../point";

const LAYOUTS = ["odd-r", "even-r", "odd-q", "even-q"] as const;

/**
 * How hexes lie in a grid's rows and columns. With `-r` they have pointed tops, and the odd or even rows are pushed
 * half a cell right. With `-q` they have flat tops, and the odd or even columns are pushed half a cell down.
 */
export type HexLayout = (typeof LAYOUTS)[number];

/** A hex on two slanted axes, on which steps add up as vectors do. `q` grows to the right, and `r` downward. */
export interface Axial {
  readonly q: number;
  readonly r: number;
}

/** The six steps in axial terms, clockwise. */
const AROUND: readonly Axial[] = [
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
];

const POINTED: readonly Direction[] = ["ne", "e", "se", "sw", "w", "nw"];
const FLAT: readonly Direction[] = ["ne", "se", "s", "sw", "nw", "n"];

/** One of the six steps. Counting goes round, so that step 6 is step 0. */
export function side(k: number): Axial {
  return AROUND[k % 6] as Axial;
}

/** The steps in a difference of axial coordinates. */
export function axialLength(q: number, r: number): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The arithmetic of one layout. */
export class Layout implements Lattice {
  readonly flat: boolean;
  /** The names of the six steps. */
  readonly directions: readonly Direction[];
  /** 1 if the even rows or columns are the pushed ones. */
  readonly even: number;
  /** The steps from an even row or column, and eight bits higher those from an odd one. */
  private readonly masks: number = 0;

  constructor(name: HexLayout) {
    checkChoice(name, LAYOUTS, "layout");
    this.flat = name.endsWith("q");
    this.even = name.startsWith("even") ? 1 : 0;
    this.directions = this.flat ? FLAT : POINTED;
    for (const parity of [0, 1]) {
      const from = { x: parity, y: parity };
      for (const by of AROUND)
        this.masks |= 1 << (8 * parity + STEPS.indexOf(directionTo(from, this.moved(from, by, 1)) as Direction));
    }
  }

  /** How far the slanted axis has drifted from the grid's by a row or column. */
  private drift(line: number): number {
    return (line + this.even) >> 1;
  }

  cell(q: number, r: number): Point {
    // Adding 0 turns -0 into 0.
    return this.flat ? { x: q + 0, y: r + this.drift(q) } : { x: q + this.drift(r), y: r + 0 };
  }

  axial(cell: Point, name = "cell"): Axial {
    checkPoint(cell, name);
    const { x, y } = cell;
    return this.flat ? { q: x, r: y - this.drift(x) } : { q: x - this.drift(y), r: y };
  }

  moved(from: Point, by: Axial, times: number): Point {
    const { q, r } = this.axial(from);
    return this.cell(q + by.q * times, r + by.r * times);
  }

  steps(x: number, y: number): number {
    return (this.masks >> (8 * ((this.flat ? x : y) & 1))) & 255;
  }

  gap(x: number, y: number, toX: number, toY: number): number {
    return this.flat
      ? axialLength(toX - x, toY - y - this.drift(toX) + this.drift(x))
      : axialLength(toX - x - this.drift(toY) + this.drift(y), toY - y);
  }
}
