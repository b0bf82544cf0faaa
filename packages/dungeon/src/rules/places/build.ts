import { DelvekitError, Leads, levelKey, type Whereabouts, type World, whereabouts } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { generate } from "../../maps/generate";
import { toLevelMap } from "../../maps/output";
import { placeStairs } from "../../maps/passes/stairs";
import { pickCell } from "../placement";
import { drawnMap, kindNamed, terrainTexts } from "./marks";
import { type LevelPlan, type Mark, type MarkedMap, type Plan, parentOf, planFor, rangeOf, topOf } from "./plan";
import { drawKind, isVacantFor, scatterThings, spawnKind } from "./scatter";

function mapOf(world: World, plan: LevelPlan): MarkedMap {
  const { generator, width, height, passes = [], map = [] } = plan;
  if (plan.map || !generator) return drawnMap(world.ruleset, plan, map);
  const dungeon = generate(generator, { rng: world.rng, width, height, passes: [placeStairs(), ...passes] });
  const texts = terrainTexts(world.ruleset, plan);
  const ends = [
    { thing: "up", at: dungeon.start as Point },
    { thing: "down", at: dungeon.exit as Point },
  ];
  const things = dungeon.things.map(({ kind, x, y }) => ({ thing: kind, at: { x, y } }));
  // That rule lights a room's walls with it, and finds the way out by its doors.
  const extent = world.ruleset.modules.has("regionSight") ? "box" : "floor";
  return { map: toLevelMap(dungeon, { ...texts, covers: texts }, extent), things: [...ends, ...things] };
}

/** One flight of stairs that a level must have. */
interface Way {
  readonly mark: Mark;
  readonly kind: string;
  /** Undefined for the way out that wins. */
  readonly to: Whereabouts | undefined;
  readonly on?: string | undefined;
}

function waysOf(plans: readonly LevelPlan[], plan: LevelPlan, here: Whereabouts, keep: boolean): Way[] {
  const beside = (by: number): Whereabouts | undefined => {
    const level = whereabouts({ ...here, depth: here.depth + by });
    return planFor(plans, level) && level;
  };
  // Without kept levels there is no way back up the main run, but a named place must still be left.
  const above = keep || here.place !== undefined ? (beside(-1) ?? parentOf(plan)) : undefined;
  const below = beside(1);
  const ways: Way[] = above ? [{ mark: "up", kind: "ways.up", to: above }] : [];
  if (plan.exit ?? (below || here.place === undefined)) ways.push({ mark: "down", kind: "ways.down", to: below });
  for (const branch of plans) {
    const { place, entrance } = branch;
    const [parent, depth] = [parentOf(branch), topOf(plans, place)];
    if (place === undefined || !parent || levelKey(parent) !== levelKey(here) || rangeOf(branch)[0] !== depth) continue;
    ways.push({ mark: place, kind: entrance?.kind ?? "ways.entrance", to: { depth, place }, on: entrance?.on });
  }
  return ways;
}

/** Marks that say where stairs go, and stand for nothing if the level has no such stairs. */
export function isWayMark(plans: readonly LevelPlan[], mark: Mark): boolean {
  return ["start", "up", "down"].includes(mark) || plans.some(({ place }) => place === mark);
}

export function buildLevel(world: World, plans: readonly Plan[], keep: boolean): void {
  const here = whereabouts(world.level);
  const plan = planFor(plans, here);
  if (!plan) throw new DelvekitError(`there is no depth ${here.depth}${here.place ? ` in "${here.place}"` : ""}`);
  const { map, things } = mapOf(world, plan);
  world.setMap(map);
  for (const { thing, at } of things) {
    if (isWayMark(plans, thing)) continue;
    const kind = drawKind(world, { from: thing });
    if (kind) spawnKind(world, kind, at);
  }
  const marked = (mark: Mark): Point[] => things.filter(({ thing }) => thing === mark).map(({ at }) => at);
  const anywhere = (on?: string): Point => {
    const fits = (cell: Point): boolean =>
      (on === undefined || world.terrainAt(cell)?.id === on) &&
      isVacantFor(world, world.player, cell) &&
      !things.some(({ at }) => at.x === cell.x && at.y === cell.y);
    const cell = pickCell(world, { where: (_, at) => fits(at) }) ?? (on === undefined ? undefined : anywhere());
    if (!cell) throw new DelvekitError(`level ${levelKey(here)} has no room for the player and its stairs`);
    return cell;
  };
  const start = marked("start")[0] ?? marked("up")[0] ?? anywhere();
  world.place(world.player, start);
  let [exit] = marked("down");
  for (const { mark, kind, to, on } of waysOf(plans, plan, here, keep)) {
    const cells = marked(mark);
    // A drawn map that is the last of its run wins the game only by stairs that are drawn or asked for.
    if (cells.length === 0 && (to || plan.exit)) cells.push(mark === "up" ? start : anywhere(on));
    for (const cell of cells)
      world.set(spawnKind(world, kindNamed(world.ruleset, kind), cell), Leads, to ? { to: { ...to } } : {});
    if (mark === "down") [exit] = cells;
  }
  for (const entry of plan.scatter) scatterThings(world, entry, { rank: here.depth - rangeOf(plan)[0] + 1, exit });
  plan.finish?.(world);
}
