import { type Command, Move } from "@delvekit/core";
import {
  type DistanceField,
  directionTo,
  distanceField,
  type MoveOptions,
  neighbours,
  type Point,
  type Ways,
} from "@delvekit/grid";
import type { Sighting } from "./chart";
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
}

/** Finds ways across a bot's chart, around what is solid or shunned. */
export interface Legs {
  readonly ways: Ways;
  /** The nearest target that is at most `within` steps away. A target may itself be solid. */
  nearest(targets: readonly Point[], within?: number): Route | undefined;
  /** A step that leads away from some threats; undefined when cornered. */
  away(threats: readonly Point[]): Command | undefined;
}

/** Most targets are close, so a search starts this small and widens. */
const FIRST_REACH = 6;

/** How far ahead a flight is planned. */
const FLIGHT_REACH = 12;

export class Walker implements Legs {
  readonly ways: Ways;
  senses!: Senses;
  private field: DistanceField | undefined;
  private reach = -1;
  private blocked: Point[] | undefined;

  constructor(
    private readonly gait: Gait,
    private readonly avoids: (thing: Sighting, senses: Senses) => boolean,
  ) {
    this.ways = gait.ways ?? 8;
  }

  /** Begins a new moment. Its tactics share one field, spread from the player as far as any of them needs. */
  begin(senses: Senses): void {
    this.senses = senses;
    this.reach = -1;
    this.blocked = undefined;
  }

  private obstacles(): Point[] {
    const { senses } = this;
    const { x, y } = senses.position;
    const inTheWay = (thing: Sighting): boolean =>
      (thing.looks.row.solid ?? thing.looks.category === "monster") || this.avoids(thing, senses);
    this.blocked ??= [...senses.foes, ...senses.chart.things()]
      .filter((thing) => inTheWay(thing) && (thing.at.x !== x || thing.at.y !== y))
      .map(({ at }) => at);
    return this.blocked;
  }

  private spread(limit: number): DistanceField {
    if (this.field && this.reach >= limit) return this.field;
    const { chart, position } = this.senses;
    const { ways, corners } = this.gait;
    this.field = distanceField(chart.open, position, {
      ways,
      corners,
      limit,
      blocked: this.obstacles(),
      into: this.field,
    });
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
    if (targets.length === 0) return undefined;
    const { position } = this.senses;
    for (let limit = Math.min(within, FIRST_REACH); ; limit = Math.min(within, limit * 4)) {
      const field = this.spread(limit);
      let [target, via, steps] = [position, position, Infinity];
      for (const cell of targets) {
        const door = this.approach(field, cell);
        const cost = field.at(door) + (door === cell ? 0 : 1);
        if (cost < steps) [target, via, steps] = [cell, door, cost];
      }
      if (steps <= within && steps < Infinity) {
        const first = field.pathFrom(via).at(-2) ?? (field.at(via) === 0 ? target : via);
        const direction = directionTo(position, first);
        return { target, steps, move: direction && Move({ direction }) };
      }
      // No walk is longer than the cells that it passes.
      if (limit >= within || field.count <= limit) return undefined;
    }
  }

  away(threats: readonly Point[]): Command | undefined {
    const { chart, position } = this.senses;
    const near = distanceField(chart.open, threats, { ...this.gait, limit: FLIGHT_REACH });
    const taken = this.obstacles();
    const direction = near
      .flee()
      .downhill(position, { canEnter: (cell) => !taken.some(({ x, y }) => x === cell.x && y === cell.y) });
    return direction && Move({ direction });
  }
}
