import { type Command, HARMFUL, Move } from "@delvekit/core";
import {
  cellAt,
  createGrid,
  type Direction,
  type DistanceField,
  directionTo,
  distance,
  distanceField,
  type MoveOptions,
  neighbours,
  type Point,
  samePoint,
  setCell,
  step,
  type Ways,
} from "@delvekit/grid";
import type { Sighting } from "./chart";
import { passes } from "./loops";
import type { Senses } from "./senses";

/** How the player walks: the game's own rules of movement. */
export type Gait = Pick<MoveOptions, "ways" | "corners">;

/** The nearest of some targets. */
export interface Route {
  readonly target: Point;
  /** Steps to the target itself. */
  readonly steps: number;
  /** The first step; undefined on the target. */
  readonly move: Command | undefined;
  /** The cells of the walk, from the first step to the target. */
  readonly path: readonly Point[];
}

/** Finds ways across a bot's chart, around what is solid or shunned. */
export interface Legs {
  readonly ways: Ways;
  /** The nearest target that is at most `within` steps away. A target may itself be solid. */
  nearest(targets: readonly Point[], within?: number): Route | undefined;
  /** Whether a step ends on known open ground, with nothing solid or shunned on it. */
  canStep(direction: Direction): boolean;
  /** A step that leads away from some threats; undefined when cornered. */
  away(threats: readonly Point[]): Command | undefined;
}

/** A search first goes this much farther than the straight way, and widens if that finds nothing. */
const DETOUR = 4;

/** The detour that is worth taking to pass one thing fewer. */
const BARGING_COST = 30;

/** The most that one cell of a chart counts for. */
const MOST_COST = 255;

/** How far ahead a flight is planned. */
const FLIGHT_REACH = 12;

/** Where the player can get to before some chasers. */
interface Race {
  /** Whether a cell, other than the player's own, is reached with no blow taken on the way or on arriving. */
  isAhead(cell: Point): boolean;
  /** The one of those that is farthest from the chasers, if there is any. */
  farthest(): Point[];
}

export class Walker implements Legs {
  readonly ways: Ways;
  senses!: Senses;
  private field: DistanceField | undefined;
  private chase: DistanceField | undefined;
  private reach = -1;
  private inTheWay: Sighting[] | undefined;
  /** Whether ways lead through things, as few as may be, instead of around them. */
  private barging = false;

  constructor(
    readonly gait: Gait,
    private readonly avoids: (thing: Sighting, senses: Senses) => boolean,
  ) {
    this.ways = gait.ways ?? 8;
  }

  /** Begins a new moment. Its tactics share one field, spread from the player as far as any of them needs. */
  begin(senses: Senses): void {
    this.senses = senses;
    this.reach = -1;
    this.inTheWay = undefined;
  }

  /** Lets one tactic plan through what is in its way. */
  barge<T>(plan: () => T): T {
    [this.barging, this.reach] = [true, -1];
    const planned = plan();
    [this.barging, this.reach] = [false, -1];
    return planned;
  }

  /** The solid or shunned thing in a cell. */
  obstacleAt(cell: Point): Sighting | undefined {
    return this.obstacles().find(
      ({ at, cells }) => cells?.some((part) => samePoint(part, cell)) ?? samePoint(at, cell),
    );
  }

  /** The cells that do no harm and on which no sleeper lies; all of them when barging. */
  unguarded(all: readonly Point[]): readonly Point[] {
    const { chart } = this.senses;
    // What lies in a wall can be reached from beside it, but not what lies in deep water.
    const isSafe = (cell: Point): boolean =>
      cellAt(chart.open, cell)
        ? !chart.costs || cellAt(chart.costs, cell) <= HARMFUL
        : (chart.groundAt(cell)?.row.solid ?? !chart.groundAt(cell));
    const cells = this.barging ? all : all.filter(isSafe);
    const beds = this.barging ? [] : this.senses.chart.things().filter(({ looks }) => looks.category === "monster");
    return beds.length > 0 ? cells.filter((cell) => !beds.some(({ at }) => samePoint(at, cell))) : cells;
  }

  private obstacles(): Sighting[] {
    const { senses } = this;
    // An ally trades places.
    this.inTheWay ??= senses.seen
      .filter(({ looks, stance }) => looks.category === "monster" && stance !== "ally")
      .concat(senses.chart.things())
      .filter(
        (thing) =>
          ((thing.looks.row.solid ?? thing.looks.category === "monster") || this.avoids(thing, senses)) &&
          !samePoint(thing.at, senses.position),
      );
    return this.inTheWay;
  }

  private spread(limit: number): DistanceField {
    if (this.field && this.reach >= limit) return this.field;
    const { chart, position } = this.senses;
    const { ways, corners } = this.gait;
    const taken: Point[] = [];
    for (const { at, cells } of this.obstacles()) {
      if (cells) taken.push(...cells);
      else taken.push(at);
    }
    const costs = this.barging || chart.costs ? createGrid(chart.width, chart.height, 1) : undefined;
    if (chart.costs) costs?.cells.set(chart.costs.cells);
    if (costs && this.barging) for (const cell of taken) setCell(costs, cell, BARGING_COST);
    // The field's walks end where the player stands, and would pay for that cell.
    if (costs) setCell(costs, position, 1);
    const blocked = this.barging ? [] : taken;
    this.field = distanceField(chart.open, position, { ways, corners, limit, costs, blocked, into: this.field });
    this.reach = limit;
    return this.field;
  }

  /** The cell from which a target is best reached: itself, or a free one straight beside it if its ground is solid. */
  private approach(field: DistanceField, target: Point): Point {
    const { chart } = this.senses;
    if (chart.open.cells[target.y * chart.width + target.x] === 1 && chart.groundAt(target)) return target;
    return neighbours(target, 4).reduce((best, cell) => (field.at(cell) < field.at(best) ? cell : best));
  }

  nearest(targets: readonly Point[], within = Infinity): Route | undefined {
    const { position } = this.senses;
    let least = Infinity;
    for (const cell of targets) least = Math.min(least, distance(position, cell, this.ways));
    if (least > within || least === Infinity) return undefined;
    for (
      let limit = Math.min(within, this.barging ? Infinity : least + DETOUR);
      ;
      limit = Math.min(within, limit * 4)
    ) {
      const field = this.spread(limit);
      let [target, via, steps] = [position, position, Infinity];
      for (const cell of targets) {
        const door = this.approach(field, cell);
        const cost = field.at(door) + (door === cell ? 0 : 1);
        if (cost < steps) [target, via, steps] = [cell, door, cost];
      }
      if (steps <= within && steps < Infinity) {
        const path = [...field.pathFrom(via).reverse(), via].slice(1);
        if (via !== target) path.push(target);
        const direction = path[0] && directionTo(position, path[0]);
        return { target, steps, path, move: direction && Move({ direction }) };
      }
      // No walk is longer than the cells that it passes.
      if (limit >= within || field.count * (this.senses.chart.costs ? MOST_COST : 1) <= limit) return undefined;
    }
  }

  canStep(direction: Direction): boolean {
    const { chart, position } = this.senses;
    const cell = step(position, direction);
    const isSafe = !chart.costs || cellAt(chart.costs, cell) <= 1;
    return isSafe && passes(chart.open, position, cell, this.gait) && !this.obstacleAt(cell);
  }

  race(threats: readonly Point[]): Race {
    const mine = this.spread(Infinity);
    const theirs = distanceField(this.senses.chart.open, threats, { ...this.gait, into: this.chase });
    this.chase = theirs;
    const isAhead = (cell: Point): boolean =>
      mine.at(cell) > 0 && mine.at(cell) < theirs.at(cell) && !this.obstacleAt(cell);
    const farther = (best: Point[], cell: Point): Point[] =>
      (best[0] && theirs.at(best[0]) >= theirs.at(cell)) || !isAhead(cell) ? best : [cell];
    return { isAhead, farthest: () => mine.points().reduce(farther, []) };
  }

  away(threats: readonly Point[]): Command | undefined {
    const { chart, position } = this.senses;
    const near = distanceField(chart.open, threats, { ...this.gait, limit: FLIGHT_REACH });
    const direction = near.flee().downhill(position, { canEnter: (cell) => !this.obstacleAt(cell) });
    return direction && Move({ direction });
  }
}
