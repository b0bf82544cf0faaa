import { Awareness, Dormant, Stealth } from "@delvekit/combat";
import { type Entity, gapBetween, isAlly, isHostile, notices, Sight, type WorldView } from "@delvekit/core";
import { inView } from "@delvekit/core/testing";
import type { Point } from "@delvekit/grid";
import { CHART_SIDE, type Mind, type Text } from "../protocol";
import type { History } from "./history";
import { linkTo, nameOf } from "./text";

/** How many steps back a monster's last choice is sought. In real time it may act only every few ticks. */
const LOOK_BACK = 24;

function stateOf(world: WorldView, monster: Entity): Text {
  const dormant = world.get(monster, Dormant);
  const mind = world.get(monster, Awareness);
  if (dormant) return [dormant === "asleep" ? "Asleep." : "Held."];
  if (!mind) return [];
  const { foe, lead, patience, hunting } = mind;
  if (foe !== null) return ["Hunting ", linkTo(world, foe), "."];
  if (!lead) return ["Unaware of any foe."];
  const errand = hunting ? "Lost its foe at" : "Heard something at";
  return [`${errand} (${lead.x}, ${lead.y}), and will care for ${patience} more ${patience === 1 ? "turn" : "turns"}.`];
}

function fieldOf(world: WorldView, from: Point, range: number): Point[] {
  const reach = Math.min(range, CHART_SIDE / 4);
  const cells: Point[] = [];
  for (let y = from.y - reach; y <= from.y + reach; y++)
    for (let x = from.x - reach; x <= from.x + reach; x++)
      if (world.terrainAt({ x, y }) && inView(world, from, { x, y }, range)) cells.push({ x, y });
  return cells;
}

/** Those in its field of view, nearest first, with the reason for any that it misses. */
function sightings(world: WorldView, monster: Entity, range: number): Mind["sees"] {
  const hunting = world.get(monster, Awareness)?.hunting;
  const gap = (other: Entity): number => gapBetween(world, monster, other);
  const others = world.occupantsNear(monster, range).filter((other) => other !== monster);
  return others
    .sort((a, b) => gap(a) - gap(b))
    .flatMap((other) => {
      const seen = notices(world, monster, other, range);
      if (!seen && !inView(world, world.positionOf(monster), world.positionOf(other), range)) return [];
      const foe = isHostile(world, monster, other);
      const sneaks =
        foe && !hunting && !notices(world, monster, other, Math.max(0, range - world.stat(other, Stealth)));
      const missed = !seen ? ", but hidden from it" : sneaks ? ", but too stealthy to notice" : "";
      const relation = foe ? "foe" : isAlly(world, monster, other) ? "ally" : "neutral";
      return { thing: nameOf(world, other), says: `${relation}, ${gap(other)} away${missed}` };
    });
}

function lastChoice(history: History, at: number, monster: Entity): Mind["decided"] {
  for (let step = at; step > Math.max(0, at - LOOK_BACK); step--) {
    const { turn = 0, lines: all = [] } = history.traceOf(step, "events") ?? {};
    const lines = all.filter(({ kind, about }) => kind === "decision" && about[0] === monster);
    if (lines.length > 0) return { turn, lines };
  }
  return undefined;
}

/** What a thing that takes turns perceives now, and how it last chose. */
export function mindOf(world: WorldView, monster: Entity, history: History, at: number): Mind | undefined {
  if (!world.actors().includes(monster)) return undefined;
  const senses = world.ruleset.modules.has("senses");
  const range = world.stat(monster, Sight);
  const awake = senses && !world.has(monster, Dormant);
  return {
    state: stateOf(world, monster),
    sees: awake ? sightings(world, monster, range) : senses ? [] : undefined,
    field: awake ? fieldOf(world, world.positionOf(monster), range) : [],
    lead: world.get(monster, Awareness)?.lead ?? undefined,
    decided: lastChoice(history, at, monster),
  };
}
