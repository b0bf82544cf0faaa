/** Pictures by the names that looks give them: each is the data of an SVG path in a box of 512 by 512. */
export type Sprites = Readonly<Record<string, string>>;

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

/** Own entries only, since a sprite's name may come from a mod. */
export function pathOf(sprites: Sprites, name: string | undefined): string | undefined {
  return name !== undefined && Object.hasOwn(sprites, name) ? sprites[name] : undefined;
}
