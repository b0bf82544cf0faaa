import { LifeLost } from "@delvekit/combat";
import { Bumped, component, during, integer, on, phase, question, rule, trait, type WorldView } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { Collected } from "@delvekit/items";
import * as v from "valibot";

/** The player's lost items: how many he has, and how many there were. */
export const Haul = component("haul", v.strictObject({ found: integer(0), total: integer(0) }));

/** The player stepped toward the exit in this tick with items missing. */
const Leaving = component("leaving", v.literal(true));

/** The end of a tick, when its questions are asked. */
export const TickOver = phase("tickOver");

export const lost = trait("lost", [
  on(Collected, "item", (world, { actor }) => {
    world.need(actor, Haul).found++;
  }),
]);

export function missingItems(world: WorldView): number {
  const { found, total } = world.need(world.player, Haul);
  return total - found;
}

export function isExit(world: WorldView, cell: Point): boolean {
  return world.terrainAt(cell)?.id === "exit";
}

export const LeaveEarly = question("leaveEarly", {
  kind: "choice",
  limits: () => ({ choices: ["yes", "no"] }),
  answered: (world, answer) => {
    if (answer === "yes") world.end("disgraced");
  },
});

export const quest = rule("quest", [
  [Haul, Leaving, lost, LeaveEarly],
  on(Bumped, (world, { actor, at }) => {
    if (actor !== world.player || !isExit(world, at)) return;
    if (missingItems(world) <= 0) world.end("won");
    else world.set(actor, Leaving, true);
  }),
  on(LifeLost, (world, { actor }) => world.remove(actor, Leaving)),
  during(TickOver, (world, player) => {
    if (world.has(player, Leaving)) world.ask(LeaveEarly);
    world.remove(player, Leaving);
  }),
]);
