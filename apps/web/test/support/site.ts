import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import cc3k from "@delvekit/game-cc3k";
import emberdeep from "@delvekit/game-emberdeep";
import mazerunner from "@delvekit/game-mazerunner";
import minirogue from "@delvekit/game-minirogue";
import rogue from "@delvekit/game-rogue";
import swingy from "@delvekit/game-swingy";
import { createHost, type GameDefinition, type HostOptions } from "@delvekit/play";
import { loadGame } from "@delvekit/save";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchChromium, serveSite } from "./chromium";

export const GAMES = { cc3k, minirogue, swingy, mazerunner, rogue, emberdeep };
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

export const PATIENCE_MS = 40_000;

/** An expectation that is tried until it holds. */
export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: PATIENCE_MS, interval: 20 });

/** The built site, and the one browser that visits it. */
export class Site {
  private browser!: Browser;
  private server!: Awaited<ReturnType<typeof serveSite>>;

  async start() {
    this.server = await serveSite();
    this.browser = await launchChromium();
  }

  async stop() {
    await this.browser?.close();
    this.server?.close();
  }

  url(address = "") {
    return `${this.server.url}#/${address}`;
  }

  /** A page of a new profile. An uncaught error or an alert in any of its tabs fails the test. */
  async blank(options: BrowserContextOptions = {}) {
    const context = await this.browser.newContext({
      viewport: { width: 1100, height: 700 },
      serviceWorkers: "block",
      ...options,
    });
    const surprises: string[] = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => surprises.push(String(error.error())));
    context.on("dialog", (dialog) => {
      surprises.push(`alert: ${dialog.message()}`);
      void dialog.dismiss();
    });
    onTestFinished(async () => {
      await context.close();
      expect(surprises).toEqual([]);
    });
    return context.newPage();
  }

  async open(address = "", options: BrowserContextOptions = {}) {
    const page = await this.blank(options);
    await page.goto(this.url(address));
    await page.locator("h1").waitFor();
    return page;
  }
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).last();

/** The map as a screen reader hears it. */
export const mapWords = (page: Page) => page.locator("canvas.map").getAttribute("aria-label");

export const stepsOf = async (page: Page) => Number(await page.locator("[data-steps]").getAttribute("data-steps"));

export async function press(page: Page, keys: Iterable<string>) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function fromMenu(page: Page, label: string) {
  await button(page, "Menu").click();
  await button(page, label).click();
}

export async function exported(page: Page, what: "save" | "recording") {
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, `Export the ${what}`)]);
  return readFileSync(await download.path());
}

/** The game on screen, carried to Node in a save file. */
export async function gameOf(page: Page, { ruleset }: GameDefinition) {
  return loadGame(ruleset, await exported(page, "save"));
}

export async function pickFile(page: Page, label: string, name: string, contents: string | Buffer) {
  await page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** The same game in Node, after some keys. */
export async function hosted(game: GameDefinition, options: HostOptions, keys: Iterable<string> = []) {
  const host = createHost(game, { timer: null, ...options });
  await host.ready;
  for (const key of keys) await host.send({ type: "key", key });
  return host;
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.html} ${node.failureSummary}`)}`),
  ).toEqual([]);
}

/** Nothing reaches past the window's sides or its button's, and no word of up to 16 letters is broken over two lines. */
export async function expectFits(page: Page) {
  const faults = await page.evaluate(() => {
    const found: string[] = [];
    const width = (visualViewport as VisualViewport).width * (visualViewport as VisualViewport).scale;
    for (const part of document.querySelectorAll("html, body *")) {
      const { left, right } = part.getBoundingClientRect();
      const spills = part.matches("button, .button") && part.scrollWidth > part.clientWidth && !part.closest(".card");
      if (left < 0 || right > width + 0.5 || spills) found.push(part.outerHTML.slice(0, 80));
    }
    if (document.documentElement.scrollWidth > width + 0.5) found.push("the page scrolls sideways");
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode())
      for (const { 0: word, index } of (texts.currentNode as Text).data.matchAll(/\b\w{2,16}\b/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) found.push(`"${word}" is broken`);
      }
    return found;
  });
  expect(faults, page.url()).toEqual([]);
}

/** A file that the first release made. */
export const released = (path: string) =>
  readFileSync(new URL(`../../../../tools/test/fixtures/release-1/${path}`, import.meta.url));

export async function copiedLink(page: Page) {
  await fromMenu(page, "Copy a link to this dungeon");
  await page.getByText("Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const home = (page: Page) => page.getByRole("link", { name: "All games" }).first().click();
export const stored = (page: Page) => page.waitForFunction(() => history.state?.slot);
