import { asks, causeOf, type Ui } from "@delvekit/play";
import { upgrades } from "./content";
import { Height, Width } from "./level";
import { Haul, LeaveEarly, missingItems } from "./quest";
import { headroom, upgradeShop } from "./upgrades";

const STORY = [
  "Johnny, the famous Maze Runner, wakes on a dark night",
  "in the GG Maze. Find all his lost items, then the exit.",
];

const ENDINGS: Readonly<Record<string, readonly [title: string, text: string]>> = {
  won: ["VICTORY", "Johnny walks out with everything that he lost."],
  disgraced: ["DISGRACE", "Johnny is out, and a disgrace to the Maze Runners' community."],
  died: ["DEATH", "Johnny has lost his last life. The maze keeps him."],
};

const BOX = { style: "box", cancellable: false, otherwise: "ignore" } as const;

export async function askSize(ui: Ui): Promise<Record<string, unknown> | undefined> {
  const { width, height } = ui.options;
  if (ui.gamesBegun === 0 && width !== undefined && height !== undefined) return undefined;
  const initial = (name: string): number => Number(ui.options[name] ?? ui.ruleset.options.get(name)?.default);
  const { values } = await ui.form({
    style: "box",
    title: "MAZE SIZE (20-100)",
    text: STORY,
    cancellable: false,
    enterSubmits: true,
    submit: "Start",
    fields: {
      width: { label: "Width", kind: "number", initial: initial("width"), schema: Width.schema },
      height: { label: "Height", kind: "number", initial: initial("height"), schema: Height.schema },
    },
  });
  return values;
}

/** Asks whether to go on or to quit. */
function goesOn(ui: Ui, title: string, text: string[], keys: string, label: string): Promise<boolean> {
  const choices = [
    { keys, label, value: true },
    { keys: "q", label: "Quit", value: false },
  ];
  return ui.choose({ ...BOX, title, text, choices });
}

export async function showPause(ui: Ui): Promise<void> {
  if (!(await goesOn(ui, "PAUSED", [], "p", "Resume"))) ui.leave();
}

export function showEnding(ui: Ui): Promise<boolean> {
  const [title, text] = ENDINGS[ui.game.ending?.outcome ?? ""] ?? ["THE END", ""];
  const { found, total } = ui.world.need(ui.world.player, Haul);
  const cause = causeOf(ui.game);
  return goesOn(
    ui,
    title,
    [text, ...(cause ? [`Killed by: ${cause}.`] : []), `Items found: ${found} of ${total}.`],
    "r",
    "New maze",
  );
}

export function priceOfUpgrades(world: Ui["world"]): number {
  return Math.min(...world.rows(upgrades).map(({ row }) => row.price));
}

export const questions = [
  asks(upgradeShop.question, (ui, _about, prompt) =>
    ui.choose({
      ...BOX,
      title: `SPEND ${priceOfUpgrades(ui.world)} GOLD`,
      columns: 2,
      choices: ui.world.rows(upgrades).map(({ id, row }) => ({
        value: id,
        label: headroom(ui.world, row) > 0 ? `${row.name} +${row.by}` : `${row.name} (max)`,
        disabled: prompt.kind === "choice" && prompt.disabled?.includes(id),
      })),
    }),
  ),
  asks(LeaveEarly, (ui) => {
    const missing = missingItems(ui.world);
    return ui.choose({
      ...BOX,
      title: "EXIT",
      text: [`${missing} ${missing === 1 ? "item is" : "items are"} still missing.`, "Leave anyway?"],
      choices: [
        { keys: "y", label: "Yes", value: "yes" },
        { keys: "n", label: "No", value: "no" },
      ],
    });
  }),
];
