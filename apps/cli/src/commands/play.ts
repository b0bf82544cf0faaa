import { didYouMean } from "@delvekit/core";
import type { GameDefinition, Launch, Settings } from "@delvekit/play";
import { randomSeed } from "@delvekit/play";
import { type Command, Option } from "commander";
import { withStore } from "../data";
import { asUsage, UsageError } from "../errors";
import { checkWritable, isSameFile } from "../files";
import { type Assignments, gameOptions, layoutOptions, optionsHelp, seedFlag, setFlag } from "../flags";
import { loadDefinition } from "../games";
import { modFlag, withMods } from "../mods";
import { table } from "../output";
import { play } from "../play";

interface Flags {
  readonly seed?: string;
  readonly ui?: Launch["ui"];
  readonly set?: Assignments;
  readonly mod?: string[];
  readonly load?: string;
  readonly continue?: string | true;
  readonly save?: string;
  readonly record?: string;
  readonly watch?: boolean;
}

/** Has the game read its own arguments. A long flag that neither it nor the CLI knows is refused here, for all games. */
function readLaunch({ commandLine, ruleset }: GameDefinition, command: Command): Launch {
  const own = Object.keys(commandLine?.arguments ?? {}).flatMap((words) => words.match(/(?<![\w-])--?[\w-]+/g) ?? []);
  const stray = command.args.find((word) => word.startsWith("--") && !own.includes(word.replace(/=.*/s, "")));
  if (stray !== undefined) {
    const known = [...command.options.flatMap(({ long }) => long ?? []), "--help", ...own];
    throw new UsageError(`unknown flag "${stray}"${didYouMean(stray.replace(/=.*/s, ""), known)}`);
  }
  if (commandLine) return asUsage(() => commandLine.parse(command.args, process.env));
  if (command.args.length > 0) throw new UsageError(`${ruleset.id} takes no argument "${command.args[0]}"`);
  return {};
}

/** Splits `--set` into the rules' options and the player's preferences. */
function readAssignments({ ruleset, presentation }: GameDefinition, given: Assignments = new Map()): Launch {
  const defaults = presentation.settings ?? {};
  const rest = new Map(given);
  const settings: Settings = {};
  for (const [name, text] of given) {
    if (ruleset.options.has(name) || !Object.hasOwn(defaults, name)) continue;
    const isFlag = typeof defaults[name] === "boolean";
    if (isFlag && text !== "true" && text !== "false") throw new UsageError(`${name} is true or false, not "${text}"`);
    settings[name] = isFlag ? text === "true" : text;
    rest.delete(name);
  }
  return { options: gameOptions(ruleset, rest), settings };
}

function either(what: string, flag: string | undefined, own: string | undefined): string | undefined {
  if (flag === undefined || own === undefined || flag === own) return flag ?? own;
  throw new UsageError(`the ${what} is given twice: "${own}" and "${flag}"`);
}

/** Each edit gets the mods that the first version had. */
async function watcher(word: string, { mod }: Flags): Promise<Parameters<typeof play>[0]["watch"]> {
  if (!/\.[cm]?tsx?$/.test(word)) throw new UsageError("--watch needs a game in a TypeScript file, such as ./game.ts");
  const { watchGame } = await import("@delvekit/sim/node");
  return (edited) => watchGame(word, (load) => edited(async () => withMods(await load(), mod)));
}

async function start(game: GameDefinition, word: string, flags: Flags, command: Command): Promise<void> {
  const launch = readLaunch(game, command);
  const set = readAssignments(game, flags.set);
  const settings = { ...launch.settings, ...set.settings };
  if (launch.scores) return (await import("./scores")).printScores(game, settings);
  const load = either("save", flags.load, launch.load);
  if (load !== undefined && flags.continue) throw new UsageError("give either a save file or --continue, not both");
  const seed = either("seed", flags.seed, launch.seed) ?? randomSeed();
  const options = { ...launch.options, ...(await layoutOptions(game, launch.layout)), ...set.options };
  const { save, record, continue: slot } = flags;
  for (const path of [save, record]) if (path !== undefined) checkWritable(path);
  const kept = { "--save": save, "the save that is loaded": load, "the layout": launch.layout };
  for (const [what, path] of Object.entries(kept))
    if (isSameFile(record, path)) throw new UsageError(`--record and ${what} name the same file, ${record}`);
  const ui = flags.ui ?? launch.ui ?? "console";
  const browserWanted = flags.ui === "both" || ui === "gui";
  const watch = flags.watch ? await watcher(word, flags) : undefined;
  await withStore((store) =>
    play({ game, word, seed, options, settings, load, slot, save, record, ui, browserWanted, watch }, store),
  );
}

function ownHelp({ commandLine, ruleset }: GameDefinition): string {
  const rows = Object.entries(commandLine?.arguments ?? {}).map((row) => ["", ...row]);
  return `${rows.length > 0 ? `\nIts own arguments:\n${table(rows)}\n` : ""}${optionsHelp(ruleset)}`.trimEnd();
}

/** `delvekit <game>`. */
export async function configure(command: Command, word: string): Promise<void> {
  const game = await loadDefinition(word);
  command
    .description(`${game.title}. ${game.about}`)
    .usage(`${game.commandLine?.usage ?? ""} [options]`.trim())
    .addOption(seedFlag())
    .addOption(new Option("--ui <ui>", "the terminal, a browser, or both at once").choices(["console", "gui", "both"]))
    .addOption(setFlag())
    .addOption(modFlag())
    .option("--load <file>", "go on from a save file")
    .option("--continue [slot]", "go on from the newest stored save, or a named one")
    .option("--save <file>", "write a save file on leaving")
    .option("--record <file>", "write a recording on leaving")
    .option("--watch", "reload a game of your own as its files are saved, and carry on")
    .addHelpText("after", () => ownHelp(game))
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (flags: Flags) => start(await withMods(game, flags.mod), word, flags, command));
}
