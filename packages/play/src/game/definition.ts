import type {
  Answers,
  Game,
  GameEvent,
  Glimpse,
  Input,
  Prompt,
  Question,
  Rng,
  Ruleset,
  Seed,
  WorldView,
} from "@delvekit/core";
import { DelvekitError } from "@delvekit/core";
import type { Point, Rect, Rgb, Size } from "@delvekit/grid";
import type { Controls } from "../controls/bindings";
import { findKeyFaults } from "../controls/key-faults";
import type { Words } from "../narrator/phrases";
import type { Telling } from "../narrator/telling";
import type { Settings, Ui } from "../ui/ui";
import type { CellView, Highlight, LogStyle, Look, Panel, Theme, Veil } from "../view/view";

/** What drawing can draw on. It must show only what the player may know. */
export interface Scene {
  readonly game: Game;
  readonly world: WorldView;
  readonly settings: Readonly<Settings>;
  /** Chance for looks alone: the same throughout a turn, and apart from the game's. */
  cosmetic(...name: Seed[]): Rng;
}

/** How the level is drawn. Glyphs, colours and sprites come from the content's rows. */
export interface MapStyle {
  /** Characters per cell in a terminal; 1 unless given, and at least 2 in a game that has a wide glyph. */
  readonly cellWidth?: number;
  /** What a cell that the player knows nothing of looks like; blank unless given. */
  readonly unknown?: Look;
  /** The part of the level that is ever shown; all of it unless given. */
  readonly bounds?: Rect;
  /** The most cells that a plain frame shows, for output that has no window. */
  readonly frame?: Size;
  /** The light on the cells in sight; 255 in all three parts shows their own colours. Undefined for a level without. */
  light?(scene: Scene): ((cell: Point) => Rgb) | undefined;
  /** The fire or gas on the cells in sight. */
  veil?(scene: Scene): ((cell: Point) => Veil | undefined) | undefined;
  /** Cells to pick out, such as those that a blow is about to strike. Cells that the player does not know are dropped. */
  highlights?(scene: Scene): readonly Highlight[];
  /** Whether `cell` and `highlights` show secrets on purpose just now, which `checkGame` would otherwise report. */
  reveals?(scene: Scene): boolean;
  /** Changes how a known cell is drawn. Undefined leaves it as it is. */
  cell?(scene: Scene, cell: Point, drawn: CellView, glimpse: Glimpse): CellView | undefined;
}

/** How one of the rules' questions is put to the player. */
export interface Asker {
  readonly question: string;
  ask(ui: Ui, about: unknown, prompt: Prompt): Promise<Answers[keyof Answers]>;
}

/** Puts a question in the game's own words, and returns the answer. Without one, a plain dialog asks it. */
export function asks<About>(
  question: Question<About>,
  ask: (ui: Ui, about: About, prompt: Prompt) => Promise<Answers[keyof Answers]>,
): Asker {
  return { question: question.name, ask };
}

/** When a game is saved. It always is on a hang-up or termination signal. */
export interface SavePolicy {
  /**
   * Unless given, a new game is kept after every command, twice a second in real time, and on leaving. With a number it
   * is first kept after that many turns, on a new level or on leaving; with `false`, only on request.
   */
  readonly every?: number | false;
  /** Whether loading a save uses it up. Such a game has one holder at a time. */
  deleteOnRestore?(world: WorldView): boolean;
  /** The file that a hang-up saves to, in place of an autosave, where there are files and this one is not there yet. */
  file?(settings: Readonly<Settings>): string;
  /** Runs as a game begins and after each command, to keep profile records up to date. */
  keepProfile?(ui: Ui): Promise<void>;
  /** Runs first when a game is taken up again. One that its profile has left behind can `restart` here. */
  resumed?(ui: Ui): Promise<void>;
}

/** Which finished games reach the scoreboard. Those with a mod or a layout never do. */
export interface ScorePolicy {
  /** How many rows it has; 10 unless given. */
  readonly keep?: number;
  /** Whether this game counts; any with a score above 0 unless given. */
  counts?(game: Game): boolean;
  /** Why this game can never score, such as "wizard mode is on". The player is told. */
  unscored?(game: Game): string | undefined;
  /** Changes the row that is written. */
  row?(scene: Scene): { name?: string; outcome?: string; cause?: string | null; depth?: number };
  /** The database that holds it, if not the usual store. */
  location?(settings: Readonly<Settings>): string | undefined;
}

/** Everything about a game but its rules: screen, keys, words, and what comes before and after. */
export interface Presentation {
  readonly theme?: Theme;
  readonly map?: MapStyle;
  /** Five rows of history under the map unless given. */
  readonly log?: LogStyle;
  /** The least terminal that the game accepts. In any other game, a small window scrolls the map. */
  readonly minimum?: Size;
  panels(scene: Scene): readonly Panel[];
  /** A function gets the game's options, for games with several key maps. */
  readonly controls: Controls | ((options: Readonly<Record<string, unknown>>) => Controls);
  readonly messages: readonly (Telling | readonly Telling[])[];
  /** Words for the player's refused actions by their `why`, where `Refused` has no message of its own. */
  readonly refusals?: Readonly<Record<string, string>>;
  /** The cue for each event by its name, over the defaults; `""` silences one. `false` for a game without sound. */
  readonly sounds?: Readonly<Record<string, string>> | false;
  /** `false` for a game that never tells how much a blow hurt: no figure floats, and no event has the amount. */
  readonly showsDamage?: boolean;
  /** Its own wordings for the phrases of the engine and the front ends, by key. */
  readonly words?: Words;
  /** Words in its messages that name keys, each with what a screen without keys shows instead. */
  readonly keyless?: Readonly<Record<string, string>>;
  readonly questions?: readonly Asker[];
  /** The preferences that the game has, with their defaults. */
  readonly settings?: Readonly<Settings>;
  /** The screens before a game. It returns the options that the player chose. */
  opening?(ui: Ui): Promise<Readonly<Record<string, unknown>> | undefined>;
  /** The screens after a game. It returns whether to play again. A plain one shows the outcome and score. */
  closing?(ui: Ui): Promise<boolean>;
  /** Milliseconds between the turns of a run, a count or a sleep (0 unless given), or `"key"` to wait for one. */
  pace?(scene: Scene): number | "key";
  /** What is shown while real time is stopped. */
  paused?(ui: Ui): Promise<void>;
  /** One line about a game in progress, for menus. */
  summary?(scene: Scene): string;
  readonly saving?: SavePolicy;
  /** `false` for a game without a scoreboard. */
  readonly scores?: ScorePolicy | false;
}

/** What a command line asks of a game. */
export interface Launch {
  readonly options?: Readonly<Record<string, unknown>>;
  readonly settings?: Readonly<Settings>;
  readonly seed?: string;
  /** Paths of a layout file and of a save to restore. */
  readonly layout?: string;
  readonly load?: string;
  readonly ui?: "console" | "gui" | "both";
  /** Print the scoreboard instead of playing. */
  readonly scores?: boolean;
}

/** A game's own arguments on the command line. */
export interface CommandLine {
  /** As in `[LAYOUT] [SEED] [-dlc]`. */
  readonly usage: string;
  /** Each argument with a line about it. */
  readonly arguments: Readonly<Record<string, string>>;
  /** Reads what is left once the common flags are taken. Throws a `DelvekitError` for bad usage. */
  parse(args: readonly string[], environment: Readonly<Record<string, string | undefined>>): Launch;
}

/** A player that is a program. `@delvekit/sim` makes and runs them. */
export interface Bot {
  readonly about: string;
  /** Begins one game, and returns the way to choose each input from the events of the step before. */
  play(game: Game, rng: Rng): (events: readonly GameEvent[]) => Input;
}

/** What `checkGame` needs to know of a game whose way on is not a flight of stairs across open ground. */
export interface Exits {
  /** Whether stepping toward a cell leaves the level. It may be solid, or just beyond the edge. Stairs unless given. */
  at?(world: WorldView, cell: Point): boolean;
  /** Whether the player can get through a cell in the end. Unless given: open terrain, secrets and doors, with no solid feature. */
  passable?(world: WorldView, cell: Point): boolean;
}

/** A whole game: what the CLI, a page and the simulator take. */
export interface GameDefinition {
  readonly title: string;
  /** One sentence, for menus. */
  readonly about: string;
  readonly ruleset: Ruleset;
  readonly presentation: Presentation;
  /** By name. The first is the default. */
  readonly bots?: Readonly<Record<string, Bot>>;
  /** `false` for a game whose levels have no way out. */
  readonly exits?: Exits | false;
  readonly commandLine?: CommandLine;
  /** Reads a layout file into options. Throws a `DelvekitError` with the line and column of a mistake. */
  layout?(text: string): { options: Readonly<Record<string, unknown>>; warnings: readonly string[] };
}

/** Declares a game. Throws a `DelvekitError` if a key could never reach its binding. */
export function defineGame(definition: GameDefinition): GameDefinition {
  const { controls } = definition.presentation;
  const problems = typeof controls === "function" ? [] : findKeyFaults(controls);
  if (problems.length > 0) throw new DelvekitError(problems);
  return definition;
}
