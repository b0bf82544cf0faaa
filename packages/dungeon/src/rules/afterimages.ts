import {
  engine,
  entitySchema,
  integer,
  LevelEntered,
  Moved,
  on,
  Ready,
  type Rule,
  ref,
  rule,
  Vision,
  type World,
  type WorldView,
} from "@delvekit/core";
import { indexOf, neighbours, type Point, pointAt } from "@delvekit/grid";
import * as v from "valibot";
import { Looking } from "./looking";
import { memoryOf } from "./sight";
import { roomAt } from "./zones";

/** The creatures that stay on the map, each with its cell and the remembered thing that it covers. */
const Afterimages = engine.slice(
  "afterimages",
  v.array(v.strictObject({ creature: entitySchema, index: integer(0), under: v.nullable(ref("kinds")) })),
  () => [],
  { perLevel: true },
);

/** Keeps a creature that was seen in a dark room on the map, until it or the player leaves. It follows the sight rule. */
export function afterimages(isLit: (world: WorldView, cell: Point) => boolean): Rule {
  const update = (world: World): void => {
    const { level, player } = world;
    const [vision, here, before] = [world.slice(Vision), world.positionOf(player), world.slice(Afterimages)];
    if (!vision) return;
    const room = roomAt(world, here);
    const images = before.filter(({ creature, index, under }) => {
      if (vision.visible[index]) return false;
      const cell = pointAt(level, index);
      if (world.occupant(cell) === creature && roomAt(world, cell) === room) return true;
      vision.things[index] = memoryOf(vision, under === null ? undefined : world.ruleset.kinds.get(under));
      return false;
    });
    for (const cell of room === undefined || isLit(world, here) ? [] : neighbours(here)) {
      const creature = world.occupant(cell);
      if (creature === undefined || !world.sees(cell) || !world.perceives(creature)) continue;
      const [index, looks] = [indexOf(level, cell), world.appearanceOf(creature)];
      if (looks.category !== "monster") continue;
      images.push({ creature, index, under: vision.palette[(vision.things[index] as number) - 1] ?? null });
      vision.things[index] = memoryOf(vision, looks);
    }
    if (before.length + images.length > 0) world.setSlice(Afterimages, images);
  };
  return rule("afterimages", [
    Afterimages,
    on(Looking, update),
    on(Ready, update),
    on(LevelEntered, update),
    on(Moved, (world, { actor }) => {
      if (actor === world.player) update(world);
    }),
  ]);
}
