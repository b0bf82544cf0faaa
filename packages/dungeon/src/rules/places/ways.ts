import {
  defineEffect,
  type Entity,
  engine,
  entitySchema,
  integer,
  kinds,
  Leads,
  levelKey,
  type Rule,
  rule,
  task,
  type Whereabouts,
  type World,
  type WorldView,
  whereabouts,
} from "@delvekit/core";
import { cellAt, distance, type Point } from "@delvekit/grid";
import * as v from "valibot";
import { findCells } from "../placement";
import { stairFields } from "../stairs";
import { Traversing } from "./traversing";

/** The stairs and portals that `levelPlan` and the effect `portal` make. A mod can change their looks. */
const ways = kinds("ways", {
  category: "stairs",
  fields: stairFields,
  rows: {
    down: { name: "stairs down", glyph: ">", color: "white" },
    up: { name: "stairs up", glyph: "<", color: "white", leads: "up" },
    entrance: { name: "side passage", glyph: ">", color: "yellow" },
    portal: { glyph: "Ω", color: "cyan", leads: "both" },
  },
});

/** A portal was opened. */
export const PortalOpened = engine.event<{ portal: Entity; to: Whereabouts }>("portalOpened", ["portal"]);

/** Which end of the pair of portals a thing is. */
const Portal = engine.component("portal", v.picklist(["out", "back"]));

function closePortals(world: World): void {
  for (const portal of world.having(Portal)) world.destroy(portal);
}

/** The nearest bare cell, so that a portal hides no stairs. */
function spotNear(world: WorldView, cell: Point): Point {
  const isBare = (at: Point): boolean => world.at(at).every((thing) => thing === world.player);
  if (cellAt(world.walkable, cell) && isBare(cell)) return cell;
  const within = { x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 };
  return findCells(world, { within }).sort((a, b) => distance(a, cell, 4) - distance(b, cell, 4))[0] ?? cell;
}

function spawnPortal(world: World, end: "out" | "back", cell: Point, leads: { to: Whereabouts; at?: Point }): Entity {
  const portal = world.spawn(ways, "portal", spotNear(world, cell));
  world.set(portal, Portal, end);
  world.set(portal, Leads, leads);
  return portal;
}

/** Opens a portal to another level, and closes any earlier one. Its other end leads back once, and then both close. */
export function openPortal(world: World, cell: Point, to: Whereabouts): Entity {
  closePortals(world);
  const portal = spawnPortal(world, "out", cell, { to: whereabouts(to) });
  world.emit(PortalOpened, { portal, to: whereabouts(to) });
  return portal;
}

function stairsBackTo(world: WorldView, from: Whereabouts): Point | undefined {
  const back = world.having(Leads).find((thing) => {
    const { to } = world.need(thing, Leads);
    return to && levelKey(to) === levelKey(from) && world.isPlaced(thing) && !world.has(thing, Portal);
  });
  return back === undefined ? undefined : world.positionOf(back);
}

const Traverse = task(
  "traverse",
  (world, stairs: Entity) => {
    const leads = world.isPlaced(stairs) ? world.get(stairs, Leads) : undefined;
    if (!leads) return;
    if (!leads.to) return world.end("won");
    const [from, left, end] = [whereabouts(world.level), { ...world.positionOf(stairs) }, world.get(stairs, Portal)];
    const { keep } = world.ruleset.definition.levels;
    if (end === "back") closePortals(world);
    const at = (): Point | undefined => {
      if (end !== "out") return leads.at ?? stairsBackTo(world, from);
      const twin = world.having(Portal).find((portal) => portal !== stairs);
      // A level that is not kept is built anew, and the cell that was left means nothing there.
      const back = keep ? { to: from, at: left } : { to: from };
      return world.positionOf(twin ?? spawnPortal(world, "back", world.positionOf(world.player), back));
    };
    world.enterLevel(leads.to.depth, { place: leads.to.place, at });
  },
  entitySchema,
);

function portalFault(world: WorldView, to: Whereabouts): string | undefined {
  return levelKey(to) === levelKey(world.level) ? "leadsNowhere" : undefined;
}

const Opening = defineEffect("portal", {
  fields: { portal: integer(), place: v.optional(v.string()) },
  on: "once",
  words: "opens a portal",
  apply(world, { portal: depth, place }, { cell }) {
    if (!portalFault(world, { depth, place })) openPortal(world, cell, { depth, place });
  },
  refuses: (world, { portal: depth, place }) => portalFault(world, { depth, place }),
  worth: () => 0,
});

const PLACES = rule("places", [ways, Leads, Portal, PortalOpened, Traverse, Traversing.is(Traverse), Opening]);

/**
 * The rule that stairs with the component `Leads` go where it says, to the stairs there that lead back. It brings the
 * table `ways` and the effect `portal`. `levelPlan` lists it by itself.
 */
export function places(): Rule {
  return PLACES;
}
