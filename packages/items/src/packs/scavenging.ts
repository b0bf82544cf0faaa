import {
  action,
  type Behaviour,
  creaturesNoticed,
  defineBehaviour,
  done,
  type Entity,
  entitySchema,
  integer,
  isHostile,
  Move,
  needing,
  notices,
  perform,
  type Rule,
  refuse,
  rule,
  stepToward,
  type WorldView,
} from "@delvekit/core";
import { distance } from "@delvekit/grid";
import * as v from "valibot";
import { objectionToWearing } from "../gear/equipment";
import { equip, freeSlotFor, slotOf } from "../gear/slots";
import { Count } from "./holding";
import { mayPickUp, pickUp, underfoot } from "./inventory";
import { hasRoom } from "./stowing";

/** Picks one thing up, and puts it on if there is a free slot for it. */
const Grab = action("grab", { item: entitySchema });

function wantedNear(world: WorldView, actor: Entity, range: number): Entity[] {
  const here = world.positionOf(actor);
  const found: Entity[] = [];
  for (let y = here.y - range; y <= here.y + range; y++) {
    for (let x = here.x - range; x <= here.x + range; x++) {
      const things = world.at({ x, y });
      if (things.length === 0 || (world.occupant({ x, y }) ?? actor) !== actor) continue;
      for (const item of things)
        if (mayPickUp(world, actor, item) && notices(world, actor, item) && hasRoom(world, actor, item))
          found.push(item);
    }
  }
  const gap = (item: Entity): number => distance(here, world.positionOf(item));
  return found.sort((a, b) => gap(a) - gap(b) || a - b);
}

/** More would make a hoard behind a chasm cost a search for each of its things. */
const MOST_TRIED = 3;

/** Fetches the items that it sees within a range, while it sees no foe. In a row it is `"pickUp"` or `{ pickUp: 8 }`. */
export function pickUpItems(range = 5): Behaviour {
  return needing({ scavenging: Grab }, (world: WorldView, actor: Entity) => {
    const wanted = wantedNear(world, actor, range);
    if (wanted.length === 0 || creaturesNoticed(world, actor).some((it) => isHostile(world, actor, it)))
      return undefined;
    for (const item of wanted.slice(0, MOST_TRIED)) {
      if (underfoot(world, actor).includes(item)) return Grab({ item });
      const direction = stepToward(world, actor, world.positionOf(item), { limit: 2 * range, detour: Infinity });
      if (direction) return Move({ direction });
    }
    return undefined;
  });
}

/** The rule that monsters can fetch things and arm themselves, by the behaviour `pickUp`. `spillOnDeath` gives them back. */
export function scavenging(): Rule {
  return rule(
    "scavenging",
    [
      defineBehaviour("pickUp", { pickUp: v.optional(integer(1, 16)) }, (args) => pickUpItems(args.pickUp)),
      perform(
        Grab,
        (world, actor, { item: lying }) => {
          if (!underfoot(world, actor).includes(lying)) return refuse("nothingHere");
          const item = pickUp(world, actor, lying);
          if (item === undefined || !world.exists(item)) return done();
          const slot = slotOf(world, actor, item) === undefined ? freeSlotFor(world, actor, item) : undefined;
          if (slot !== undefined && !objectionToWearing(world, { actor, item, slot })) equip(world, actor, slot, item);
          return done();
        },
        { monstersOnly: true },
      ),
    ],
    { needs: { inventory: Count, movement: Move } },
  );
}
