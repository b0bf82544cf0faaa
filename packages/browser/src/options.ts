/** Pictures by the names that looks give them: the data of an SVG path in a box of 512 by 512, or an image's address. */
export type Sprites = Readonly<Record<string, string>>;

/** A sprite on a sheet: the number of its tile, counted from 0 in reading order, or one of several. */
export type SheetSprite =
  | number
  | {
      /** Shown in turn, each for `ms` milliseconds; 250 unless given. */
      readonly frames?: readonly number[];
      readonly ms?: number;
      /** Each cell of terrain keeps to one of these. */
      readonly variants?: readonly number[];
      /** Sixteen tiles, or the first of sixteen in a row, by the neighbours joined: north 1, east 2, south 4, west 8. */
      readonly joins?: number | readonly number[];
      /** How many tiles wide and high each picture is, for a large creature. Its number is its top left tile's. */
      readonly size?: number;
    };

/** An image that is a grid of tiles. A look's sprite may be one of its names, or a number such as `"37"` or `"beasts:37"`. */
export interface SpriteSheet {
  /** The address of a PNG, or of any image that a browser reads. */
  readonly image: string;
  /** A tile's size in pixels. The first sheet's sets the shape of a cell, which is a whole multiple of it. */
  readonly tile: number | { readonly width: number; readonly height: number };
  /** Pixels around the grid and between its tiles; 0 unless given. */
  readonly margin?: number;
  readonly spacing?: number;
  /** What stands before the colon in its numbers. Bare numbers are the first sheet's. */
  readonly name?: string;
  readonly sprites?: Readonly<Record<string, SheetSprite>>;
  /** Its art is white, and takes each look's colour. */
  readonly tint?: boolean;
}

/** Sounds by the names of cues: the parameters of a ZzFX sound, or the address of an audio file. */
export type Sounds = Readonly<Record<string, readonly (number | undefined)[] | string>>;

/** An entry that the page adds to the menu. */
export interface MenuAction {
  readonly label: string;
  /** The text that it returns, or the message of an error that it throws, is shown to the player. */
  run(): string | undefined | Promise<string | undefined>;
}

/** What the player has chosen about the map's look. */
export interface Display {
  /** Tiles or glyphs; what the game's theme asks for unless given. */
  readonly tiles?: boolean;
  /** Steps larger (above 0) or smaller than the size that suits the window. */
  readonly zoom?: number;
}

/** How a game is shown. */
export interface ScreenOptions {
  /** A thing that has no picture here is drawn as its glyph. */
  readonly sprites?: Sprites;
  /** With a sheet, the map starts in tiles. */
  readonly sheets?: readonly SpriteSheet[];
  /** Sounds beside the usual ones, or in their place. `false` for none, and no button to mute them. */
  readonly sounds?: Sounds | false;
  /** Hears once of each sprite or sound that is missing or fails to load; `console.warn` unless given. */
  readonly onProblem?: (message: string) => void;
  /** The game is the whole page: it takes keys wherever the focus is, and its title is the page's heading. */
  readonly fullPage?: boolean;
  /** Leaves out the controls and takes no keys, for a recording. */
  readonly watching?: boolean;
  readonly display?: Display;
  /** Hears each change of display, for the page to keep. */
  readonly onDisplay?: (display: Display) => void;
  /** A link at the start of the top bar. */
  readonly back?: { readonly label: string; readonly href: string };
  readonly menu?: readonly MenuAction[];
  /** Small print at the foot of the menu, such as who drew the sprites. */
  readonly credit?: string;
  /** Offered as "Play again" once the player has left. */
  readonly again?: () => void;
}
