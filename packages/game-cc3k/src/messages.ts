import { guardOf, Hit, Missed } from "@delvekit/combat";
import { Bumped, Damaged, Died, type Entity, Healed, LevelEntered, Moved, type WorldView } from "@delvekit/core";
import { directions, directionTo, type Point, step } from "@delvekit/grid";
import { Collected, GoldChanged, Used } from "@delvekit/items";
import { COMPASS, type Telling, tell, untold } from "@delvekit/play";
import { Angered, Froze } from "./enemies";
import { potions } from "./potions";

function potionName(world: WorldView, potion: Entity): string {
  const { id, name } = world.appearanceOf(potion);
  return id === "unknown" ? `an ${name}` : `a potion of ${name} (${id})`;
}

function stepped(world: WorldView, from: Point, to: Point): string {
  const sights = directions(8).flatMap((direction) =>
    world
      .at(step(to, direction))
      .filter((thing) => world.rowOf(thing, potions))
      .map((potion) => ` and see ${potionName(world, potion)} to the ${COMPASS[direction]}`),
  );
  const guarded = world.at(to).some((thing) => guardOf(world, thing) !== undefined);
  return `You move ${COMPASS[directionTo(from, to) ?? "n"]}${sights.join("")}.${guarded ? " The hoard is still guarded." : ""}`;
}

/** The action text (C7). */
export const messages: readonly (Telling | Telling[])[] = [
  tell(LevelEntered, ({ depth, from }) => (from === null ? "You enter the dungeon." : `You reach floor ${depth}.`)),
  tell(Moved, ({ actor, from, to }, { world, isYou }) => isYou(actor) && stepped(world, from, to)),
  tell(Bumped, ({ actor, target }, { isYou, the }) => {
    if (!isYou(actor)) return undefined;
    return target === null ? "You cannot go that way." : `${the(target)} is in the way.`;
  }),
  tell(Hit, ({ attacker, target, damage, hp }, { does, the, isYou }) => {
    const left = isYou(target) ? "" : ` (${hp} HP left)`;
    return `${does(attacker, "deal")} ${damage} damage to ${the(target)}${left}.`;
  }),
  tell(Missed, ({ attacker, target }, { does, the }) => `${does(attacker, "miss")} ${the(target)}.`),
  tell(Damaged, ({ source, amount }) => source === null && `You lose ${amount} HP.`),
  tell(Healed, ({ target, amount }, { does }) => `${does(target, "gain")} ${amount} HP.`),
  tell(Died, ({ target }, { does }) => `${does(target, "die")}.`),
  tell(Used, ({ item, affected }, { world }) => {
    const { id, name } = world.kindOf(item);
    return world.rowOf(item, potions) && `You drink ${name} (${id})${affected ? "" : ", to no effect"}.`;
  }),
  tell(GoldChanged, ({ by }) => `You gain ${by} gold.`),
  tell(Angered, ({ count }) => (count === 1 ? "A merchant turns hostile." : `${count} merchants turn hostile.`)),
  tell(Froze, ({ frozen }) => (frozen ? "The enemies freeze." : "The enemies move again.")),
  untold(Collected),
];

/** Words for commands that came to nothing (C37). `Bumped` has already told of a blocked step. */
export const refusals = {
  blocked: "",
  noTarget: "There is no enemy there.",
  nothingThere: "There is no potion there.",
};
