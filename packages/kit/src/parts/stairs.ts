import { Ascend, Descend, stairsUnder } from "@delvekit/dungeon";
import { bind, type Handler, phrases, travelToStairs } from "@delvekit/play";
import { ascend, descend, type Senses, type Tactic, when } from "@delvekit/sim/bots";
import type { KitPart } from "../part";

const words = phrases("stairs", { down: "Go down", up: "Go up" });

const COMMANDS = { down: Descend, up: Ascend };

/** Turns after which the bot leaves a level whose stairs it knows, explored or not. */
export const LONGEST_STAY = 800;

/** Takes the stairs underfoot, or else walks to known ones and takes those. */
function take(way: "down" | "up"): Handler {
  return async (ui) => {
    const { world, ruleset } = ui;
    const isThere = ruleset.definition.clock.tickMs || stairsUnder(world, world.player, way) !== undefined;
    const arrived = isThere || (await travelToStairs(ui, way));
    return arrived && ruleset.actions.has(COMMANDS[way].name) ? COMMANDS[way]() : undefined;
  };
}

/** For how many turns the bot has been on this level. Ask at every step. */
export function stayOf(): (senses: Senses) => number {
  let [chart, since]: [Senses["chart"] | undefined, number] = [undefined, 0];
  return (senses) => {
    if (senses.chart !== chart) [chart, since] = [senses.chart, senses.turn];
    return senses.turn - since;
  };
}

/** Goes down as long as there are stairs down, and then all the way up, as a quest for something at the bottom asks. */
function climbs(hasSecrets: boolean): { fight: Tactic; leave: Tactic } {
  const [down, up] = [descend(), ascend()];
  const stayed = stayOf();
  let homeward = false;
  return {
    fight: when(
      (senses) => stayed(senses) > LONGEST_STAY,
      (senses, legs) => (homeward ? up : down)(senses, legs),
    ),
    leave(senses, legs) {
      const onward = homeward ? undefined : down(senses, legs);
      if (onward || (hasSecrets && !homeward && stayed(senses) < LONGEST_STAY)) return onward;
      const isBottom = !senses.chart
        .things()
        .some(({ looks }) => looks.category === "stairs" && !("leads" in looks.row && looks.row.leads === "up"));
      homeward ||= isBottom && senses.depth > 1;
      return homeward ? up(senses, legs) : undefined;
    },
  };
}

/** Stairs, and travel to them. */
export const stairsPart: KitPart = {
  modules: ["stairs"],
  words,
  refusals: { noStairs: "No stairs lead that way from here.", stairsBarred: "The way is barred." },
  bindings: ({ ruleset }) =>
    ruleset.definition.clock.tickMs && !ruleset.actions.has(Descend.name)
      ? []
      : [bind(words.down, ">", take("down"), { primary: true }), bind(words.up, "<", take("up"))],
  underfoot({ world }) {
    const way = (["down", "up"] as const).find((way) => stairsUnder(world, world.player, way) !== undefined);
    return way && take(way);
  },
  habits: ({ world }) => (world.ruleset.modules.has("levelPlan") ? {} : climbs(world.ruleset.modules.has("secrets"))),
};
