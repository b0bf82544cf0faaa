import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { DIST, launchChromium } from "../../../web/test/support/chromium";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const BUILT = join(DIST, "manual/workshop");

export const example = (name: string) => readFileSync(join(ROOT, "examples", `${name}.ts`), "utf8");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const BASE = "/any/path/manual/workshop/";

/** Listens on loopback, and gives the host and port. */
export async function listen(server: Server) {
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A built workshop on a plain file server, under a path that the build knows nothing of, and a browser. */
export class Shop {
  url = "";
  /** The paths that were asked for and are not there. */
  readonly strays: string[] = [];
  private browser!: Browser;
  private server!: Server;

  async start(folder = BUILT) {
    if (!existsSync(folder)) throw new Error("build it first: pnpm --filter @delvekit/manual build:workshop");
    this.server = createServer((request, response) => {
      const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
      const file = join(folder, pathname.slice(BASE.length) || "index.html");
      if (pathname.startsWith(BASE) && existsSync(file))
        return void response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "" }).end(readFileSync(file));
      this.strays.push(pathname);
      response.writeHead(404).end();
    });
    this.url = `http://${await listen(this.server)}${BASE}`;
    this.browser = await launchChromium();
  }

  async stop() {
    await this.browser?.close();
    this.server?.close();
  }

  /** A page of a new profile. `surprises` gathers its uncaught errors, and what it asks of other hosts. */
  async visit(address: string, options: BrowserContextOptions = {}) {
    const context = await this.browser.newContext({ viewport: { width: 1440, height: 860 }, ...options });
    const surprises: string[] = [];
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => surprises.push(String(error.error())));
    context.on("response", (response) => {
      if (/^http/.test(response.url()) && !response.url().startsWith(this.url)) surprises.push(response.url());
    });
    const page = await context.newPage();
    await page.goto(this.url + address);
    return { page, surprises };
  }
}

export const editor = (page: Page) => page.getByRole("textbox", { name: /TypeScript/ });
export const game = (page: Page) => page.getByRole("application");
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Pastes a text over all that the editor has. */
export async function write(page: Page, text: string) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await editor(page).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** The whole text, of which the editor draws only a part. */
export async function textOf(page: Page) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  return editor(page).evaluate((element) => {
    const clipboardData = new DataTransfer();
    element.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain");
  });
}

/** A text with one piece changed, which must be there. */
export function changed(text: string, from: string, to: string) {
  if (!text.includes(from)) throw new Error(`the text has no ${from}`);
  return text.replace(from, () => to);
}

/** A small game of the tests' own, in which each turn adds to a count in the status panel. */
export const COUNTER = `import { creatureFields, creatures } from "@delvekit/combat";
import { defineRuleset, during, kinds, movement, rounds, slice, Upkeep } from "@delvekit/core";
import { levelPlan, rooms, shadowcasting, sight, stairs } from "@delvekit/dungeon";
import { kit, stonework } from "@delvekit/kit";
import * as v from "valibot";

const Count = slice("count", v.object({ n: v.number() }), () => ({ n: 0 }));
const heroes = kinds("heroes", {
  category: "player",
  fields: creatureFields,
  rows: { hero: { glyph: "@", hp: 30, damage: "2d3" } },
});
const monsters = kinds("monsters", {
  category: "monster",
  fields: creatureFields,
  rows: {
    rat: { glyph: "r", hp: 4, damage: "1d2" },
    orc: { glyph: "o", hp: 9, damage: "1d3" },
  },
});
const counting = during(Upkeep, (world): void => {
  const count = world.slice(Count);
  count.n += 1;
});
const ruleset = defineRuleset({
  id: "counter",
  version: 1,
  clock: rounds(),
  content: [stonework, heroes, monsters],
  rules: [movement(), sight({ shape: shadowcasting(8) }), stairs(), creatures(), Count, counting],
  player: (world) => world.spawn(heroes, "hero"),
  levels: levelPlan({ depth: [1, 2], width: 30, height: 15, generator: rooms(), scatter: [{ from: "rat", count: 2 }] }),
});
export default kit(ruleset, { status: ({ world }) => [{ text: \`Count \${world.slice(Count).n}.\` }] });
`;
