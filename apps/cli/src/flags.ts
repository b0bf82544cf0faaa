import { checkData, didYouMean, extendRuleset, type Ruleset, type Schema } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import { InvalidArgumentError, Option } from "commander";
import { asUsage, inFile, UsageError } from "./errors";
import { readUserFile } from "./files";
import { table, warn } from "./output";

const MAX_SEED_LENGTH = 200;

/** What `--set` was given: text by name. */
export type Assignments = ReadonlyMap<string, string>;

/** Reads a flag's value as a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** `--seed S`. */
export function seedFlag(): Option {
  return new Option("--seed <seed>", "any text or number; the same seed gives the same game").argParser((text) => {
    if (text !== "" && text.length <= MAX_SEED_LENGTH) return text;
    throw new InvalidArgumentError(`A seed has 1 to ${MAX_SEED_LENGTH} characters.`);
  });
}

/** `--set option=value`, which may be repeated. */
export function setFlag(): Option {
  return new Option("--set <option=value>", "set an option; may be repeated").argParser<Assignments>((text, before) => {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new InvalidArgumentError("Write it as option=value.");
    return new Map(before ?? []).set(name, value);
  });
}

/** Text as the number, flag or list that it spells; otherwise as it is. */
export function spelledValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function optionValue(text: string, schema: Schema): unknown {
  return checkData(schema, text, [], []) === undefined ? spelledValue(text) : text;
}

function listedOptions({ options }: Ruleset): string[] {
  return [...options.values()].filter(({ about }) => about !== undefined).map(({ name }) => name);
}

/** Reads `--set` as a game's options, and checks them. */
export function gameOptions(ruleset: Ruleset, assignments: Assignments = new Map()): Record<string, unknown> {
  const options = Object.fromEntries(
    [...assignments].map(([name, text]) => {
      const option = ruleset.options.get(name);
      if (option) return [name, optionValue(text, option.schema)];
      const known = listedOptions(ruleset);
      const hint = didYouMean(name, known) || (known.length > 0 ? `: it has ${known.join(", ")}` : "");
      throw new UsageError(`${ruleset.id} has no option "${name}"${hint}`);
    }),
  );
  // A mod's options are checked just as a game's are, and this finds a mistake before any screen is shown.
  if (assignments.size > 0) asUsage(() => extendRuleset(ruleset, { options }));
  return options;
}

/** A section of help that lists a game's options; empty if it has none. */
export function optionsHelp({ options }: Ruleset): string {
  const rows = [...options.values()].flatMap(({ name, about, default: value }) =>
    about === undefined ? [] : [["", `${name}=${typeof value === "string" ? value : JSON.stringify(value)}`, about]],
  );
  return rows.length > 0 ? `\nOptions for --set, with their defaults:\n${table(rows)}` : "";
}

/** Reads a layout file into a game's options, and prints its warnings. */
export async function layoutOptions(game: GameDefinition, path: string | undefined): Promise<Record<string, unknown>> {
  if (path === undefined) return {};
  const { layout } = game;
  if (!layout) throw new UsageError(`${game.ruleset.id} takes no layout file`);
  const text = await readUserFile(path);
  const { options, warnings } = inFile(path, () => layout.call(game, text));
  for (const warning of warnings) warn(`delvekit: warning: ${path}: ${warning}`);
  return options;
}
