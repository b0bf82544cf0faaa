import type { Entity, Game, GameEvent, Input, Ruleset, Schema, WorldView } from "@delvekit/core";
import type { Direction, Point, Ways } from "@delvekit/grid";
import type { Score, Store } from "@delvekit/save";
import type { Binding } from "../controls/bindings";
import type { Words } from "../narrator/phrases";
import type { Choice, Dialog, Look, Message, Panel } from "../view/view";

/** A player's preferences for one game. They never change its rules. */
export type Settings = Record<string, string | boolean>;

/** What every dialog can be given. Unless given, the `style` is a box for a form or a list with a title, else a line. */
export interface DialogOptions
  extends Partial<Pick<Dialog, "style" | "title" | "preformatted" | "highlight" | "columns">> {
  readonly text?: string | readonly string[];
  /**
   * Words on which keys to press, which a screen without keys leaves out. They follow a `text` that is one string, and
   * are the last line after a list. Keys in brackets at the end of the text, as in `(y/n)`, count as such by themselves.
   */
  readonly keyHint?: string;
  /** Whether Escape, or the game's cancel keys, abandon the command. True unless given, but for `confirm` and `show`. */
  readonly cancellable?: boolean;
  /** Cells to draw otherwise while the dialog is open, such as detected things. */
  readonly marks?: readonly (Point & { readonly look: Look })[];
}

/** One thing to pick. The first key is the one shown; without keys, choices are numbered from 1. */
export interface Offer<T> extends Omit<Choice, "id" | "key"> {
  readonly value: T;
  readonly keys?: string | readonly string[];
}

/** What a key that picks nothing does: show an error and ask again, be ignored, cancel, or give a value. */
export type Otherwise<T> = "ignore" | "cancel" | { readonly value: T } | ((key: string) => string);

/** A list to pick from. */
export interface ChooseOptions<T> extends DialogOptions {
  readonly choices: readonly Offer<T>[];
  readonly otherwise?: Otherwise<NoInfer<T>>;
}

/** A cursor that moves over the map. */
export interface AimOptions extends DialogOptions {
  readonly origin: Point;
  readonly range: number;
  /** How `range` is counted; 8 unless given. */
  readonly ways?: Ways;
  readonly glyph?: string;
  /** Keys that accept the cell; Enter unless given. */
  readonly confirm?: readonly string[];
  /** Narrows where the cursor may go. */
  readonly within?: (cell: Point) => boolean;
  /** Why a cell cannot be accepted; undefined if it can. */
  readonly refuse?: (cell: Point) => string | undefined;
  /** What Space and Tab cycle through. The cursor starts on the one that was last aimed at, or else the first. */
  readonly targets?: readonly (Entity | Point)[];
  /** Shows the way to the cursor: the straight line as far as a known wall, or these cells. */
  readonly line?: boolean | ((cell: Point) => readonly Point[]);
  /** The cells that would be hit, which are shown. */
  readonly area?: (cell: Point) => readonly Point[];
  /** Lines about the cursor's cell and its area, shown before the `text`. */
  readonly describe?: (cell: Point, area: readonly Point[]) => readonly string[];
  /** For looking around: a click only moves the cursor, and there is no button to confirm. */
  readonly browses?: boolean;
}

/** One field of a form. Its `schema` is its declared constraints, and gets a number, a boolean or text by `kind`. */
export interface FormField {
  readonly label: string;
  readonly kind: "text" | "number" | "flag" | "select" | "confirm";
  readonly initial?: string | number | boolean;
  /** For a select, whose value is the choice's id. Choices are numbered from 1 unless they have keys. */
  readonly choices?: readonly (Omit<Choice, "key"> & { readonly key?: string })[];
  /** Texts that a page offers as buttons, so that a mouse alone can fill the field. */
  readonly suggestions?: readonly string[];
  readonly schema?: Schema;
  /** For typed input: an empty line returns to the field before. */
  readonly emptyGoesBack?: boolean;
}

/** The values of a form, by field name. */
export type FormValues<Fields extends Record<string, FormField>> = {
  [Name in keyof Fields]: Fields[Name]["kind"] extends "number"
    ? number
    : Fields[Name]["kind"] extends "flag"
      ? boolean
      : string;
};

/** A form. It is handed in only when every field passes its schema. */
export interface FormOptions<Fields extends Record<string, FormField>> extends DialogOptions {
  readonly fields: Fields;
  /** The label of the button that hands it in; "Confirm" unless given. */
  readonly submit?: string;
  /** Whether Enter on a live keyboard, or an empty line, hands in the whole form. Otherwise it steps through the fields. */
  readonly enterSubmits?: boolean;
  /** Whether the Escape key hands it in as it stands. A page's Cancel button still drops it. */
  readonly escapeSubmits?: boolean;
  /** Other ways out. Their keys work on fields that take no text. */
  readonly buttons?: readonly (Omit<Offer<string>, "keys"> & { readonly keys: string })[];
  /** A panel for the values as they stand, which may not be valid yet. */
  readonly preview?: (values: FormValues<Fields>) => Panel | undefined;
}

/**
 * How a presentation talks with the player, whichever front ends are attached. Each question resolves with its answer.
 * Cancelling one abandons the whole command at no cost, unless it is asked within `optional`.
 */
export interface Ui {
  /** The game in progress. Reading it before one has begun throws. */
  readonly game: Game;
  readonly world: WorldView;
  /** The options that the game was started with, or will be unless the opening adds to them. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly settings: Readonly<Settings>;
  readonly words: Words;
  /** Every command, with the keys that it has now. */
  readonly bindings: readonly Binding[];
  /** Plain data of the presentation's own. It is saved with the game, and empty again when the opening begins. */
  readonly notes: Record<string, unknown>;
  /** The input that the last command gave. */
  readonly lastInput: Input | undefined;
  /** The rules that are or will be played, for menus of content. */
  readonly ruleset: Ruleset;
  /** How many games have begun since the player arrived: 0 during the first opening. */
  readonly gamesBegun: number;
  /** The present year, for an epitaph. */
  readonly year: number;

  choose<T>(options: ChooseOptions<T>): Promise<T>;
  /** A yes or no. Any key but `y` is a no. */
  confirm(text: string, options?: DialogOptions): Promise<boolean>;
  /** A direction, by the keys of `Controls.directions` or a click on the map. */
  direction(options?: DialogOptions & { readonly otherwise?: Otherwise<never> }): Promise<Direction>;
  aim(options: AimOptions): Promise<Point>;
  /** Any one key. Those that it `offers`, with their labels, have buttons for a player without a keyboard. */
  key(options: DialogOptions & { readonly offers?: Readonly<Record<string, string>> }): Promise<string>;
  /** A line of printable text, of at most `maxLength` characters (80 unless given). */
  text(
    label: string,
    options?: DialogOptions &
      Pick<FormField, "suggestions"> & { readonly initial?: string; readonly maxLength?: number },
  ): Promise<string>;
  /** `button` is set, and the values may be invalid, if the player left by one of the form's other buttons. */
  form<const Fields extends Record<string, FormField>>(
    options: FormOptions<Fields>,
  ): Promise<{ values: FormValues<Fields>; button?: string }>;
  /**
   * Shows text until one of `keys` is pressed; any key unless given. If the text `listsCommands`, a page shows their
   * buttons in its place, and pressing one abandons this command for that.
   */
  show(options: DialogOptions & { readonly keys?: readonly string[]; readonly listsCommands?: boolean }): Promise<void>;
  /** Shows the commands, from the key map. */
  help(): Promise<void>;
  /** Runs some questions, and gives undefined if one is cancelled. */
  optional<T>(ask: () => Promise<T>): Promise<T | undefined>;

  /** Adds a message to the log. */
  say(text: string): void;
  /** The messages so far, oldest first; the latest 200. */
  readonly messages: readonly Message[];
  /** Shows the last message again. */
  recall(): void;
  /** Gives the game an input, and sees through the prompts and lost turns that follow. Returns all that happened. */
  step(input: Input): Promise<GameEvent[]>;
  /** Shows the game as it stands for some milliseconds, between steps. False if the player has pressed something. */
  pause(ms: number): Promise<boolean>;
  /** Changes settings, and keeps them in the store. */
  setSettings(changes: Settings): Promise<void>;
  /** Works with the store. If that fails, the player is told, play goes on, and the result is undefined. */
  withStore<T>(work: (store: Store) => Promise<T>): Promise<T | undefined>;
  /** The scoreboard, with the index of this game's row once it has ended and if it has one. */
  scores(): Promise<{ entries: readonly Score[]; own?: number }>;
  /** Whether a save of this name exists: a file in a terminal, a slot in a browser. */
  saveExists(name: string): Promise<boolean>;
  /** Saves under a name, in place of the autosave. False, with a notice, if that failed. */
  saveAs(name: string): Promise<boolean>;
  /** Suspends the process. False where there is none to suspend. */
  suspend(): boolean;
  /** Has terminals draw everything afresh. */
  redraw(): void;
  /** Shows a notice from outside the game, until the next key. */
  notify(text: string): void;
  /** Asks before a command throws the game away. True at once if no move is made, or the command was typed out or piped. */
  confirmLoss(question: string): Promise<boolean>;
  /** Ends the run where it stands, unscored, and goes to the closing screens, where `game.ending` is null. */
  giveUp(): never;
  /** Gives the game up and goes back to the opening. */
  restart(): never;
  /** Leaves. A game in progress is saved by the game's policy, unless `abandon` gives it up. `farewell` outlasts the screen. */
  leave(options?: { readonly abandon?: boolean; readonly farewell?: string }): never;
}
