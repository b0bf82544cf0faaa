import { readdirSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium, serveSite } from "../../web/test/support/chromium";
import { docs, gatherPages, read } from "../src/pages";
import { ROOT } from "../src/places";

const DESK = { viewport: { width: 1500, height: 900 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 60_000;

const pages = [...gatherPages(docs(), read)].map(([path, text]) => ({
  path: path.replace(/md$/, "html"),
  examples: [...text.matchAll(/<LiveExample open="(.+?)"/g)].map(([, name]) => name),
}));
const live = pages.flatMap(({ path, examples }) => examples.map((name) => ({ path, name })));

let browser: Browser;
let server: Awaited<ReturnType<typeof serveSite>>;
beforeAll(async () => {
  server = await serveSite();
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  server?.close();
});

const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** Opens a page of the manual. An error, a missing file or a request to another host fails the test. */
async function open(path, options = DESK) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const surprises = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => surprises.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(server.url)) surprises.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(surprises).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(`${server.url}manual/${path}`);
  if (!path.startsWith("api/")) await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  return page;
}

async function gameIn(page, name) {
  const figure = page.locator(`figure[data-open="${name}"]`);
  await figure.scrollIntoViewIfNeeded();
  const game = figure.frameLocator("iframe");
  await game.locator("canvas.map").waitFor();
  return game;
}

const stepsOf = async (game) => Number(await game.locator("[data-steps]").getAttribute("data-steps"));

async function expectAccessible(page) {
  // A game's frame is a page of its own, which the workshop's tests check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], iframes: false })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`)).toEqual(
    [],
  );
}

describe("live examples", () => {
  test("are all the recipes and all the steps", () => {
    const files = ["recipes", "tutorial"].flatMap((folder) =>
      readdirSync(join(ROOT, "examples", folder)).flatMap((file) => (file.endsWith(".ts") ? `${folder}/${file}` : [])),
    );
    expect(new Set(live.map(({ name }) => `${name}.ts`))).toEqual(new Set(files));
  });

  test.each(live)("$name plays in $path, once it is clicked", async ({ path, name }) => {
    const page = await open(path);
    const game = await gameIn(page, name);
    if (name === "recipes/real-time") await game.getByRole("heading", { name: "Paused" }).waitFor();
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
    const before = await stepsOf(game);
    await page.waitForTimeout(300);
    expect(await stepsOf(game)).toBe(before);

    await game.getByRole("heading").nth(1).click();
    for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
    await eventually(() => stepsOf(game)).toBeGreaterThan(before);
    expect(await game.locator(".trouble").textContent()).toBe("");
  });

  test("load only when in view, and leave the page its keys", async () => {
    const page = await open("tutorial.html");
    expect(await page.locator("iframe").count()).toBe(0);
    const game = await gameIn(page, "tutorial/1-caves");
    expect(await page.locator("iframe").count()).toBe(1);

    const top = await page.evaluate(() => scrollY);
    await page.keyboard.press("ArrowDown");
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await page.keyboard.press("/");
    await page.locator("#localsearch-input").waitFor();
    expect(await stepsOf(game)).toBe(0);
  });

  test("change with the page, and open in the workshop", async () => {
    const page = await open("recipes/pet.html");
    await page.locator(".VPSidebar").getByRole("link", { name: "Gas" }).click();
    await (await gameIn(page, "recipes/gas")).getByRole("heading", { name: "Gas" }).waitFor();
    await page.getByRole("link", { name: "Open in the workshop" }).click();
    await page.locator(".cm-content").getByText("// Gas:").waitFor();
  });
});

describe("finding things", () => {
  test.each([
    ["stairFields", "levels.html#"],
    ["readLayouts", "levels.html#layout-files"],
    ["LevelLeft", "levels.html#stairs"],
    ["Descend", "levels.html#stairs"],
    ["world.actors", "rules.html#the-world"],
  ])("a search for %s leads to %s", async (words, address) => {
    const page = await open("index.html");
    await page.keyboard.press("/");
    await page.locator("#localsearch-input").fill(words);
    const first = () => page.locator("a.result").evaluateAll((links) => links.slice(0, 5).map(({ href }) => href));
    await eventually(first).toContainEqual(expect.stringContaining(address));
  });

  test("a name leads to the reference, that back to the manual, and that to the games", async () => {
    const page = await open("levels.html");
    await page.getByRole("link", { name: "stairs()", exact: true }).click();
    await page.getByRole("heading", { name: "Function stairs" }).waitFor();
    await page.getByRole("link", { name: "The manual" }).click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await page.waitForURL(server.url);
  });
});

describe("on a phone", () => {
  const reference = [
    "index",
    "modules/_delvekit_kit",
    "functions/_delvekit_dungeon.stairs",
    "interfaces/_delvekit_core.World",
  ];

  test.each([...pages.map(({ path }) => path), ...reference.map((name) => `api/${name}.html`)])(
    "%s fits, and passes axe",
    async (path) => {
      const page = await open(path, PHONE);
      await page.evaluate(() =>
        document.querySelectorAll(".vp-doc details").forEach((it) => void it.setAttribute("open", "")),
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      await expectAccessible(page);
    },
  );

  test("the menu leads to a page, whose game plays by its buttons", async () => {
    const page = await open("index.html", PHONE);
    await page.getByRole("button", { name: "Menu", exact: true }).tap();
    await page.locator(".VPSidebar").getByRole("link", { name: "Tutorial" }).tap();
    const game = await gameIn(page, "tutorial/2-wolves");
    await game.getByRole("button", { name: "Explore" }).tap();
    await eventually(() => stepsOf(game)).toBeGreaterThan(0);
  });
});

test.each(["index.html", "tutorial.html", "recipes/pet.html"])("%s passes axe on a wide screen", async (path) => {
  await expectAccessible(await open(path));
});
