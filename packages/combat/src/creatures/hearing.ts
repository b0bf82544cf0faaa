import {
  cellsOf,
  type Entity,
  Leader,
  Moved,
  Noise,
  on,
  type Rule,
  rule,
  type World,
  type WorldView,
} from "@delvekit/core";
import { cellAt, inBounds, type Point, type Size } from "@delvekit/grid";
import { Attacked } from "../blows/attacks";
import { alertMonster, Stealth } from "./senses";
import { Awareness } from "./tokens";

/**
 * Spreads a sound from a cell, round corners, and returns how loud it still is in any cell: 0 where it is not heard.
 * `loss` is what it loses on entering a cell, a whole number from 1, or Infinity for a wall.
 */
export function spreadSound(
  map: Size,
  from: Point,
  loudness: number,
  loss: (cell: Point) => number,
): (cell: Point) => number {
  const heard = new Map([[from.y * map.width + from.x, Math.floor(loudness) + 1]]);
  const byLoudness: Point[][] = [];
  byLoudness[Math.floor(loudness) + 1] = [from];
  for (let left = byLoudness.length - 1; left > 1; left--) {
    for (const cell of byLoudness[left] ?? [])
      for (let y = Math.max(0, cell.y - 1); y <= Math.min(map.height - 1, cell.y + 1); y++)
        for (let x = Math.max(0, cell.x - 1); x <= Math.min(map.width - 1, cell.x + 1); x++) {
          // The loudest way to a cell comes first, since what a cell takes does not depend on the way in.
          if (heard.has(y * map.width + x)) continue;
          const next = { x, y };
          const there = Math.max(0, left - loss(next));
          heard.set(y * map.width + x, there);
          byLoudness[there] ??= [];
          byLoudness[there].push(next);
        }
  }
  return (cell) => (inBounds(map, cell) ? (heard.get(cell.y * map.width + cell.x) ?? 0) : 0);
}

/** What a shut door takes from a sound, in steps. */
const DOOR_LOSS = 5;

/** The loudest sound that is followed, in steps. */
const LOUDEST = 64;

/** Those monsters that `matter` and that a sound reaches. */
export function inEarshot(world: WorldView, at: Point, loudness: number, matter: (it: Entity) => boolean): Entity[] {
  const carries = Math.min(LOUDEST, loudness);
  const near = world.occupantsNear(at, carries).filter((it) => world.kindOf(it).category === "monster" && matter(it));
  if (near.length === 0) return near;
  const heard = spreadSound(world.level, at, carries, (cell) => {
    if (cellAt(world.walkable, cell) || cellAt(world.transparent, cell)) return 1;
    return (world.terrainAt(cell)?.row as { opensTo?: string } | undefined)?.opensTo ? DOOR_LOSS : Infinity;
  });
  return near.filter((it) => cellsOf(world, it).some((cell) => heard(cell) > 0));
}

/** How far everyday sounds carry, in steps. 0 silences one. */
export interface HearingOptions {
  /** Of each attack; 6 unless given. */
  readonly fights?: number;
  /** Of the player's steps, less their `stealth`; 3 unless given. */
  readonly steps?: number;
}

/** The rule that a `Noise` wakes monsters and gives them a cell to look into. It carries round corners, and doors muffle it. */
export function hearing({ fights = 6, steps = 3 }: HearingOptions = {}): Rule {
  const sound = (world: World, source: Entity, where: Entity, loudness: number): void => {
    if (loudness > 0 && world.isPlaced(where)) world.emit(Noise, { source, at: world.positionOf(where), loudness });
  };
  return rule(
    "hearing",
    [
      on(Noise, (world, { source, at, loudness }) => {
        const idle = (it: Entity): boolean =>
          it !== source && !world.get(it, Awareness)?.hunting && !world.has(it, Leader);
        if (loudness >= 1) for (const it of inEarshot(world, at, loudness, idle)) alertMonster(world, it, at, false);
      }),
      on(Attacked, (world, { attacker, target }) => sound(world, attacker, target, fights)),
      on(Moved, (world, { actor }) => {
        if (actor === world.player) sound(world, actor, actor, steps - world.stat(actor, Stealth));
      }),
    ],
    { needs: { senses: Awareness } },
  );
}
