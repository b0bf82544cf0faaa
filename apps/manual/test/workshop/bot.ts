import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { planRun, playGame } from "@delvekit/sim";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { counting, eventually, shows, visit, wait } from "./expect";
import { button, COUNTER, changed, ROOT, type Shop, write } from "./support";

/** The share of 200 games that the bot wins in Node, as the page words it. */
async function winsInNode(text: string) {
  const folder = mkdtempSync(join(ROOT, "apps/manual/test/workshop/game-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.ts"), text);
  const { default: game } = await import(join(folder, "game.ts"));
  const plan = planRun(game);
  const results = Array.from({ length: 200 }, (_, index) => playGame(game, plan, index));
  return `${(results.filter(({ outcome }) => outcome === "won").length / 2).toFixed(1)}%`;
}

const row = (page: Page, name: RegExp) => page.getByRole("row", { name }).locator("th, td").allInnerTexts();

async function playOut(page: Page, text: string) {
  await write(page, text);
  await button(page, /^Bot plays/).click();
  await page.getByText("Played 200 games.").waitFor({ timeout: 200_000 });
}

export function bot(shop: Shop) {
  test("200 games are charted beside the last version's, with the figures of Node", { timeout: 600_000 }, async () => {
    const [easy, hard] = [changed(COUNTER, "hp: 30", "hp: 6"), changed(COUNTER, "hp: 30", "hp: 2")];
    const page = await visit(shop, "?open=recipes/from-tiled");
    await playOut(page, easy);
    expect((await row(page, /This version/)).map((cell) => cell.trim())).toEqual([
      "",
      "Original",
      "This version",
      "Change",
    ]);
    await playOut(page, hard);
    await page.getByRole("columnheader", { name: "Last version" }).waitFor();
    const wins = [await winsInNode(easy), await winsInNode(hard)];
    expect(await row(page, /^Won/)).toEqual(["Won", ...wins, expect.stringMatching(/^−[\d.]+$/)]);
    const [before, now] = wins.map((share) => Math.round(Number.parseFloat(share)));
    const chart = await page.getByRole("figure").getByRole("img").getAttribute("aria-label");
    expect(chart).toMatch(new RegExp(`^Last version: 1, .*Won, ${before}%. This version: .*Won, ${now}%.$`));
    expect(await page.locator("iframe").count()).toBe(1);
  });

  test("play goes on while the bot is stuck, and it can be stopped, or is stopped", async () => {
    const stuck = changed(COUNTER, "count.n += 1;", 'count.n += 1; while (world.seed === "1-5");');
    const page = await counting(shop, stuck);
    await button(page, /^Bot plays/).click();
    await eventually(async () => Number(await page.getByRole("progressbar").getAttribute("value"))).toBeGreaterThan(0);
    await wait(page, 1);
    await shows(page, "Count 4.");
    await button(page, "Stop").click();
    await page.getByText(/^Stopped after [0-5] games/).waitFor();
    expect(await page.locator("iframe").count()).toBe(1);
    await button(page, /^Bot plays/).click();
    await page
      .getByRole("alert")
      .getByText(/no answer for 20 seconds/)
      .waitFor();
  });

  test("a game in which the code threw can be played by its seed", async () => {
    const page = await visit(shop, "?open=recipes/from-tiled");
    await playOut(page, changed(COUNTER, "count.n += 1;", 'if (world.seed !== "1-0") throw new Error("unlucky");'));
    await page.getByText("The code threw in 199 of the games: unlucky").waitFor();
    await button(page, "Play seed 1-1").click();
    await shows(page, "Seed 1-1");
  });
}
