import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { DelvekitError } from "@delvekit/core";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".mp3": "audio/mpeg",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
  ".woff2": "font/woff2",
};

/** What the browser is given to show a game with. */
export interface PageOptions {
  /** SVG path data in a box of 512 by 512, by sprite name. A thing that has no picture here is drawn as its glyph. */
  readonly sprites?: Readonly<Record<string, string>>;
  /** The `sheets` and `sounds` of `@delvekit/browser`. An image is a `data:` address, or a file beside `page`. */
  readonly sheets?: readonly { readonly image: string; readonly [field: string]: unknown }[];
  readonly sounds?: Readonly<Record<string, readonly (number | undefined)[] | string>> | false;
  /** Small print at the foot of the menu, such as who drew the sprites. */
  readonly credit?: string;
  /** The HTML file of another page than this package's. What a page can load from its folder is served with it. */
  readonly page?: string | URL;
}

/** One of the page's files. */
export interface PageFile {
  readonly type: string;
  readonly bytes: Buffer;
}

/** The page's files by their paths in an address. They are read ahead, so no request ever names a file on disk. */
export function readPage({ page, sprites, sheets, sounds, credit }: PageOptions): Map<string, PageFile> {
  const chosen = page ?? new URL("../dist/page/index.html", import.meta.url);
  const entry = typeof chosen === "string" ? chosen : fileURLToPath(chosen);
  if (!existsSync(entry)) throw new DelvekitError(`the browser page ${entry} is missing`);
  const folder = dirname(entry);
  const look = { type: "application/json", bytes: Buffer.from(JSON.stringify({ sprites, sheets, sounds, credit })) };
  const files = new Map<string, PageFile>([["/look.json", look]]);
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const type = TYPES[extname(name)];
    const path = name === basename(entry) ? "/" : `/${encodeURI(name.replaceAll(sep, "/"))}`;
    if (type) files.set(path, { type, bytes: readFileSync(join(folder, name)) });
  }
  return files;
}
