import { type Game, Leads, levelKey, type Ruleset, type Start, startGame, type Whereabouts } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import type { GameDefinition } from "@delvekit/play";
import { describeError } from "../bulk/run";
import { beat } from "../pulse";
import { findExitFault } from "./exits";
import type { Finding } from "./finding";

/** Where rows open portals to. sim knows that effect by its arguments alone. */
function portalsOf({ kinds }: Ruleset): Whereabouts[] {
  const mentions = [...kinds.values()].flatMap(({ row }) => Object.values(row).flat()) as Record<string, unknown>[];
  return mentions.flatMap((it) =>
    typeof it?.portal === "number" ? { depth: it.portal, place: it.place as string } : [],
  );
}

function waysOn({ world }: Game): Whereabouts[] {
  return world.things().flatMap((thing) => world.get(thing, Leads)?.to ?? []);
}

function tour({ ruleset, exits }: GameDefinition, start: Start, all: readonly Whereabouts[]): string | undefined {
  const game = startGame(ruleset, start);
  const unseen = new Set(all.map(levelKey));
  const queue: Whereabouts[] = [game.world.level, ...portalsOf(ruleset)];
  for (const level of queue) {
    if (!unseen.delete(levelKey(level))) continue;
    beat();
    if (level !== game.world.level) arrange(game, (world) => world.enterLevel(level.depth, { place: level.place }));
    const ways = waysOn(game);
    const fault = exits !== false && ways.length > 0 && findExitFault(game, exits);
    if (fault) return fault;
    queue.push(...ways);
  }
  return unseen.size > 0 ? `no stairs or portal lead to level ${[...unseen].join(", ")}` : undefined;
}

/**
 * Visits every level that a ruleset lists, by the stairs and portals that lead to it. It finds one that nothing leads
 * to, or stairs that cannot be walked to, and otherwise returns how many levels it saw.
 */
export function tourPlaces(definition: GameDefinition, start: Start): Finding | number {
  const { all = [] } = definition.ruleset.definition.levels;
  try {
    const message = all.length > 0 && tour(definition, start, all);
    return message ? { check: "places", message } : all.length;
  } catch (error) {
    return { check: "crash", message: describeError(error) };
  }
}
