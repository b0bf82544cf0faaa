import { type Answers, integer, type Prompt } from "@delvekit/core";
import { capitalize, humanize } from "../narrator/narrator";
import { lookOf } from "../view/looks";
import type { Ui } from "./ui";

/** Asks one of the rules' questions by its name alone, for a presentation that has no words for it. */
export async function askPlainly(ui: Ui, prompt: Prompt): Promise<Answers[keyof Answers]> {
  const text = `${capitalize(humanize(prompt.question))}?`;
  // Digits run out after nine choices.
  const keysFor = (index: number, count: number): string =>
    count > 9 ? String.fromCharCode(97 + index) : String(index + 1);
  switch (prompt.kind) {
    case "choice": {
      const choices = prompt.choices.map((value, i, all) => ({
        value,
        keys: keysFor(i, all.length),
        label: capitalize(humanize(value)),
        disabled: prompt.disabled?.includes(value),
      }));
      return ui.choose({ style: "box", text, choices });
    }
    case "item": {
      const choices = prompt.items.map((value, i, all) => {
        const look = lookOf(ui.world.appearanceOf(value));
        return { value, keys: keysFor(i, all.length), label: look.name, look };
      });
      return ui.choose({ style: "box", text, choices });
    }
    case "direction":
      return ui.direction({ text });
    case "cell":
      return ui.aim({ text, origin: prompt.origin, range: prompt.range, ways: prompt.ways });
    case "text":
      return ui.text(text, { maxLength: prompt.maxLength });
    case "number": {
      const number = { label: text, kind: "number", schema: integer(prompt.min, prompt.max) } as const;
      return (await ui.form({ style: "line", fields: { number } })).values.number;
    }
  }
}

const OUTCOMES: Readonly<Record<string, string>> = { won: "You won!", died: "You died.", quit: "You gave up." };

/** The screen after a game that has none of its own. */
export function closePlainly(ui: Ui): Promise<boolean> {
  const { ending, score, ruleset } = ui.game;
  const outcome = ending?.outcome ?? "quit";
  const slayer = ruleset.kinds.get(ending?.cause ?? "")?.name ?? ending?.cause;
  return ui.choose({
    style: "box",
    title: Object.hasOwn(OUTCOMES, outcome) ? OUTCOMES[outcome] : capitalize(humanize(outcome)),
    text: [...(slayer ? [`Cause: ${slayer}`] : []), `Score: ${score}`],
    choices: [
      { value: true, keys: "r", label: "Play again" },
      { value: false, keys: "q", label: "Quit" },
    ],
    otherwise: "ignore",
    cancellable: false,
  });
}

/** The screen while real time is stopped, for a game that has none of its own. */
export function pausePlainly(ui: Ui): Promise<void> {
  return ui.show({ style: "box", title: "Paused", text: "Press any key to go on." });
}
