import { DelvekitError, didYouMean } from "@delvekit/core";
import { type CommandLine, defineGame, type GameDefinition } from "@delvekit/play";
import { pilgrim } from "./bot";
import { heroCard } from "./card";
import { controls, moveHint, questions } from "./controls";
import { heroOf } from "./hero";
import { onBorder } from "./maps";
import { messages } from "./messages";
import { checkHero, chooseHero, keepHero } from "./roster";
import { ruleset } from "./ruleset";
import { figuresOf } from "./stats";

export { type Hero, heroOf } from "./hero";
export { DropChance, spawnMonster } from "./monsters";
export { rosterTables } from "./roster";
export { Level } from "./stats";

/** The original's launch option (W1). */
const commandLine: CommandLine = {
  usage: "[console|gui]",
  arguments: { console: "Play in the terminal only", gui: "Play in the browser only; with neither, play in both" },
  parse(args) {
    const views = ["console", "gui"] as const;
    const odd = args.find((word) => !views.some((view) => view === word));
    if (odd !== undefined)
      throw new DelvekitError(`unknown option "${odd}": give console or gui${didYouMean(odd, views)}`);
    if (args.length > 1) throw new DelvekitError("give console or gui only once, or neither for both");
    return { ui: views.find((view) => view === args[0]) ?? "both" };
  },
};

/** Swingy: ever larger maps, automatic duels, and a roster of heroes. */
export const swingy: GameDefinition = defineGame({
  title: "Swingy",
  about: "Lead a hero across ever larger fields, winning duels and artifacts on the way.",
  ruleset,
  presentation: {
    theme: { style: "meadow", accent: "green", tiles: true },
    map: { cellWidth: 2, frame: { width: 15, height: 15 } },
    log: { side: "right", rows: 14, history: true },
    panels: ({ game, world }) => [
      heroCard(game.ruleset, heroOf(world), figuresOf(world, world.player), world.positionOf(world.player)),
      ...(game.awaiting === "action" ? [moveHint] : []),
    ],
    controls,
    messages,
    // `Bumped` has already said what is in the way.
    refusals: { blocked: "" },
    questions,
    opening: chooseHero,
    closing: async () => false,
    summary: ({ world }) => `${heroOf(world).name}, level ${heroOf(world).level} ${world.kindOf(world.player).name}`,
    saving: { every: false, resumed: checkHero, keepProfile: async (ui) => void (await keepHero(ui)) },
    scores: false,
  },
  bots: { pilgrim },
  exits: { at: onBorder },
  commandLine,
});

export default swingy;
