import { CanEnter, type Game, gaitOf, type WorldView } from "@delvekit/core";
import { cellAt, createGrid, inBounds, neighbours, type Point, setCell } from "@delvekit/grid";
import type { Exits } from "@delvekit/play";

function isPassable(world: WorldView, cell: Point): boolean {
  const row = world.terrainAt(cell)?.row ?? { solid: true };
  // `opensTo` marks a shut door, which sim knows by that field alone.
  const open = !row.solid || "looksLike" in row || "opensTo" in row;
  // `cost` marks ground that only some can enter, such as deep water.
  if ("cost" in row && !world.allows(CanEnter, { actor: world.player, from: cell, to: cell }, true)) return false;
  const occupant = world.occupant(cell);
  return open && (occupant === undefined || world.kindOf(occupant).category !== "feature");
}

/** False if only straight steps are on offer: a game with a `Move` of its own has no gait that would say so. */
function goesDiagonally(game: Game): boolean {
  const steps = game
    .inputs()
    .flatMap((input) => (input as { actions?: (typeof input)[] }).actions ?? input)
    .flatMap((command) => (command.do === "move" && "direction" in command ? String(command.direction) : []));
  return steps.length === 0 || steps.some((direction) => direction.length === 2);
}

/** Why the player could never leave the present level; undefined if every flight of stairs, or a declared exit, is in reach. */
export function findExitFault(game: Game, { at, passable = isPassable }: Exits = {}): string | undefined {
  const { world } = game;
  const { depth, place, width, height } = world.level;
  const ways = goesDiagonally(game) ? gaitOf(game.ruleset).ways : 4;
  const start = world.positionOf(world.player);
  const reached = createGrid(width, height);
  const queue = [start];
  setCell(reached, start, 1);
  for (const from of queue) {
    for (const to of neighbours(from, ways)) {
      if (cellAt(reached, to)) continue;
      // Only corners are put to the rules: their other rulings, such as on a held player, may pass.
      if (to.x !== from.x && to.y !== from.y && !world.allows(CanEnter, { actor: world.player, from, to }, true))
        continue;
      const open = inBounds(reached, to) && passable(world, to);
      // An exit in solid terrain is left by stepping at it. An open one must be stepped on.
      if (at?.(world, to) && (open || !cellAt(world.walkable, to))) return undefined;
      if (!open) continue;
      setCell(reached, to, 1);
      queue.push(to);
    }
  }
  const origin = `from (${start.x}, ${start.y}) on depth ${depth}${place ? ` of "${place}"` : ""}`;
  if (at) return `no exit can be reached ${origin}`;
  const stairs = world.things().filter((thing) => world.kindOf(thing).category === "stairs");
  // A game of one level need not be left at all.
  if (stairs.length === 0 && world.ruleset.definition.levels.all?.length !== 1)
    return `depth ${depth} has no stairs: if it is left in another way, say how in the game's "exits"`;
  const lost = stairs.map((thing) => world.positionOf(thing)).find((cell) => !cellAt(reached, cell));
  return (
    lost &&
    `the stairs at (${lost.x}, ${lost.y}) cannot be reached ${origin}: if the way leads through something solid, say so in the game's "exits.passable"`
  );
}
