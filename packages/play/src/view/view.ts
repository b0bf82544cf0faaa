import type { Category, Color } from "@delvekit/core";
import type { Direction, Point, Rect, Size } from "@delvekit/grid";

/** How a piece of terrain or a thing is drawn. */
export interface Look {
  readonly name: string;
  /** One character, or as many as `MapView.cellWidth` to fill the cell. Shorter ones are centred. */
  readonly glyph: string;
  readonly color?: Color;
  /** Fills the cell behind it. A thing's hides its ground's. */
  readonly background?: Color;
  readonly sprite?: string;
  readonly category?: Category;
  readonly solid?: boolean;
  readonly facing?: Direction;
  /** Drawn with its colours swapped, for emphasis. */
  readonly inverse?: boolean;
}

/** Fire, gas or the like: it colours its cell, and shows its glyph where no thing stands. */
export interface Veil {
  readonly look: Look;
  /** How thick it is, from 0 to 1. Views round it up to an eighth. */
  readonly density: number;
  /** It shines and flickers, as fire does, and is not dimmed by darkness. */
  readonly glows?: boolean;
}

/** What one cell shows. With neither layer it is unknown, and drawn as `MapView.unknown`. */
export interface CellView {
  readonly ground?: Look;
  /** The uppermost thing. `MapView.things` has those under it too. */
  readonly thing?: Look;
  /** Which cell of a large thing this is, counted from its top left. */
  readonly part?: Point & { readonly size: number };
  readonly veil?: Veil;
  /** What `map.cell` has changed of the ground, which its sprite would not show. */
  readonly restyled?: { readonly glyph: boolean; readonly color: boolean };
  /** Out of sight now, and drawn from memory. */
  readonly remembered?: boolean;
}

/** A thing that the player perceives now. A large one's position is its top left cell. */
export interface ThingView extends Point {
  /** Its own for as long as the game is open. Things are numbered as they are first perceived, not as they were made. */
  readonly id: number;
  readonly look: Look;
  /** How many cells wide and high it is, if more than 1. */
  readonly size?: number;
}

/** Cells that are picked out: a `path` is dotted, and an `area` is washed with colour. */
export interface Highlight {
  readonly kind: "path" | "area";
  readonly cells: readonly Point[];
  readonly color?: Color;
}

/** The part of the level that is on screen. `x`, `y`, `width` and `height` are the viewport's, in cells. */
export interface MapView extends Rect {
  /** The extent of all that can be scrolled to. */
  readonly bounds: Rect;
  /** The cell that the camera follows. */
  readonly focus: Point;
  /** Characters per cell in a terminal. */
  readonly cellWidth: number;
  readonly unknown: Look;
  /** The distinct cells on screen. */
  readonly palette: readonly CellView[];
  /** An index into `palette` for each cell of the viewport, row after row. */
  readonly cells: readonly number[];
  /** Every perceived thing in the viewport. Of those in one cell, the uppermost comes last. */
  readonly things?: readonly ThingView[];
  /** The light on each of `cells` as `0xrrggbb`, or -1 where it is out of sight. Left out in a game without light. */
  readonly light?: readonly number[];
  readonly highlights?: readonly Highlight[];
  /** Where the player is aiming, and the glyph that covers that cell, if any. */
  readonly cursor?: Point & { readonly glyph?: string };
}

/** One figure or phrase in a panel. A terminal prints the label, a space and the text. */
export interface PanelItem {
  readonly label?: string;
  readonly text: string;
  readonly color?: Color;
  readonly sprite?: string;
  /** The thing that it is about, drawn before it. */
  readonly look?: Look;
  /** Lets a page draw it as a bar too. */
  readonly meter?: { readonly value: number; readonly max: number };
  /** Ends in the last column of the map. */
  readonly alignRight?: boolean;
}

/** Where a panel or the log stands, seen from the map. Several on one side stack in order. */
export type Side = "top" | "bottom" | "left" | "right";

/** Rows of figures beside the map. */
export interface Panel {
  readonly side: Side;
  readonly title?: string;
  readonly portrait?: Look;
  readonly rows: readonly (readonly PanelItem[])[];
  /** Spaces between the items of a row in a terminal; 2 unless given. */
  readonly gap?: number;
  /** Makes it a side bar of this many columns in a terminal: a row is one line, with its text at the right end and its meter behind. */
  readonly width?: number;
  /** Its rows come and go, so a narrow page keeps one line for them all. */
  readonly list?: boolean;
  /** It only lists keys or glyphs, which a page with buttons and tiles may leave out. */
  readonly hint?: boolean;
}

/** One message. Ids rise by 1, so a front end can tell which are new. */
export interface Message {
  readonly id: number;
  readonly text: string;
  readonly color?: Color;
}

/** How the log is laid out. It comes after the panels of its side. */
export interface LogStyle {
  readonly side: Side;
  /** Rows that a terminal keeps for it. It takes more when the current messages need them and there is room. */
  readonly rows: number;
  /** Whether older messages stay on screen. Otherwise a terminal shows only the current ones. */
  readonly history?: boolean;
  /** Joins the current messages into one paragraph that starts with this label. */
  readonly label?: string;
  /** Shows one message at a time, and waits for a key before the next. */
  readonly more?: boolean;
  /** Folds a message that repeats the one before into it, with a count. */
  readonly fold?: boolean;
}

/** The messages so far. */
export interface LogView extends LogStyle {
  /** The latest ones, oldest first. */
  readonly messages: readonly Message[];
  /** How many at the end are current: they came from the last command. */
  readonly current: number;
}

/** One thing that can be picked in a dialog. */
export interface Choice {
  readonly id: string;
  /** The key or word that picks it. */
  readonly key: string;
  readonly label: string;
  readonly detail?: string;
  readonly look?: Look;
  readonly disabled?: boolean;
  /** A terminal does not list it, since the dialog's text or convention tells the key. A page shows its button. */
  readonly unlisted?: boolean;
  /** It can be picked, but does not suit the question, as food does not suit "Quaff what?". A page folds it away. */
  readonly unsuited?: boolean;
}

/** One field of a form. `confirm` is a step for typed input only: any text goes on, and a page leaves it out. */
export interface FieldView {
  readonly name: string;
  readonly label: string;
  readonly kind: "text" | "number" | "flag" | "select" | "confirm";
  /** As text: `"true"` or `"false"` for a flag, the choice's id for a select. */
  readonly value: string;
  readonly choices?: readonly Choice[];
  /** Texts that a page offers to fill it with. */
  readonly suggestions?: readonly string[];
  readonly error?: string;
}

/** Whatever stands between the player and the next command: a question, a menu, a form or a page of text. */
export interface Dialog {
  /** Signals quote it, so that an answer to a dialog that has gone is ignored. */
  readonly id: number;
  /** `line`: in the log's place, after its current message. `box`: over the map. `page`: in place of everything. */
  readonly style: "line" | "box" | "page";
  readonly title?: string;
  readonly lines: readonly string[];
  /** How many of the first lines tell of the cell under the cursor. A page shows those beside the map. */
  readonly about?: number;
  /** Whether the lines are drawn art or columns, which need a fixed-width font and no wrapping. */
  readonly preformatted?: boolean;
  /** The index of a line to emphasise. */
  readonly highlight?: number;
  readonly choices: readonly Choice[];
  /** How many choices a terminal puts on a row; 1 unless given. */
  readonly columns?: number;
  /** Set when the choices are directions, each with its `Direction` as id, or when they move the cursor. */
  readonly aims?: "direction" | "cell";
  /** Set when the answer is any one key, which a page without a keyboard must offer a way to type. */
  readonly anyKey?: boolean;
  /** Set when it came of the game's last step, unasked. A tap that comes with it was aimed at what stood there before. */
  readonly sudden?: boolean;
  /** Set when its lines list the commands. A page shows these in their place, and sending one's id closes the dialog and runs it. */
  readonly commands?: readonly CommandView[];
  readonly fields?: readonly FieldView[];
  /** The index of the field that keys go to. */
  readonly focus?: number;
  /** Shown beside a form, for its present values. */
  readonly preview?: Panel;
  /** Why the last answer was refused. */
  readonly error?: string;
  readonly cancellable: boolean;
}

/** Something that the player can do now. Sending its id does what its key would. */
export interface CommandView {
  readonly id: number;
  readonly label: string;
  readonly keys: readonly string[];
  /** Commands that share a label and have directions make one pad. */
  readonly direction?: Direction;
  /** Used all the time, so worth a button that is always on screen. */
  readonly primary?: boolean;
  /** It means nothing in a page, which leaves it out. */
  readonly terminalOnly?: boolean;
}

/** Brief feedback on something that the player saw happen. */
export type Effect =
  | { readonly kind: "hit"; readonly at: Point; readonly text?: string; readonly color?: Color }
  /** A shot. When it has flown its `path`, which may be empty, it fills the cells of its `burst`. */
  | {
      readonly kind: "flight";
      readonly path: readonly Point[];
      readonly look: Look;
      readonly burst?: readonly Point[];
    };

/** A sound to play. */
export interface Cue {
  readonly name: string;
  /** Where it was seen to come from. */
  readonly at?: Point;
}

/** An event, cut down to what the player perceived of it. */
export interface EventView {
  /** The name of its token. */
  readonly type: string;
  /** Who took part, with the ids of `MapView.things`; null for one who was not perceived. */
  readonly roles: Readonly<Record<string, { readonly id: number; readonly look: Look; readonly at?: Point } | null>>;
  /** Its `at`, `from`, `to` and `origin` where those were in sight, and whatever a telling has revealed. */
  readonly data: Readonly<Record<string, unknown>>;
}

/** The look that a game asks of a page. */
export interface Theme {
  /** `console`: a vintage screen of characters. `dungeon`: dark stone. `meadow`: a bright, lined field. */
  readonly style: "console" | "dungeon" | "meadow";
  readonly accent?: Color;
  /** Whether it starts with tiles instead of glyphs. */
  readonly tiles?: boolean;
}

/** All that a front end draws. It is JSON, and shows only what the player may know. */
export interface View {
  readonly game: { readonly id: string; readonly title: string; readonly theme: Theme };
  /** Null before a game has begun. */
  readonly seed: string | null;
  /** Rises with each input that the game takes. Effects belong to it, and walking frames can alternate with it. */
  readonly steps: number;
  readonly map: MapView | null;
  readonly panels: readonly Panel[];
  readonly log: LogView;
  readonly dialog: Dialog | null;
  /** What the player knows of the cell that they point at. */
  readonly tip?: Point & { readonly lines: readonly string[] };
  /** The game's own words for what front ends say. */
  readonly words?: Readonly<Record<string, string>>;
  /** Empty while a dialog is open. */
  readonly commands: readonly CommandView[];
  /** The line being typed, in games whose commands end with Enter; null where keys act at once. */
  readonly typing: string | null;
  /** The repeat count typed so far, which is 0 before its first digit. Left out where no count can be given. */
  readonly count?: number;
  /** The words in the dialog, the log and the notice that name keys, each with what a screen without keys shows instead. */
  readonly keyless?: Readonly<Record<string, string>>;
  readonly effects: readonly Effect[];
  /** Like `effects`, these belong to the last step. */
  readonly sounds?: readonly Cue[];
  readonly events?: readonly EventView[];
  /** A message from outside the game, such as a save that failed. */
  readonly notice: string | null;
  /** Whether real time is passing. */
  readonly ticking: boolean;
  /** The least terminal that the game accepts, if it has one. */
  readonly minimum?: Size;
  /** Whether the game takes Ctrl-C as a key. Otherwise a terminal leaves at it. */
  readonly takesInterrupt: boolean;
  /** The player has left; nothing more will be taken. */
  readonly closed: boolean;
}

/**
 * What a front end reports. A `key` is one printed character, or a name: `Enter`, `Escape`, `Backspace`, `Tab`,
 * `ArrowUp` and the other arrows, `Home`, `End`, `PageUp`, `PageDown`, `F1`; with `Ctrl+` before a lower-case letter
 * or a name, or `Shift+` before a name. Space is `" "`.
 */
export type Signal =
  /** `place` is what that key types on an American keyboard, or `Numpad1` to `Numpad9`. It counts if `key` is unbound. */
  | { readonly type: "key"; readonly key: string; readonly place?: string }
  /** A line of piped input. */
  | { readonly type: "line"; readonly text: string }
  | { readonly type: "command"; readonly id: number }
  /** A click or tap on a cell of the level. */
  | { readonly type: "cell"; readonly x: number; readonly y: number }
  /** A hover or a long press on a cell, which gives no input; null when the pointer has left. */
  | { readonly type: "point"; readonly cell: Point | null }
  | { readonly type: "choose"; readonly dialog: number; readonly choice: string }
  | { readonly type: "cancel"; readonly dialog: number }
  /** New values for some fields of a form, and whether to hand it in. */
  | {
      readonly type: "form";
      readonly dialog: number;
      readonly values: Readonly<Record<string, string>>;
      readonly submit: boolean;
    }
  /** The player looked away: real time stops until they go on. */
  | { readonly type: "pause" };

/** A game as a front end holds it: a `Host` in the same process, or one across a socket. */
export interface Session {
  /**
   * The present picture, with at most `room` cells of map around the focus; all of the map unless given. For one
   * room it is the same object until it changes, and so is each of its fields.
   */
  view(room?: Size): View;
  /** Resolves once the signal has been dealt with and the game waits again. */
  send(signal: Signal): Promise<void>;
  /** Calls back whenever the view may have changed. Returns the way to stop. */
  subscribe(changed: () => void): () => void;
}
