import { Shoot } from "@delvekit/combat";
import { Move } from "@delvekit/core";
import { directionTo } from "@delvekit/grid";
import type { Bot } from "@delvekit/play";
import { collect, defineBot, explore, fight, goTo, when } from "@delvekit/sim/bots";
import { Sight } from "./content";
import { Haul } from "./quest";

const FAVOURITES = ["attack", "vision", "armor", "hp"];

export const runner: Bot = defineBot({
  about: "Shoots what is in line, searches the whole maze, and leaves once nothing is missing",
  tactics: () => [
    fight({
      range: (senses) => senses.stat(Sight),
      inLine: true,
      chase: 0,
      attack: (_foe, direction) => Shoot({ direction }),
    }),
    when(
      (senses) => senses.own(Haul)?.found === senses.own(Haul)?.total,
      goTo({
        targets: ({ chart }) => chart.cellsOf("exit"),
        beside: true,
        arrive: (exit, { position }) => Move({ direction: directionTo(position, exit) ?? "n" }),
      }),
    ),
    collect({ wants: ({ looks }, { hp, maxHp }) => looks.id !== "health" || hp < (maxHp ?? hp), within: 3 }),
    explore(),
    collect(),
  ],
  answers: {
    leaveEarly: () => "no",
    upgrades: (_senses, open) => FAVOURITES.find((upgrade) => open.includes(upgrade)),
  },
});
