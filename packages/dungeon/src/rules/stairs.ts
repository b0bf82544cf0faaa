import {
  action,
  done,
  type Entity,
  engine,
  Leads,
  type Outcome,
  on,
  perform,
  type Rule,
  refuse,
  rule,
  SteppedOn,
  task,
  type World,
  type WorldView,
} from "@delvekit/core";
import * as v from "valibot";
import { Traversing } from "./places/traversing";

/** The field for tables of stairs: where a kind leads. Down, when left out. */
export const stairFields = { leads: v.optional(v.picklist(["down", "up", "both"])) };

/** Takes the stairs underfoot, downward. */
export const Descend = action("descend");

/** Takes the stairs underfoot, upward. */
export const Ascend = action("ascend");

/** Whether stairs may be taken. A refusal is `"stairsBarred"`. */
export const CanTakeStairs = engine.check<{ actor: Entity; stairs: Entity; way: "down" | "up" }>("canTakeStairs", [
  "actor",
  "stairs",
]);

/** The stairs under an entity that lead one way, if any. */
export function stairsUnder(world: WorldView, actor: Entity, way: "down" | "up"): Entity | undefined {
  return world.at(world.positionOf(actor)).find((thing) => {
    const { leads = "down" } = world.fieldsOf(thing, stairFields);
    return world.kindOf(thing).category === "stairs" && (leads === way || leads === "both");
  });
}

/** How stairs work. */
export interface StairsOptions {
  /** Whether stepping on stairs takes them. Otherwise it takes `Descend` or `Ascend`. */
  readonly onStep?: boolean;
  /** Going down from this depth wins the game.  */
  readonly bottom?: number;
  /** Going up from this depth wins the game. 1 unless given; null for none, as in a game with a town at depth 0. */
  readonly top?: number | null;
  /** Whether the commands take no time. Otherwise they end the turn, so that nothing acts on either level. */
  readonly free?: boolean;
}

/** The rule of stairs: things of the category `stairs` lead to the next depth, out of the dungeon, or where `places` says. */
export function stairs({ onStep = false, bottom, top = 1, free = false }: StairsOptions = {}): Rule {
  // As a task, so that whatever else the step set off is over before the level goes.
  const Climb = task(
    "climb",
    (world, way: "down" | "up") => {
      const { depth, place } = world.level;
      if (depth === (way === "down" ? bottom : top)) world.end("won");
      else world.enterLevel(way === "down" ? depth + 1 : depth - 1, { place });
      if (!free) world.endTurn();
    },
    v.picklist(["down", "up"]),
  );
  const take = (world: World, actor: Entity, way: "down" | "up"): Outcome => {
    const stairs = actor === world.player ? stairsUnder(world, actor, way) : undefined;
    if (stairs === undefined) return refuse("noStairs");
    if (!world.allows(CanTakeStairs, { actor, stairs, way }, true)) return refuse("stairsBarred");
    const leads = world.get(stairs, Leads);
    const passesBottom =
      world.level.depth === bottom &&
      leads?.to?.depth === bottom + 1 &&
      leads.to.place === undefined &&
      world.level.place === undefined;
    const traverse = leads && !passesBottom && Traversing.of(world.ruleset);
    if (traverse) {
      world.schedule(traverse, stairs);
      if (!free) world.endTurn();
    } else world.schedule(Climb, way);
    return done(free ? 0 : 1);
  };
  const commands = (["down", "up"] as const).map((way) =>
    perform(way === "down" ? Descend : Ascend, (world, actor) => take(world, actor, way), {
      offer: (world, player) => (stairsUnder(world, player, way) === undefined ? [] : [{}]),
    }),
  );
  const byStep = on(SteppedOn, (world, { actor, thing }) => {
    // An earlier reaction may have used the thing up.
    if (actor !== world.player || !world.exists(thing) || world.kindOf(thing).category !== "stairs") return;
    take(world, actor, stairsUnder(world, actor, "down") === thing ? "down" : "up");
  });
  return rule("stairs", [Climb, onStep ? byStep : commands]);
}
