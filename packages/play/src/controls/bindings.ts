import type { GameEvent, Input } from "@delvekit/core";
import { type Direction, directions, directionTo, type Point } from "@delvekit/grid";
import type { Phrase } from "../narrator/phrases";
import type { Ui } from "../ui/ui";

type Keys = string | readonly string[];

/** What a command does: it may ask questions, and returns the input for the game, if there is one. */
// biome-ignore lint/suspicious/noConfusingVoidType: a command that only shows something returns nothing
export type Handler = (ui: Ui) => Input | void | Promise<Input | void>;

/** What is shown of a cell that is pointed at: words about it, and the way there. */
export interface Tip {
  readonly lines?: readonly string[];
  readonly path?: readonly Point[];
}

/** How a command is offered. */
export interface BindingOptions {
  /** Whether it is there at all just now. */
  readonly when?: (ui: Ui) => boolean;
  /** Used all the time, so worth a button that is always on screen. */
  readonly primary?: boolean;
  /** Left out of help and of a page's buttons. */
  readonly hidden?: boolean;
  /** Left out of a page's buttons, as suspending and redrawing are. */
  readonly terminalOnly?: boolean;
  /** What a repeat count does: run the whole `"command"` again, or only give its `"input"` again. Nothing unless given. */
  readonly repeats?: "command" | "input";
  /** It works even while any other key only passes a lost turn. */
  readonly anyTime?: boolean;
  /** It leaves the last messages on screen. */
  readonly keepsLog?: boolean;
  /** What it does at a click that `Controls.click` has no input for; undefined leaves the click to later commands. */
  readonly click?: (ui: Ui, cell: Point) => Handler | undefined;
  /** What it shows of a cell under a hover or a long press. */
  readonly point?: (ui: Ui, cell: Point) => Tip | undefined;
}

/** One entry of a key map. */
export interface Binding extends BindingOptions {
  readonly label: string;
  /** The label, where a game may have its own words for it. */
  readonly phrase?: Phrase;
  /** Keys, or words where commands are typed. */
  readonly keys: readonly string[];
  readonly run: Handler;
  readonly direction?: Direction;
}

export function keyList(keys: Keys | undefined): readonly string[] {
  return typeof keys === "string" ? [keys] : (keys ?? []);
}

/** Binds keys to an input, or to a function that asks for what it needs. */
export function bind(label: string | Phrase, keys: Keys, run: Input | Handler, options: BindingOptions = {}): Binding {
  const named = typeof label === "string" ? { label } : { label: label({}), phrase: label };
  return { ...options, ...named, keys: keyList(keys), run: typeof run === "function" ? run : () => run };
}

/** The keys for each direction that a game has. */
export type DirectionKeys = Readonly<Partial<Record<Direction, Keys>>>;

/** Binds a key for each direction. A click on the map uses the first such command. */
export function bindDirections(
  label: string | Phrase,
  keys: DirectionKeys,
  run: (direction: Direction, ui: Ui) => ReturnType<Handler>,
  options: BindingOptions = {},
): Binding[] {
  return directions(8)
    .filter((direction) => keys[direction] !== undefined)
    .map((direction) => ({ ...bind(label, keyList(keys[direction]), (ui) => run(direction, ui), options), direction }));
}

/** Joins sets of direction keys, such as letters and arrows. */
export function joinKeys(...sets: DirectionKeys[]): DirectionKeys {
  const joined = directions(8).map((direction) => [direction, sets.flatMap((set) => keyList(set[direction]))] as const);
  return Object.fromEntries(joined.filter(([, keys]) => keys.length > 0));
}

/** The directions in words, clockwise from north. */
export const COMPASS: Readonly<Record<Direction, string>> = {
  n: "north",
  ne: "north-east",
  e: "east",
  se: "south-east",
  s: "south",
  sw: "south-west",
  w: "west",
  nw: "north-west",
};

/** The four arrow keys. */
export const ARROWS: DirectionKeys = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft" };

/** Home, Page Up, End and Page Down, which lie on the diagonals of a number pad. */
export const DIAGONALS: DirectionKeys = { nw: "Home", ne: "PageUp", sw: "End", se: "PageDown" };

/** The digits of a number pad. */
export const NUMBER_PAD: DirectionKeys = { n: "8", ne: "9", e: "6", se: "3", s: "2", sw: "1", w: "4", nw: "7" };

/** H, J, K and L, with Y, U, B and N for the diagonals. */
export const VI_KEYS: DirectionKeys = { n: "k", ne: "u", e: "l", se: "n", s: "j", sw: "b", w: "h", nw: "y" };

/** W, A, S and D. */
export const WASD: DirectionKeys = { n: "w", e: "d", s: "s", w: "a" };

/** A game's key map and line grammar. */
export interface Controls {
  /** The first that has a key and is there gets it. `?` and F1 show help, unless they are bound here. */
  readonly bindings: readonly (Binding | readonly Binding[])[];
  /** Runs after each input and all that followed from it, to open a screen at an event, such as a merchant's. */
  after?(ui: Ui, events: readonly GameEvent[]): Promise<void>;
  /** The keys that answer "which direction?" and move a cursor. */
  readonly directions: DirectionKeys;
  /** Whether commands are typed and confirmed with Enter. Arrows and other named keys still act at once. */
  readonly typed?: boolean;
  /**
   * How a line is split into keys: into `"characters"` (the default), with `<Escape>` and the like for named keys; into
   * `"words"`; or not at all, as one `"line"`. An empty line is Enter. In real time, a line is one tick's keys.
   */
  readonly grammar?: "characters" | "words" | "line";
  /** Whether a live Enter is ignored in dialogs that have no use for it, for players who confirm every key. */
  readonly ignoresEnter?: boolean;
  readonly ignoreCase?: boolean;
  /** Keys that cancel a dialog besides Escape. */
  readonly cancel?: readonly string[];
  /** The greatest repeat count, where digits before a command give one. */
  readonly maxCount?: number;
  /** The message for a key that is not bound. Nothing is said without one. */
  unknown?(key: string): string | undefined;
  /** The input for a key that is not bound, Escape included, in a turn-based game whose rules notice every command. */
  readonly idle?: Input;
  /** The input for a click on a cell. If there is none, and no command takes the click, the first directional one goes toward it. */
  click?(ui: Ui, cell: Point): Input | undefined;
}

/** The direction that points best from one cell at another, then the straight one that closes the wider gap. */
export function waysToward(from: Point, cell: Point): Direction[] {
  const [dx, dy] = [Math.abs(cell.x - from.x), Math.abs(cell.y - from.y)];
  const straight = directionTo(from, dx > dy ? { x: cell.x, y: from.y } : { x: from.x, y: cell.y });
  const nearest = Math.max(dx, dy) > 2 * Math.min(dx, dy) ? straight : directionTo(from, cell);
  return nearest && straight ? [nearest, straight] : [];
}
