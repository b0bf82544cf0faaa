import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { DelvekitError } from "@delvekit/core";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};
/** Beside the bundle; or, when the CLI runs from its source, the web app's own build. */
const FOLDER = import.meta.url.endsWith(".ts") ? "../../../web/dist" : "./page";

/** One of the page's files. */
export interface PageFile {
  readonly type: string;
  readonly bytes: Buffer;
}

/** The page's files by their paths in an address. They are read ahead, so no request ever names a file on disk. */
export function readPage(): Map<string, PageFile> {
  const folder = fileURLToPath(new URL(FOLDER, import.meta.url));
  if (!existsSync(join(folder, "remote.html"))) throw new DelvekitError(`the browser page is missing from ${folder}`);
  const files = new Map<string, PageFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const type = TYPES[extname(name)];
    const path = name === "remote.html" ? "/" : `/${name.replaceAll(sep, "/")}`;
    if (type) files.set(path, { type, bytes: readFileSync(join(folder, name)) });
  }
  return files;
}
