import { type Entity, nearestCell, type WorldView } from "@delvekit/core";
import { distance, inBounds, line as lineBetween, type Point, samePoint, step } from "@delvekit/grid";
import { isKnownWall } from "../comforts/known";
import { keyList } from "../controls/bindings";
import type { Press } from "../controls/inbox";
import { keyLabel } from "../controls/keys";
import type { Choice } from "../view/view";
import { directionOffers, notOffered } from "./dialogs";
import type { Stage } from "./stage";
import type { AimOptions } from "./ui";
import { linesOf } from "./wording";
import { DIALOGS } from "./words";

/** The creature that each game's player last aimed at. */
const lastTargets = new WeakMap<WorldView, Entity>();

const NEXT = [" ", "Tab"];

/** Cells that the cursor may stray from the middle of the screen. A phone shows little more. */
const SLACK = 4;

function dragged(camera: Point, cursor: Point): Point {
  const near = (axis: keyof Point): number =>
    Math.max(cursor[axis] - SLACK, Math.min(cursor[axis] + SLACK, camera[axis]));
  return { x: near("x"), y: near("y") };
}

/** The straight way to a cell, as far as the first wall that the player knows of. */
function lineTo(world: WorldView, origin: Point, cell: Point): Point[] {
  const cells = lineBetween(origin, cell).slice(1);
  const wall = cells.findIndex((on) => isKnownWall(world, on));
  return wall < 0 ? cells : cells.slice(0, wall);
}

export function aim(stage: Stage, world: WorldView, options: AimOptions): Promise<Point> {
  const { origin, range, ways = 8, glyph, confirm: confirmKeys = ["Enter"], within, refuse } = options;
  const { line, area, describe, browses = false, style = "line" } = options;
  const allows = (cell: Point): boolean =>
    inBounds(world.level, cell) && distance(origin, cell, ways) <= range && (within?.(cell) ?? true);
  const cellOf = (target: Entity | Point): Point =>
    typeof target === "number" ? nearestCell(world, target, origin) : target;
  const targets = (options.targets ?? []).filter((target) => allows(cellOf(target)));
  const stops = targets.map(cellOf).filter((cell, i, all) => all.findIndex((other) => samePoint(other, cell)) === i);
  const first = targets.find((target) => !browses && target === lastTargets.get(world)) ?? targets[0];
  const moves = directionOffers(stage);
  const choices: Choice[] = [
    ...moves.map(({ value, keys, label }) => ({ id: value, key: keyList(keys)[0] ?? "", label, unlisted: true })),
    ...(stops.length > 1 ? [{ id: "next", key: " ", label: DIALOGS.nextTarget(stage), unlisted: true }] : []),
    ...(browses ? [] : [{ id: "confirm", key: confirmKeys[0] ?? "", label: DIALOGS.confirm(stage), unlisted: true }]),
  ];
  const usual = DIALOGS[stops.length > 1 ? "aimAmong" : "aim"](stage, { key: keyLabel(confirmKeys[0] ?? "Enter") });
  const worded = { keyHint: options.text === undefined ? usual : undefined, ...options, style };
  let cursor = first === undefined ? origin : cellOf(first);
  let error: string | undefined;

  let camera = dragged(origin, cursor);

  /** The map keeps still under a pointer, or it would run away from it. */
  const moveTo = (cell: Point | undefined, byPointer = false): boolean => {
    if (!cell || !allows(cell)) return false;
    cursor = { x: cell.x, y: cell.y };
    if (!byPointer) camera = dragged(camera, cursor);
    return true;
  };
  const cycle = (by: number): void => {
    const at = stops.findIndex((stop) => samePoint(stop, cursor));
    moveTo(stops.at(at < 0 ? Math.min(0, by) : (at + by) % stops.length));
  };
  const accept = (): { value: Point } | undefined => {
    error = refuse?.(cursor);
    if (error !== undefined) return undefined;
    const target = world.occupant(cursor);
    if (!browses && target !== undefined && targets.includes(target)) lastTargets.set(world, target);
    return { value: cursor };
  };
  const hear = (press: Press): { value: Point } | undefined => {
    const is = (id: string, keys: readonly string[]): boolean =>
      press.type === "key" ? stage.matches(press.key, keys) : press.type === "choose" && press.choice === id;
    const move = moves.find(({ value, keys }) => is(value, keyList(keys)));
    error = undefined;
    if (press.type === "point") moveTo(press.cell ?? undefined, true);
    else if (press.type === "cell") {
      if (!moveTo(press, true)) error = DIALOGS.outOfReach(stage);
      else if (!browses) return accept();
    } else if (is("confirm", confirmKeys)) return accept();
    else if (move) moveTo(step(cursor, move.value));
    else if (options.targets && is("next", NEXT)) cycle(1);
    else if (options.targets && is("previous", ["Shift+Tab"])) cycle(-1);
    else if (press.type === "key" && !describe)
      error = notOffered(
        stage,
        press.key,
        choices.map(({ key }) => key),
      );
    return undefined;
  };
  return stage.converse(worded, {
    claims: (key) => stage.matches(key, confirmKeys),
    knows: (key) => moves.some(({ keys }) => stage.matches(key, keyList(keys))),
    draw() {
      const cells = area?.(cursor) ?? [];
      const path = typeof line === "function" ? line(cursor) : line ? lineTo(world, origin, cursor) : [];
      const about = describe?.(cursor, cells);
      const told = about && { lines: [...about, ...linesOf(worded)], about: about.length };
      return { aims: "cell", choices, error, cursor: { ...cursor, glyph }, camera, ...told, path, area: cells };
    },
    hear,
  });
}
