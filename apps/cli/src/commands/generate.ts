import { didYouMean } from "@delvekit/core";
import { type GeneratorEntry, generate, listGenerators, toRows } from "@delvekit/dungeon";
import { randomSeed, type Survey, surveyLevel } from "@delvekit/play";
import { printableJson } from "@delvekit/save";
import type { Command } from "commander";
import { asUsage, UsageError } from "../errors";
import { type Assignments, gameOptions, layoutOptions, seedFlag, setFlag, spelledValue, wholeNumber } from "../flags";
import { GAMES, isModulePath, loadDefinition } from "../games";
import { modFlag, withMods } from "../mods";
import { print, table, warn, write } from "../output";

interface Flags {
  readonly seed?: string;
  readonly depth: number;
  readonly count: number;
  readonly width?: number;
  readonly height?: number;
  readonly layout?: string;
  readonly set?: Assignments;
  readonly mod?: string[];
  readonly json?: boolean;
}

type Source = (seed: string) => Survey;

async function gameSource(word: string, flags: Flags): Promise<Source> {
  const game = await withMods(await loadDefinition(word), flags.mod);
  const assignments = new Map(flags.set ?? []);
  for (const side of ["width", "height"] as const) {
    if (flags[side] === undefined) continue;
    if (!game.ruleset.options.has(side)) throw new UsageError(`${word} sizes its own levels, and takes no --${side}`);
    assignments.set(side, String(flags[side]));
  }
  const given = gameOptions(game.ruleset, assignments);
  const options = { ...(await layoutOptions(game, flags.layout)), ...given };
  return (seed) => asUsage(() => surveyLevel(game, { seed, depth: flags.depth, options }));
}

function generatorSource(entry: GeneratorEntry, { set = new Map(), layout, mod, depth, width, height }: Flags): Source {
  if (mod) throw new UsageError(`${entry.id} is a generator, and takes no mod`);
  if (layout !== undefined) throw new UsageError(`${entry.id} is a generator, and takes no layout file`);
  const options = Object.fromEntries([...set].map(([name, text]) => [name, spelledValue(text)]));
  const generator = asUsage(() => entry.create(options));
  return (seed) => {
    const level = asUsage(() => generate(generator, { seed, width, height }));
    const regions = level.rooms.map(({ kind, tiles }) => ({ kind, tiles }));
    return { seed, depth, width: level.width, height: level.height, rows: toRows(level), regions, things: [] };
  };
}

function findSource(word: string, flags: Flags): Source | Promise<Source> {
  if (Object.hasOwn(GAMES, word) || isModulePath(word)) return gameSource(word, flags);
  const generators = listGenerators();
  const entry = generators.find(({ id }) => id === word);
  if (entry) return generatorSource(entry, flags);
  const ids = [...Object.keys(GAMES), ...generators.map(({ id }) => id)];
  throw new UsageError(`no game or generator "${word}"${didYouMean(word, ids) || `: there are ${ids.join(", ")}`}`);
}

/** Whole numbers count upward; any other seed gains `-2`, `-3` and so on. */
function nthSeed(first: string, index: number): string {
  if (index === 0) return first;
  return /^(0|-?[1-9]\d*)$/.test(first) ? String(BigInt(first) + BigInt(index)) : `${first}-${index + 1}`;
}

async function run(word: string, flags: Flags): Promise<void> {
  const source = await findSource(word, flags);
  const first = flags.seed ?? randomSeed();
  for (let index = 0; index < flags.count; index++) {
    const level = source(nthSeed(first, index));
    if (flags.json) await write(`${printableJson(level)}\n`);
    else {
      if (index > 0) await write("\n");
      if (level.seed !== flags.seed || flags.count > 1) warn(`Seed ${level.seed}`);
      await print(level.rows.join("\n"));
    }
  }
}

function generatorsHelp(): string {
  const rows = listGenerators().flatMap(({ id, about, fields }) => [
    ["", id, about],
    ...Object.entries(fields).map(([name, field]) => [
      "",
      "",
      `  ${name}=${field.default ?? "(by size)"}: ${field.about}${field.type === "choice" ? ` (${field.choices.join(", ")})` : ""}`,
    ]),
  ]);
  return `\nGames: ${Object.keys(GAMES).join(", ")}\n\nGenerators, with their options for --set:\n${table(rows)}`;
}

/** `delvekit generate`. */
export function configure(command: Command): void {
  command
    .argument("<source>", "a game, the path of a game's module, or a generator")
    .addOption(seedFlag())
    .option("--depth <depth>", "which level of a game", wholeNumber(1, 1_000_000), 1)
    .option("--count <count>", "how many levels, each from its own seed", wholeNumber(1, 1_000_000_000), 1)
    .option("--width <width>", "for a generator, or a game with that option", wholeNumber(1, 1_000_000))
    .option("--height <height>", "for a generator, or a game with that option", wholeNumber(1, 1_000_000))
    .option("--layout <file>", "a layout file, for a game that takes one")
    .addOption(setFlag())
    .addOption(modFlag())
    .option("--json", "print one line of JSON for each level")
    .addHelpText("after", generatorsHelp)
    .action(run);
}
