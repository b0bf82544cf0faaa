import { type Direction, directions, distance, inBounds, type Point } from "@delvekit/grid";
import * as v from "valibot";
import type { Command } from "../declare/actions";
import type { Choices } from "../declare/defaults";
import type { Asking, Prompt } from "../declare/questions";
import { checkData, pointSchema } from "../declare/schemas";
import { didYouMean, formatProblem, type Problem } from "../errors";
import type { WorldView } from "../world";
import type { Compiled } from "./compile";

/** Everything that can be given to `game.step`: a command, or one of the loop's own four. All are plain data. */
export type Input =
  | Command
  | { readonly do: "answer"; readonly prompt: number; readonly value: unknown }
  | { readonly do: "cancel"; readonly prompt: number }
  | { readonly do: "continue" }
  | { readonly do: "tick"; readonly actions?: readonly Command[] };

/** More actions than this in one tick cannot have come from a player. */
export const MAX_TICK_ACTIONS = 64;

/** Nearly every input has no argument, or a direction, and needs no parser. Undefined if the command is not just so. */
function pickedCommand(choices: Choices, given: Command & Readonly<Record<string, unknown>>): Command | undefined {
  if (Object.keys(given).length !== choices.length + 1) return undefined;
  const copy: Command & Record<string, unknown> = { do: given.do };
  for (const { name, options } of choices) {
    const value = given[name];
    if (!options.includes(value)) return undefined;
    copy[name] = value;
  }
  return copy;
}

/** A checked copy of the player's command, or what is wrong with it. */
export function checkCommand(ruleset: Compiled, command: unknown): Command | string {
  const name = (command as Partial<Command> | null)?.do;
  if (typeof name !== "string") return 'an input is an object with a "do" field';
  const performer = ruleset.performers.get(name);
  if (!performer) {
    const hint = didYouMean(name, ruleset.performers.keys()) || ": the rule that performs it is missing from `rules`";
    return `no action "${name.slice(0, 60)}"${hint}`;
  }
  if (performer.monstersOnly) return `the player cannot "${name}"`;
  const picked = performer.choices && pickedCommand(performer.choices, command as never);
  if (picked) return picked;
  const problems: Problem[] = [];
  return checkData(performer.token.schema, command, [name], problems) ?? formatProblem(problems[0] as Problem);
}

/** Why a value does not answer a question; undefined if it does. */
export function checkAnswer(world: WorldView, asking: Asking, answer: unknown): string | undefined {
  const unless = (fits: boolean, reason: string): string | undefined => (fits ? undefined : reason);
  switch (asking.kind) {
    case "choice":
      if (asking.disabled?.includes(answer as string)) return "that cannot be chosen now";
      return unless(asking.choices.includes(answer as string), `expected one of ${asking.choices.join(", ")}`);
    case "direction":
      return unless(
        directions(asking.ways).includes(answer as Direction),
        `expected one of ${directions(asking.ways).join(", ")}`,
      );
    case "item":
      return unless(asking.items.includes(answer as number), "that item is not on offer");
    case "cell":
      if (!v.is(pointSchema, answer) || !inBounds(world.level, answer)) return "expected a cell on the map";
      return unless(distance(asking.origin, answer, asking.ways) <= asking.range, "that is out of range");
    case "text":
      return unless(
        typeof answer === "string" && [...answer].length <= asking.maxLength && !/[\p{Cc}\p{Cs}]/u.test(answer),
        `expected at most ${asking.maxLength} printable characters`,
      );
    case "number":
      return unless(
        Number.isInteger(answer) && (answer as number) >= asking.min && (answer as number) <= asking.max,
        `expected a whole number from ${asking.min} to ${asking.max}`,
      );
  }
}

function candidates(world: WorldView, asking: Asking): readonly unknown[] {
  switch (asking.kind) {
    case "choice":
      return asking.choices;
    case "direction":
      return directions(asking.ways);
    case "item":
      return asking.items;
    case "text":
      return ["", "a"];
    case "number":
      return [...new Set([asking.min, Math.floor((asking.min + asking.max) / 2), asking.max])];
    case "cell": {
      const { origin, range } = asking;
      const cells: Point[] = [];
      for (let y = Math.max(0, origin.y - range); y <= Math.min(world.level.height - 1, origin.y + range); y++) {
        for (let x = Math.max(0, origin.x - range); x <= Math.min(world.level.width - 1, origin.x + range); x++)
          cells.push({ x, y });
      }
      return cells;
    }
  }
}

/** Every answer to a prompt; for text and numbers, a few samples. */
export function answersTo(world: WorldView, prompt: Prompt): Input[] {
  const answers = candidates(world, prompt)
    .filter((value) => checkAnswer(world, prompt, value) === undefined)
    .map((value): Input => ({ do: "answer", prompt: prompt.id, value }));
  return prompt.cancellable ? [...answers, { do: "cancel", prompt: prompt.id }] : answers;
}

export function offeredCommands(world: WorldView): Command[] {
  const commands: Command[] = [];
  for (const [name, { token, offer, monstersOnly }] of (world.ruleset as Compiled).performers) {
    if (monstersOnly) continue;
    if (offer) for (const args of offer(world, world.player)) commands.push({ do: name, ...(args as object) });
    else if (v.is(token.schema, { do: name })) commands.push({ do: name });
  }
  return commands;
}
