import { checkChoice, checkPoint } from "./checks";
import type { Grid } from "./grid";
import { type Axial, type HexLayout, Layout, side } from "./hexes/layout";
import { corners, fromPixel, toPixel } from "./hexes/pixels";
import { hexDisc, hexLine, hexRing, hexShot } from "./hexes/shapes";
import { type HexSightOptions, hexView } from "./hexes/sight";
import {
  type HexField,
  type HexFieldOptions,
  type HexPathfinder,
  type HexPathOptions,
  hexField,
  hexFinder,
} from "./hexes/walks";
import type { FieldGoal } from "./paths/fields";
import type { PathResult } from "./paths/paths";
import type { Direction, Point } from "./point";
import type { FieldOfView } from "./sight/seen";

export type { Axial, HexField, HexFieldOptions, HexLayout, HexPathfinder, HexPathOptions, HexSightOptions };

/** The geometry of hexes in one layout. A hex is named by its column and row in an ordinary `Grid`. */
export interface Hexes {
  /** The six directions, clockwise from north-east. Pointed hexes have no `n` or `s`, and flat ones no `e` or `w`. */
  readonly directions: readonly Direction[];
  /** The hex that lies `steps` away in one of the six directions. */
  step(from: Point, direction: Direction, steps?: number): Point;
  /** The six hexes one step away, in the order of `directions`. They may lie outside a map. */
  neighbours(of: Point): Point[];
  /** Steps between two hexes on an open map. */
  distance(a: Point, b: Point): number;
  /** The hexes of a straight line, both ends included. Swapping the ends gives the same hexes in reverse. */
  line(from: Point, to: Point): Point[];
  /** The hexes at a distance of up to 1000, clockwise from north-east. */
  ring(centre: Point, radius: number): Point[];
  /** The hexes within a distance of up to 1000, from the centre outward. */
  disc(centre: Point, radius: number): Point[];
  /** What can be seen from a hex. Of two open hexes, each sees the other or neither does. */
  fieldOfView(grid: Grid, origin: Point, options?: HexSightOptions): FieldOfView;
  /** Whether nothing blocks between two hexes of the map. For open ones it always agrees with `fieldOfView`. */
  lineOfSight(grid: Grid, from: Point, to: Point): boolean;
  /** The hexes that a shot crosses, from the first step to its target; undefined if there is no `lineOfSight`. */
  lineOfFire(grid: Grid, from: Point, to: Point): Point[] | undefined;
  /** A cheapest path between two hexes. */
  findPath(grid: Grid, from: Point, to: Point, options?: HexPathOptions): PathResult;
  /** A finder for many searches on one grid. */
  createPathfinder(grid: Grid, options?: HexPathOptions): HexPathfinder;
  /** Spreads distances from one goal or many. */
  distanceField(grid: Grid, goals: FieldGoal | Iterable<FieldGoal>, options?: HexFieldOptions): HexField;
  /** A hex's axial coordinates. */
  toAxial(cell: Point): Axial;
  /** The hex at some axial coordinates. */
  fromAxial(axial: Axial): Point;
  /** A hex's centre, with that of (0, 0) at the origin. `size` is the pixels from a centre to a corner. */
  toPixel(cell: Point, size: number): Point;
  /** The hex that holds a pixel. It may lie outside a map. */
  fromPixel(pixel: Point, size: number): Point;
  /** The pixels of a hex's six corners, clockwise. */
  corners(cell: Point, size: number): Point[];
}

/** The geometry of hexes in a layout. By default they have pointed tops, and odd rows are pushed right. */
export function hexes(name: HexLayout = "odd-r"): Hexes {
  const layout = new Layout(name);
  const { directions } = layout;
  return {
    directions,
    step(from: Point, direction: Direction, steps = 1): Point {
      checkChoice(direction, directions, "direction");
      return layout.moved(from, side(directions.indexOf(direction)), steps);
    },
    neighbours: (of) => hexRing(layout, of, 1),
    distance(a: Point, b: Point): number {
      checkPoint(a, "a");
      checkPoint(b, "b");
      return layout.gap(a.x, a.y, b.x, b.y);
    },
    line: (from, to) => hexLine(layout, from, to),
    ring: (centre, radius) => hexRing(layout, centre, radius),
    disc: (centre, radius) => hexDisc(layout, centre, radius),
    fieldOfView: (grid, origin, options) => hexView(layout, grid, origin, options),
    lineOfSight: (grid, from, to) => hexShot(layout, grid, from, to) !== undefined,
    lineOfFire: (grid, from, to) => hexShot(layout, grid, from, to),
    findPath: (grid, from, to, options) => hexFinder(layout, grid, options).find(from, to),
    createPathfinder: (grid, options) => hexFinder(layout, grid, options),
    distanceField: (grid, goals, options) => hexField(layout, grid, goals, options),
    toAxial: (cell) => layout.axial(cell),
    fromAxial({ q, r }: Axial): Point {
      checkPoint({ x: q, y: r }, "axial");
      return layout.cell(q, r);
    },
    toPixel: (cell, size) => toPixel(layout, cell, size),
    fromPixel: (pixel, size) => fromPixel(layout, pixel, size),
    corners: (cell, size) => corners(layout, cell, size),
  };
}
