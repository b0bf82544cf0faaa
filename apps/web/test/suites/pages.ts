import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  eventually,
  expectAccessible,
  expectFits,
  fromMenu,
  GAMES,
  gameOf,
  mapWords,
  NARROW,
  PHONE,
  pickFile,
  press,
  type Site,
  stepsOf,
  stored,
} from "../support/site";

export function pages(site: Site) {
  test("the home page offers six games in under 60 kB of gzipped script, and loads none of them", async () => {
    const page = await site.blank(PHONE);
    const scripts: Promise<Buffer>[] = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
    await page.goto(site.url(), { waitUntil: "networkidle" });
    expect(
      await page
        .getByRole("list", { name: "Games" })
        .getByRole("link", { name: /^Play / })
        .count(),
    ).toBe(6);
    const bodies = await Promise.all(scripts);
    const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(size).toBeGreaterThan(5_000);
    expect(size).toBeLessThan(60_000);
    expect(bodies.join().match(/Snakewoman|halfling|Mossling|Johnny|aquator|thornling/gi)).toBeNull();
    expect(
      await page.$$eval(".card img", (images) => images.map((image) => (image as HTMLImageElement).naturalWidth > 0)),
    ).toEqual(Array(6).fill(true));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });

  test("the front page shows a recipe's source beside the running game, and leads on", async () => {
    const page = await site.open();
    const source = readFileSync(new URL("../../../../examples/recipes/smallest.ts", import.meta.url), "utf8");
    expect((await page.locator(".listing").allTextContents()).join("\n\n")).toBe(source.replace(/.*\n/, "").trimEnd());
    const ways = await page.locator(".ways a").evaluateAll((all) => all.map((way) => (way as HTMLAnchorElement).href));
    expect(ways.map((way) => way.replace(/.*where\//, ""))).toEqual(["#/games", "manual/", "manual/workshop/"]);
    await button(page, "Run it").press("Enter");
    await mapWords(page);
    await press(page, ".");
    await button(page, "Wait").click();
    await eventually(() => stepsOf(page)).toBe(2);
    await expectAccessible(page);
  });

  test("at 320 px and by touch, every page fits and passes axe, and so does each dialog of the site's own", async () => {
    const page = await site.open("", NARROW);
    const check = async (shown: Locator) => {
      await shown.waitFor();
      await expectFits(page);
      await expectAccessible(page);
    };
    await page.locator(".demo").evaluate((demo) => demo.scrollIntoView());
    await check(page.locator("canvas.map"));
    await page.getByRole("link", { name: "Play", exact: true }).tap();
    await page.getByRole("heading", { name: "Play", exact: true }).waitFor();
    await page.getByLabel("Seed").fill("a-seed-".padEnd(60, "0"));
    await page.getByRole("link", { name: "Options and scores for CC3K" }).tap();
    await page.getByLabel(/^race/).selectOption("goblin");
    await button(page, "Play").tap();
    await button(page, "Menu").tap();
    await check(button(page, "Watch the replay"));
    await button(page, "Watch the replay").tap();
    await check(page.getByRole("slider"));
    await page.goto(site.url("play/rogue?seed=21"));
    await mapWords(page);
    await press(page, "hhhbbQ");
    await button(page, /^Yes/).tap();
    await stored(page);
    await page.getByRole("link", { name: "All games" }).first().tap();
    await page.getByRole("link", { name: "Watch Rogue" }).waitFor();
    await button(page, "Delete").tap();
    await check(button(page, "Really delete?"));
    await page.getByRole("link", { name: "Options and scores for Rogue" }).tap();
    await check(page.locator(".scores li"));
    for (const id of ["cc3k", "swingy"]) {
      await page.goto(site.url(`setup/${id}`));
      await pickFile(page, "Pick a mod", `${"long".repeat(20)}.yaml`, "contnet: {}");
      await check(page.getByText("contnet"));
    }
    await page.getByRole("link", { name: "Map playground" }).tap();
    await check(page.getByRole("application"));
    await page.goto(site.url("nowhere"));
    await check(page.getByText("no such page"));
  });

  test("where history may change only so often, as in Safari, the address and the run catch up", async () => {
    const page = await site.blank();
    await page.addInitScript(`window.calls = 0;
      for (const name of ["pushState", "replaceState"]) {
        const change = History.prototype[name];
        History.prototype[name] = function (...given) {
          calls++;
          if (window.barred) throw new DOMException("more than 100 times per 30 seconds", "SecurityError");
          change.apply(this, given);
        };
      }`);
    await page.goto(site.url("playground?width=20&height=20"));
    const began = Date.now();
    await page.getByLabel("Seed").pressSequentially("x".repeat(30));
    await eventually(() => page.url()).toContain("x".repeat(30));
    expect(await page.evaluate("calls")).toBeLessThan(3 + (Date.now() - began) / 500);

    await page.goto(site.url("setup/minirogue?seed=3"));
    await page.evaluate("barred = true");
    await button(page, "Play").click();
    await mapWords(page);
    await press(page, "dd");
    await page.evaluate("barred = false");
    await page.waitForFunction(() => history.state?.slot);
    await page.reload();
    expect((await gameOf(page, GAMES.minirogue)).world.turn).toBe(3);
  });

  test("a link carries game, seed and options, so a friend gets the same dungeon", async () => {
    const page = await site.open("", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByLabel("Seed").fill("fünf & six");
    await page.getByRole("link", { name: "Play CC3K" }).click();
    await button(page, /^Drow/).click();
    await fromMenu(page, "Copy a link to this dungeon");
    await page.getByText("Link copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(page.url()).toBe(link);

    const friend = await site.blank();
    await friend.goto(link);
    const theirs = await gameOf(friend, GAMES.cc3k);
    expect([theirs.world.seed, theirs.world.kindOf(theirs.world.player).id]).toEqual(["fünf & six", "drow"]);
    expect(theirs.hash()).toBe((await gameOf(page, GAMES.cc3k)).hash());
  });

  test("a wrong address says what is wrong", async () => {
    const page = await site.open();
    const reasons = {
      "play/chess": /no game "chess"/,
      "play/minirogue?speed=2": /speed/,
      "play/cc3k?race=elf": /race/,
      "play/minirogue?slot=gone": /no save named "gone"/,
      "watch/rogue": /Open its file again/,
      nowhere: /no such page/,
    };
    for (const [address, reason] of Object.entries(reasons)) {
      await page.goto(site.url(address));
      await page.getByRole("alert").filter({ hasText: reason }).waitFor();
    }
  });
}
