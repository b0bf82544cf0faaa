import { DelvekitError, didYouMean } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import { UsageError } from "./errors";

/** A built-in game. Its title and line are here too, so that listing the games loads none of them. */
interface BuiltIn {
  readonly title: string;
  readonly about: string;
  load(): Promise<{ default: GameDefinition }>;
}

/** The built-in games by id. A new one goes last, since scripts pick from the menu by number. */
export const GAMES: Readonly<Record<string, BuiltIn>> = {
  cc3k: {
    title: "CC3K",
    about: "Play the villain through five floors of heroes and hoards",
    load: () => import("@delvekit/game-cc3k"),
  },
  minirogue: {
    title: "MiniRogue",
    about: "Fight down five levels with weapons and scrolls",
    load: () => import("@delvekit/game-minirogue"),
  },
  swingy: {
    title: "Swingy",
    about: "Raise a roster of heroes across ever larger fields",
    load: () => import("@delvekit/game-swingy"),
  },
  mazerunner: {
    title: "Mazerunner",
    about: "Search a dark maze of zombies in real time",
    load: () => import("@delvekit/game-mazerunner"),
  },
  rogue: {
    title: "Rogue",
    about: "Fetch the Amulet of Yendor, by the rules of version 5.4",
    load: () => import("@delvekit/game-rogue"),
  },
  emberdeep: {
    title: "Emberdeep",
    about: "Hunt loot by lantern light, through crypt, grove and forge",
    load: () => import("@delvekit/game-emberdeep"),
  },
};

/** Whether a word is the path of a module, as opposed to an id. */
export function isModulePath(word: string): boolean {
  return /[\\/]|\.[cm]?[jt]sx?$/.test(word);
}

/** The game that a command line names: a built-in id, or the path of a module. */
export async function loadDefinition(word: string): Promise<GameDefinition> {
  if (Object.hasOwn(GAMES, word)) return (await (GAMES[word] as BuiltIn).load()).default;
  if (isModulePath(word)) return (await import("@delvekit/sim/node")).importGame(word);
  const ids = Object.keys(GAMES);
  throw new UsageError(`no game "${word}"${didYouMean(word, ids) || `: there are ${ids.join(", ")}`}`);
}

/** The game that a save or recording belongs to. A file never names a module: only the user can, with `--game`. */
export function ownerOf(path: string, id: string, given: string | undefined): Promise<GameDefinition> {
  if (given === undefined && !Object.hasOwn(GAMES, id)) {
    throw new DelvekitError(`${path}: "${id}" is not a built-in game: name its module with --game`);
  }
  return loadDefinition(given ?? id);
}
