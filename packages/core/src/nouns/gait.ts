import { cellAt, type Direction, type Point, type Ways } from "@delvekit/grid";
import { engine } from "../declare/engine";
import type { Ruleset } from "../ruleset";
import type { WorldView } from "../world";

/** How things move in a game. `movement` says it once, and every other rule goes by it unless told otherwise. */
export interface Gait {
  readonly ways: Ways;
  /** Whether a diagonal may pass a solid cell. */
  readonly cutCorners: boolean;
}

export const Walking = engine.policy<Gait>("gait", { ways: 8, cutCorners: true });

/** How things move in a ruleset, but for what a rule's own options say. */
export function gaitOf(ruleset: Ruleset, own?: Partial<Gait>): Gait {
  const gait = Walking.of(ruleset);
  if (own?.ways === undefined && own?.cutCorners === undefined) return gait;
  return { ways: own.ways ?? gait.ways, cutCorners: own.cutCorners ?? gait.cutCorners };
}

/** Whether a diagonal between neighbouring cells passes solid terrain on either side. */
export function cutsCorner(world: WorldView, from: Point, to: Point): boolean {
  if (from.x === to.x || from.y === to.y) return false;
  return !cellAt(world.walkable, { x: from.x, y: to.y }) || !cellAt(world.walkable, { x: to.x, y: from.y });
}

/** Whether a hand reaches from one cell into another: whether a step would, if the other were open. */
export function withinReach(world: WorldView, from: Point, to: Point, own?: Partial<Gait>): boolean {
  const [across, along] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  if (across > 1 || along > 1) return false;
  if (across + along < 2) return true;
  const { ways, cutCorners } = gaitOf(world.ruleset, own);
  return ways === 8 && (cutCorners || !cutsCorner(world, from, to));
}

export function isDiagonal(direction: Direction): boolean {
  return direction.length === 2;
}
