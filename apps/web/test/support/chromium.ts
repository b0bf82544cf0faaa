import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.CHROME_PATH || onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is needed: install it on the PATH, or set CHROME_PATH to it");
  return found;
}

const QUIET = ["--disable-background-networking", "--disable-quic", "--disable-component-update", "--disable-sync"];
export const FLAGS = [...QUIET, "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

/** Starts a Chromium that can reach nothing but this machine's loopback. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".webmanifest": "application/manifest+json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** Where `vite build` puts the site. */
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves the built site as a plain file server would, under a base path that the build knows nothing of. `changed` stands in for files. */
export async function serveSite(changed = new Map<string, string>()): Promise<{ url: string; close(): void }> {
  if (!existsSync(join(DIST, "index.html"))) throw new Error("build the site first: pnpm --filter @delvekit/web build");
  const base = "/some/where/";
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    const file = join(DIST, name);
    if (!pathname.startsWith(base) || !(changed.has(name) || existsSync(file)))
      return void response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
      .end(changed.get(name) ?? readFileSync(file));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: () => void server.close().closeAllConnections(),
  };
}
