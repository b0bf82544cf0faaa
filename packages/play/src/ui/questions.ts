import { type Answers, integer, type Prompt } from "@delvekit/core";
import { causeOf } from "../game/cause";
import { capitalize, humanize } from "../narrator/narrator";
import { noun, phrase } from "../narrator/phrases";
import { lookOf } from "../view/looks";
import type { Ui } from "./ui";
import { DIALOGS } from "./words";

/** Asks one of the rules' questions by its name alone, for a presentation that has no words for it. */
export async function askPlainly(ui: Ui, prompt: Prompt): Promise<Answers[keyof Answers]> {
  const text = phrase(`question.${prompt.question}`, `${capitalize(humanize(prompt.question))}?`)(ui);
  // Digits run out after nine choices.
  const keysFor = (index: number, count: number): string =>
    count > 9 ? String.fromCharCode(97 + index) : String(index + 1);
  switch (prompt.kind) {
    case "choice": {
      const choices = prompt.choices.map((value, i, all) => ({
        value,
        keys: keysFor(i, all.length),
        label: phrase(`choice.${value}`, capitalize(humanize(value)))(ui),
        disabled: prompt.disabled?.includes(value),
      }));
      return ui.choose({ style: "box", text, choices });
    }
    case "item": {
      const choices = prompt.items.map((value, i, all) => {
        const look = lookOf(ui.world.appearanceOf(value));
        return { value, keys: keysFor(i, all.length), label: noun(ui, value, "name"), look };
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

/** The screen after a game that has none of its own. */
export function closePlainly(ui: Ui): Promise<boolean> {
  const { ending, score } = ui.game;
  const outcome = ending?.outcome ?? "quit";
  const slayer = causeOf(ui.game);
  return ui.choose({
    style: "box",
    title:
      outcome === "won" || outcome === "died" || outcome === "quit"
        ? DIALOGS[outcome](ui)
        : capitalize(humanize(outcome)),
    text: [...(slayer ? [DIALOGS.cause(ui, { cause: slayer })] : []), DIALOGS.score(ui, { score })],
    choices: [
      { value: true, keys: "r", label: DIALOGS.again(ui) },
      { value: false, keys: "q", label: DIALOGS.leave(ui) },
    ],
    otherwise: "ignore",
    cancellable: false,
  });
}

/** The screen while real time is stopped, for a game that has none of its own. */
export function pausePlainly(ui: Ui): Promise<void> {
  return ui.show({ style: "box", title: DIALOGS.paused(ui), keyHint: DIALOGS.goOn(ui) });
}
