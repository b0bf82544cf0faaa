import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { button, expectAccessible, fromMenu, GAMES, gameOf, PHONE, type Site } from "../support/site";

export function pages(site: Site) {
  test("the home page offers five games in under 60 kB of gzipped script, and loads none of them", async () => {
    const page = await site.blank(PHONE);
    const scripts: Promise<Buffer>[] = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
    await page.goto(site.url(), { waitUntil: "networkidle" });
    expect(await page.getByRole("link", { name: /^Play / }).count()).toBe(5);
    const bodies = await Promise.all(scripts);
    const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(size).toBeGreaterThan(5_000);
    expect(size).toBeLessThan(60_000);
    expect(bodies.join().match(/Snakewoman|halfling|Mossling|Johnny|aquator/gi)).toBeNull();
    expect(
      await page.$$eval(".card img", (images) => images.map((image) => (image as HTMLImageElement).naturalWidth > 0)),
    ).toEqual(Array(5).fill(true));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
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
