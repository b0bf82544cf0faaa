import { Move } from "@delvekit/core";
import {
  ARROWS,
  type Asker,
  asks,
  bind,
  bindDirections,
  type Controls,
  joinKeys,
  legendCommand,
  lookCommand,
  type Panel,
  travelCommand,
  type Ui,
} from "@delvekit/play";
import { type Appraisal, appraise, EquipOrLeave } from "./artifacts";
import { bonusText } from "./card";
import { FightOrFlee, RetryOrExit } from "./fights";
import { heroOf } from "./hero";
import { titleOf } from "./messages";
import { keepHero } from "./roster";

const EXIT = "Save and exit";

/** Saves the hero. Undefined if that failed, and the player would rather stay. */
async function mayExit(ui: Ui): Promise<{ farewell?: string } | undefined> {
  if (await keepHero(ui)) {
    const farewell = `${heroOf(ui.world).name} is saved in the roster.`;
    ui.notify(farewell);
    return { farewell };
  }
  const answer = await menu(ui, "The hero could not be saved.", { stay: "Stay", exit: "Exit anyway" });
  return answer === "exit" ? {} : undefined;
}

async function exit(ui: Ui): Promise<void> {
  const leaving = await mayExit(ui);
  if (leaving) ui.leave(leaving);
}

/** A numbered prompt (W51). */
function menu(ui: Ui, text: string, labels: Readonly<Record<string, string>>): Promise<string> {
  const choices = Object.entries(labels).map(([value, label]) => ({ value, label }));
  return ui.choose({ style: "line", text, choices, cancellable: false });
}

const directions = joinKeys({ n: "1", s: "2", w: "3", e: "4" }, ARROWS);

/** The move prompt (W18, W49, W51). */
export const controls: Controls = {
  typed: true,
  grammar: "line",
  directions,
  bindings: [
    bindDirections("Move", directions, (direction) => Move({ direction }), { primary: true }),
    bind(EXIT, "0", exit, { primary: true }),
    lookCommand("look"),
    legendCommand("legend"),
    travelCommand("go"),
  ],
  unknown: (line) => `"${line.slice(0, 40)}" is refused: give a whole number from 0 to 4.`,
};

/** The move prompt's numbers, for the console. */
export const moveHint: Panel = {
  side: "bottom",
  hint: true,
  rows: [
    [
      ...["North", "South", "West", "East"].map((text, i) => ({ label: `${i + 1}`, text })),
      { label: "0", text: EXIT },
      { text: "or look, legend, go" },
    ],
  ],
};

/** The other three prompts (W24, W31, W45). */
export const questions: readonly Asker[] = [
  asks(FightOrFlee, (ui, { monster }) =>
    menu(ui, `A ${titleOf(ui.world, monster)} stands before you.`, { fight: "Fight", flee: "Flee" }),
  ),
  asks(EquipOrLeave, (ui, artifact) => {
    const [found, ...worn] = [artifact, ...heroOf(ui.world).artifacts].map((it) => appraise(ui.ruleset, it)) as [
      Appraisal,
      ...Appraisal[],
    ];
    const old = worn.find(({ slot }) => slot === found.slot);
    const loss = old ? ` in place of the ${old.name} (${bonusText(old)})` : "";
    return menu(ui, `Equip the ${found.name} (${bonusText(found)})${loss}?`, { equip: "Equip", leave: "Leave" });
  }),
  asks(RetryOrExit, async (ui) => {
    const answer = await menu(ui, "You keep your level, XP and artifacts.", { retry: "Retry", exit: EXIT });
    return answer === "exit" && (await mayExit(ui)) ? "exit" : "retry";
  }),
];
