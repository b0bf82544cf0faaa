import { defineEffect, integer, type Part, Vision, type World } from "@delvekit/core";
import { cellAt, directionTo, neighbours, type Point, step } from "@delvekit/grid";
import * as v from "valibot";
import { quench } from "../fire/flames";
import { findCells } from "../placement";
import { reveal } from "../secrets";
import { remember } from "../sight";
import { groundAt } from "./fields";

/** Turns a cell into its terrain's `digsTo`, and says whether it did. The edge of the map holds. */
export function dig(world: World, cell: Point): boolean {
  const { digsTo } = groundAt(world, cell);
  const { width, height } = world.level;
  if (!digsTo || cell.x < 1 || cell.y < 1 || cell.x > width - 2 || cell.y > height - 2) return false;
  world.setTerrain(cell, digsTo);
  return true;
}

const Digging = defineEffect("dig", {
  fields: { dig: v.optional(integer(1, 64)) },
  on: "cell",
  words: "digs[ {dig} cells deep]",
  apply(world, { dig: depth = 1 }, { origin, cell }) {
    const onward = directionTo(origin, cell);
    let [at, left] = [cell, depth];
    while (dig(world, at) && onward && --left > 0) at = step(at, onward);
  },
  worth: () => 0,
});

const Freezing = defineEffect("freeze", {
  on: "cell",
  words: "freezes the ground",
  apply(world, _args, { cell }) {
    const { freezesTo } = groundAt(world, cell);
    if (freezesTo) world.setTerrain(cell, freezesTo);
    quench(world, cell);
  },
  worth: () => 0,
});

const Revealing = defineEffect("reveal", {
  fields: { reveal: v.optional(integer(1, 4096)) },
  on: "once",
  words: "reveals the map[ within {reveal} cells]",
  apply(world, { reveal: radius = Infinity }, { cell: { x, y } }) {
    const near = findCells(world, { where: (_, at) => (at.x - x) ** 2 + (at.y - y) ** 2 <= radius * (radius + 1) });
    for (const cell of near) reveal(world, cell);
    // Without a rule of sight, all is in view already.
    if (!world.slice(Vision)) return;
    const shows = (cell: Point): boolean => [cell, ...neighbours(cell)].some((at) => cellAt(world.transparent, at));
    for (const cell of near.filter(shows)) remember(world, cell);
  },
  worth: () => 0,
});

export const GROUND_EFFECTS: readonly Part[] = [Digging, Freezing, Revealing];
