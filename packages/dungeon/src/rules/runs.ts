import {
  action,
  activity,
  type Command,
  directionSchema,
  engine,
  gaitOf,
  HARMFUL,
  instead,
  isAlly,
  Move,
  Moved,
  on,
  perform,
  Ready,
  Reluctance,
  type Rule,
  rule,
  topThing,
  type WorldView,
} from "@delvekit/core";
import { cellAt, type Direction, directions, offset, type Point, step } from "@delvekit/grid";
import * as v from "valibot";
import { wayAt } from "./zones";

/** Keeps stepping one way. A `careful` run also stops beside anything of note; one with `bends` follows a passage. */
export const Run = action("run", {
  direction: directionSchema,
  careful: v.optional(v.boolean()),
  bends: v.optional(v.boolean()),
});

const Course = engine.slice(
  "course",
  v.strictObject({ direction: directionSchema, careful: v.boolean(), bends: v.boolean() }),
  () => ({
    direction: "n" as const,
    careful: false,
    bends: false,
  }),
);

/** How far two directions agree: above 0 for alike, 0 for square to each other. */
function agreement(a: Direction, b: Direction): number {
  return offset(a).x * offset(b).x + offset(a).y * offset(b).y;
}

/** The one way on from a passage that is blocked ahead, if there is exactly one in sight. */
function bend(world: WorldView, here: Point, ahead: Direction): Direction | undefined {
  if (wayAt(world, here) !== "passage" || cellAt(world.walkable, step(here, ahead))) return undefined;
  const turns = directions(4).filter(
    (turn) => agreement(turn, ahead) === 0 && world.sees(step(here, turn)) && wayAt(world, step(here, turn)),
  );
  return turns.length === 1 ? turns[0] : undefined;
}

function nextStep(world: WorldView): Command {
  const course = world.slice(Course);
  if (course.bends)
    course.direction = bend(world, world.positionOf(world.player), course.direction) ?? course.direction;
  return Move({ direction: course.direction });
}

const Running = activity<null>("running", nextStep);

/** Whether there is a thing, a door or a fork beside or ahead of the player. */
function besideSomething(world: WorldView, ahead: Direction): boolean {
  const here = world.positionOf(world.player);
  let passages = 0;
  for (const direction of directions(8)) {
    const cell = step(here, direction);
    if (agreement(direction, ahead) < 0 || !world.sees(cell)) continue;
    const thing = topThing(world, cell);
    if (thing !== undefined && !isAlly(world, world.player, thing)) return true;
    const way = directions(4).includes(direction) ? wayAt(world, cell) : undefined;
    if (way === "door" || (way === "passage" && ++passages > 1)) return true;
  }
  return false;
}

/**
 * The rule of running. A run ends when it is blocked or interrupted, before fire or the like, and on a door or
 * anything but a trap. It comes after the rule of sight, so that a careful run goes by what is seen now.
 */
export function running(): Rule {
  return rule(
    "running",
    [
      Course,
      Running,
      perform(
        Run,
        (world, _actor, { direction, careful = false, bends = false }) => {
          world.setSlice(Course, { direction, careful, bends });
          world.begin(Running, null);
          return instead(nextStep(world));
        },
        { offer: (world) => directions(gaitOf(world.ruleset).ways).map((direction) => ({ direction, careful: true })) },
      ),
      on(Moved, (world, { actor, to }) => {
        if (actor !== world.player || world.activity !== Running.name) return;
        const lies = world.at(to).some((thing) => thing !== actor && world.kindOf(thing).category !== "trap");
        if (lies || wayAt(world, to) === "door") world.stop();
      }),
      on(Ready, (world) => {
        if (world.activity !== Running.name) return;
        const { careful, direction } = world.slice(Course);
        const from = world.positionOf(world.player);
        const ahead = { actor: world.player, from, to: step(from, direction) };
        const isHarmful = world.sees(ahead.to) && world.read(Reluctance, ahead, 0) >= HARMFUL;
        if (isHarmful || (careful && besideSomething(world, direction))) world.stop();
      }),
    ],
    { needs: { movement: Move }, after: ["sight"] },
  );
}
