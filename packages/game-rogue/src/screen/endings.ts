import type { WorldView } from "@delvekit/core";
import { carried, goldOf, letterOf } from "@delvekit/items";
import type { ScorePolicy, Ui } from "@delvekit/play";
import { causeOf } from "@delvekit/play";
import { saleWorth } from "../rules/ending";
import { hasAmulet } from "../rules/gear";
import { WizardAllowed } from "../rules/wizard-mode";
import { article, describe } from "./describe";
import { playerName } from "./settings";

/** R114. */
function killerOf(world: WorldView): string | null {
  const cause = causeOf(world) ?? null;
  return cause === null || cause === "starvation" || cause === "hypothermia" ? cause : article(cause);
}

/** R118, R122. */
export const scores: ScorePolicy = {
  keep: 10,
  unscored: ({ world }) => (world.option(WizardAllowed) ? "it has wizard mode" : undefined),
  row({ world, settings }) {
    const { outcome = "quit" } = world.ending ?? {};
    return {
      name: playerName(settings),
      outcome: outcome !== "died" ? outcome : hasAmulet(world) ? "killed with the Amulet" : "killed",
      cause: killerOf(world),
      depth: outcome === "won" ? world.deepest : world.level.depth,
    };
  },
  location: ({ score }) => String(score ?? "") || undefined,
};

/** Wide enough for the longest name. */
const STONE = 34;

function carve(text: string): string {
  const spare = Math.max(0, STONE - [...text].length);
  return `   |${" ".repeat(spare >> 1)}${text}${" ".repeat(spare - (spare >> 1))}|`;
}

/** R116. */
function tombstone(ui: Ui): string[] {
  const words = [
    "HERE LIES",
    "",
    playerName(ui.settings),
    "",
    `${ui.game.score} gold`,
    "killed by",
    killerOf(ui.world) ?? "fate",
  ];
  return [
    "                    /\\",
    "                   <  >",
    "          __________\\/__________",
    "      _.-'                      '-._",
    "    .'                              '.",
    ...["", ...words, "", String(ui.year), ""].map(carve),
    ` ,_|${"_".repeat(STONE)}|_,`,
    '"\'\\|/\'""\'"  \'"\\/"\'"" "\'""\\|/"\'  ""\'"\\/"\'""',
  ];
}

function page(ui: Ui, title: string | undefined, lines: readonly string[]): Promise<void> {
  return ui.show({
    style: "page",
    title,
    text: [...lines, ""],
    keyHint: "Press Enter to go on.",
    preformatted: true,
    keys: ["Enter"],
  });
}

/** R113. */
async function celebrate(ui: Ui): Promise<void> {
  const { world } = ui;
  await page(ui, "You have won!", [
    "        \\   |   /",
    "      '-.  _|_  .-'",
    "    -- -- (   ) -- --",
    "   ___________________",
    "      _|  _|  _|",
    "",
    `${playerName(ui.settings)} climbs out into the daylight with the Amulet of Yendor.`,
    "Few have come back from below, and none with more to sell.",
  ]);
  const line = (worth: number, what: string): string => `${String(worth).padStart(7)}  ${what}`;
  await page(ui, "What it all fetched", [
    ...carried(world, world.player).map((item) =>
      line(saleWorth(world, item), `${letterOf(world, item)}) ${describe(ui, item, true)}`),
    ),
    line(goldOf(world, world.player), "gold pieces"),
    line(ui.game.score, "in all"),
  ]);
}

/** R118. Returns whether to play again. */
async function showScores(ui: Ui): Promise<boolean> {
  const { entries, own } = await ui.scores();
  const rows = entries.map(({ score, name, outcome, depth, cause }, i) => {
    const fate = `${outcome} on level ${depth}${cause ? ` by ${cause}` : ""}`;
    return `${String(i + 1).padStart(2)} ${String(score).padStart(7)}  ${name}: ${fate}`;
  });
  return ui.choose({
    style: "page",
    title: "The ten best rogues",
    text: rows.length > 0 ? rows : ["Nobody has scored yet."],
    preformatted: true,
    highlight: own,
    choices: [
      { value: false, keys: ["Enter", "q", "Escape"], label: "Leave" },
      { value: true, keys: "p", label: "Play again" },
    ],
    otherwise: "ignore",
    cancellable: false,
  });
}

/** R113, R115, R116. */
export async function closing(ui: Ui): Promise<boolean> {
  const { ending, score } = ui.game;
  const say = (text: string): Promise<void> =>
    ui.show({ style: "line", text, keyHint: "Press Enter.", keys: ["Enter"] });
  if (ending?.outcome === "won") await celebrate(ui);
  else if (ending?.outcome === "quit") await say(`You give up, with ${score} gold.`);
  else if (ui.settings.tombstone) await page(ui, undefined, tombstone(ui));
  else await say(`Killed by ${killerOf(ui.world)}, with ${score} gold.`);
  return showScores(ui);
}
