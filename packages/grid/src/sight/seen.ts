import { checkChoice, checkReach, sameSize } from "../checks";
import { cellAt, type Grid, type Size } from "../grid";
import type { Point } from "../point";
import type { Scan } from "./shadowcast";

const SHAPES = ["circle", "square", "diamond"] as const;

/** The cells seen from one place. It is also a grid, with 1 where a cell is seen. */
export interface FieldOfView extends Grid {
  /** How many cells are seen. They are counted on each reading. */
  readonly count: number;
  /** Whether a cell is seen. */
  has(cell: Point): boolean;
  /** The seen cells, in reading order. */
  points(): Point[];
  /** Calls `visit` for each seen cell, without making points. */
  forEach(visit: (x: number, y: number) => void): void;
}

/** A field of view, with the buffers that looking needs. */
export class Seen implements FieldOfView, Scan {
  readonly cells: Uint8Array;
  readonly wedges: number[] = [];
  spans: number[] = [];
  radius = Number.NaN;
  shape = "";
  /** A box that holds every seen cell, without its right and bottom sides. Only it is cleared and searched. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The map with its diagonal gaps shut, as far as the radius of the last look that asked for that. */
  sealed: Uint8Array | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = new Uint8Array(width * height);
  }

  get count(): number {
    let count = 0;
    this.forEach(() => {
      count++;
    });
    return count;
  }

  has(cell: Point): boolean {
    return cellAt(this, cell) === 1;
  }

  points(): Point[] {
    const points: Point[] = [];
    this.forEach((x, y) => {
      points.push({ x, y });
    });
    return points;
  }

  forEach(visit: (x: number, y: number) => void): void {
    const { cells, width, left, top, right, bottom } = this;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if (cells[y * width + x] === 1) visit(x, y);
  }

  /** Notes that every seen cell is within some rows and columns of the origin. */
  enclose({ x, y }: Point, reach: number): void {
    this.left = Math.max(0, x - reach);
    this.top = Math.max(0, y - reach);
    this.right = Math.min(this.width, x + reach + 1);
    this.bottom = Math.min(this.height, y + reach + 1);
  }

  setOutline(radius: number, shape: string): void {
    checkReach(radius, "radius");
    checkChoice(shape, SHAPES, "shape");
    const reach = Math.min(radius, this.width + this.height);
    this.radius = radius;
    this.shape = shape;
    this.spans = [];
    for (let row = 0; row <= reach; row++) {
      const inCircle = Math.sqrt(reach * reach + reach - row * row);
      this.spans.push((shape === "circle" ? inCircle : shape === "square" ? row : reach - row) | 0);
    }
  }
}

/** An earlier result, cleared, if it suits a map; or else a new one. */
export function emptyView(map: Size, into: FieldOfView | undefined): Seen {
  if (!(into instanceof Seen && sameSize(into, map))) return new Seen(map.width, map.height);
  into.cells.fill(0, into.top * map.width, into.bottom * map.width);
  return into;
}
