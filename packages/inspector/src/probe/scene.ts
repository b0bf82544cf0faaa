import type { Entity, Kind, WorldView } from "@delvekit/core";
import { stateTokens } from "@delvekit/core/testing";
import { inBounds, type Point } from "@delvekit/grid";
import { CHART_SIDE, type Chart, type Scene, type Settings } from "../protocol";
import { palettes } from "./edits";
import type { History } from "./history";
import { mindOf } from "./mind";
import { lookOf, nameOf, textOf } from "./text";
import { thingOf } from "./thing";

/** The most things that are listed: the nearest to the selection. */
const MOST_THINGS = 300;

/** A thing, which is followed as it moves, or else a cell. With neither, the player. */
export interface Selection {
  readonly entity?: Entity | undefined;
  readonly cell?: Point | undefined;
}

/** What is in a cell, perceived or not, the uppermost first. */
export function pileAt(world: WorldView, cell: Point): Entity[] {
  const occupant = world.occupant(cell);
  return world
    .at(cell)
    .toReversed()
    .sort((a, b) => Number(b === occupant) - Number(a === occupant));
}

function chartOf(world: WorldView, focus: Point): Chart {
  // It moves in strides, so that a click does not shift the map under the pointer.
  const stride = CHART_SIDE / 4;
  const span = (centre: number, extent: number): [number, number] => {
    const start = Math.round(centre / stride) * stride - CHART_SIDE / 2;
    return [Math.max(0, Math.min(start, extent - CHART_SIDE)), Math.min(extent, CHART_SIDE)];
  };
  const [[x, width], [y, height]] = [span(focus.x, world.level.width), span(focus.y, world.level.height)];
  const kinds = new Map<Kind, number>();
  const cells = Array.from({ length: width * height }, (_, i) => {
    const cell = { x: x + (i % width), y: y + Math.floor(i / width) };
    const [top] = pileAt(world, cell);
    const kind = top === undefined ? (world.terrainAt(cell) as Kind) : world.kindOf(top);
    if (!kinds.has(kind)) kinds.set(kind, kinds.size);
    return 2 * (kinds.get(kind) as number) + Number(world.sees(cell));
  });
  const looks = [...kinds.keys()].map((kind): Chart["looks"][number] => ({
    ...lookOf(kind),
    layer: kind.category !== "terrain" ? "thing" : kind.row.solid ? "wall" : "ground",
  }));
  return { x, y, width, height, looks, cells };
}

function listOf(world: WorldView, { x, y }: Point): Scene["things"] {
  const gap = (at: Point): number => Math.max(Math.abs(at.x - x), Math.abs(at.y - y));
  return world
    .things()
    .map((entity) => ({ ...nameOf(world, entity), ...world.positionOf(entity), group: world.kindOf(entity).table }))
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, MOST_THINGS)
    .sort((a, b) => a.entity - b.entity);
}

/** The selection as it stands in a world where its thing may be gone, and its cell may be on another level. */
export function resolve(world: WorldView, { entity, cell }: Selection): { entity: Entity | undefined; cell: Point } {
  const within = cell && inBounds(world.level, cell) ? cell : undefined;
  const thing = entity !== undefined && world.exists(entity) ? entity : within ? undefined : world.player;
  const placed = [thing, within ? undefined : world.player].find((it) => it !== undefined && world.isPlaced(it));
  return { entity: thing, cell: placed === undefined ? (within ?? { x: 0, y: 0 }) : world.positionOf(placed) };
}

/** All that the panel shows of a world, which stands at a place in a history. */
export function sceneOf(
  world: WorldView,
  history: History,
  at: number,
  selection: Selection,
  detail: Settings["detail"],
): Omit<Scene, "time"> {
  const { entity, cell } = resolve(world, selection);
  const { cause = [], lines = [], omitted = 0 } = history.traceOf(at, detail) ?? {};
  return {
    at,
    last: history.last,
    turn: world.turn,
    depth: world.level.depth,
    chart: chartOf(world, cell),
    cell: {
      ...cell,
      terrain: world.terrainAt(cell)?.key ?? "",
      things: pileAt(world, cell).map((thing) => nameOf(world, thing)),
    },
    thing: entity === undefined ? undefined : { ...thingOf(world, entity), mind: mindOf(world, entity, history, at) },
    cause,
    lines,
    omitted,
    things: listOf(world, cell),
    slices: stateTokens(world.ruleset).slices.map((slice) => ({
      name: slice.name,
      text: textOf(world, world.slice(slice), slice.schema),
    })),
    ...palettes(world.ruleset),
  };
}
