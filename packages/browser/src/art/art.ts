import type { Look } from "@delvekit/play";
import type { SpriteSheet, Sprites } from "../options";
import type { Bitmap, Bitmaps } from "./sheets";

/** SVG path data opens with a move to a point. Any other text is the address of an image. */
const PATH = /^\s*m[\s\d.,+-]*\d[\s\d.,+mlhvcsqtaze-]*$/i;

/** The pictures that a page was given. The code for images is fetched only if there are any. */
export class Art {
  /** Resolves when each image has loaded or failed. Undefined from then on, and where there are no images. */
  loading: Promise<void> | undefined;
  private bitmaps: Bitmaps | undefined;
  private readonly reported = new Set<string>();

  constructor(
    private readonly sprites: Sprites,
    readonly sheets: readonly SpriteSheet[],
    private readonly onProblem: (message: string) => void,
  ) {
    const images = Object.entries(sprites).filter(([, text]) => !PATH.test(text));
    if (images.length + sheets.length === 0) return;
    this.loading = import("./sheets")
      .then(async ({ loadBitmaps }) => {
        this.bitmaps = await loadBitmaps(sheets, images, this.report);
      })
      .catch((error: unknown) => this.report(`the sprites could not be loaded: ${error}`))
      .then(() => (this.loading = undefined));
  }

  /** Tells the page of a problem, once. */
  readonly report = (message: string): void => {
    if (this.reported.has(message)) return;
    this.reported.add(message);
    this.onProblem(message);
  };

  /** The image for a look: by its sprite, or for one without, by its name or else by what it `passesFor`. */
  bitmap({ sprite, name }: Partial<Look>, passesFor?: string): Bitmap | undefined {
    return sprite === undefined ? (this.bitmaps?.(name) ?? this.bitmaps?.(passesFor)) : this.bitmaps?.(sprite);
  }

  /** The path for a look that has no image. Without either it is drawn as its glyph, which is reported. */
  path({ sprite }: Partial<Look>): string | undefined {
    if (sprite === undefined) return undefined;
    // Own entries only, since a sprite's name may come from a mod.
    const text = Object.hasOwn(this.sprites, sprite) ? this.sprites[sprite] : undefined;
    if (text !== undefined) return PATH.test(text) ? text : undefined;
    if (!this.loading && this.sheets.length + Object.keys(this.sprites).length > 0)
      this.report(`there is no sprite "${sprite}", so its glyph is drawn`);
    return undefined;
  }
}
