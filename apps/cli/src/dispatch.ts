import { didYouMean } from "@delvekit/core";
import { Command } from "commander";
import { version } from "../package.json";
import { UsageError } from "./errors";
import { GAMES, isModulePath } from "./games";
import { table, warn } from "./output";

/** A command's file. It gives the command its arguments, flags and action. */
interface CommandModule {
  configure(command: Command): void;
}

/** Every command but playing. Each is loaded only when it is named. */
const COMMANDS: Readonly<Record<string, { about: string; load(): Promise<CommandModule> }>> = {
  list: { about: "print the games", load: () => import("./commands/list") },
  generate: { about: "print levels of a game or a generator", load: () => import("./commands/generate") },
  map: { about: "draw a map from Tiled or REXPaint", load: () => import("./commands/map") },
  saves: { about: "list, export, import and remove saved games", load: () => import("./commands/saves") },
  scores: { about: "list, watch, export, import and remove scores", load: () => import("./commands/scores") },
  history: { about: "list, watch and export finished games", load: () => import("./commands/history") },
  replay: { about: "show or check a recording", load: () => import("./commands/replay") },
  content: {
    about: "print a game's options and content as a mod, or their schema",
    load: () => import("./commands/content"),
  },
  sim: { about: "have a bot play many games, and report on them", load: () => import("./commands/sim") },
  merge: { about: "join the shards of a run into its report", load: () => import("./commands/merge") },
  agent: { about: "play over JSON Lines on standard input and output", load: () => import("./commands/agent") },
  check: { about: "test a game under random play", load: () => import("./commands/check") },
};

function newCommand(name: string): Command {
  return new Command(name)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(`delvekit: ${text.replace(/^error: /, "").trimEnd()}`) });
}

function overview(): string {
  const listed = (rows: string[][]): string => table(rows.map((row) => ["", ...row]));
  return `Usage: delvekit                      a menu of games and saved games
       delvekit <game> [arguments]   play
       delvekit <command> [arguments]

Games:
${listed([...Object.entries(GAMES).map(([id, { about }]) => [id, about]), ["./my-game.ts", "Any module whose default export is a game"]])}

Commands:
${listed(Object.entries(COMMANDS).map(([name, { about }]) => [name, about]))}

Options:
  -h, --help     show this, or after a game or command, its own help
  -V, --version  print the version
`;
}

/** Runs a command line. */
export async function dispatch(args: readonly string[]): Promise<void> {
  const [first, ...rest] = args;
  if (first === "help") return dispatch([...rest.slice(0, 1), "--help"]);
  if (first === undefined) {
    const chosen = await (await import("./commands/menu")).chooseFromMenu();
    return chosen && dispatch(chosen);
  }
  const command = newCommand(`delvekit ${first}`);
  const named = Object.hasOwn(COMMANDS, first) ? COMMANDS[first] : undefined;
  if (first.startsWith("-")) {
    const program = newCommand("delvekit").version(version).configureHelp({ formatHelp: overview });
    program.allowExcessArguments().parse(args, { from: "user" });
    throw new UsageError("name a game or a command first: delvekit --help lists them");
  }
  if (named) (await named.load()).configure(command.description(named.about));
  else if (Object.hasOwn(GAMES, first) || isModulePath(first))
    await (await import("./commands/play")).configure(command, first);
  else {
    const hint = didYouMean(first, [...Object.keys(GAMES), ...Object.keys(COMMANDS)]);
    throw new UsageError(`no game or command "${first}"${hint || ": delvekit --help lists them"}`);
  }
  await command.parseAsync(rest, { from: "user" });
}
