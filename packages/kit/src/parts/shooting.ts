import { Fired, Shoot } from "@delvekit/combat";
import { Facing, gaitOf, type WorldView } from "@delvekit/core";
import { type Direction, directions, directionTo, distance, samePoint, step } from "@delvekit/grid";
import { bind, foesInView, phrases, untold } from "@delvekit/play";
import { fight } from "@delvekit/sim/bots";
import { commandsIn } from "../offers";
import type { KitPart } from "../part";

const words = phrases("shooting", { shoot: "Shoot" });

/** The bot shoots no farther than this, not knowing the range. */
const BOT_RANGE = 6;

/** The way to the nearest foe that stands in a straight line. */
function lineUp(world: WorldView): Direction | undefined {
  const from = world.positionOf(world.player);
  return foesInView(world).flatMap((foe) => {
    const at = world.positionOf(foe);
    const way = directionTo(from, at);
    const isOpen = way && directions(gaitOf(world.ruleset).ways).includes(way);
    return isOpen && samePoint(step(from, way, distance(from, at)), at) ? way : [];
  })[0];
}

/** Things that take time to fly. In real time there is no asking, and the key shoots at whoever is in line. */
export const projectilesPart: KitPart = {
  modules: ["projectiles"],
  words,
  refusals: { noAmmunition: "You have nothing to shoot.", reloading: "" },
  messages: [untold(Fired)],
  bindings({ ruleset }) {
    if (!ruleset.actions.has(Shoot.name)) return [];
    const asks = ruleset.definition.clock.tickMs === undefined;
    return [
      bind(
        words.shoot,
        asks ? "f" : ["f", " "],
        async ({ world, direction: ask }) => {
          const direction = asks ? await ask() : (lineUp(world) ?? world.get(world.player, Facing));
          return direction && Shoot({ direction });
        },
        { primary: true },
      ),
    ];
  },
  habits: () => ({
    fight: fight({
      range: () => BOT_RANGE,
      inLine: true,
      chase: 0,
      attack(_, direction, { inputs }) {
        return commandsIn(inputs()).some((command) => command.do === Shoot.name) ? Shoot({ direction }) : undefined;
      },
    }),
  }),
};
