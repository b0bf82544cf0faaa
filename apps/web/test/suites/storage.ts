import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  eventually,
  expectAccessible,
  GAMES,
  gameOf,
  hosted,
  mapWords,
  press,
  type Site,
  stepsOf,
} from "../support/site";

/** Plays keys that are a step each, and waits until the game has its autosave. */
async function walk(page: Page, keys: string) {
  const before = await stepsOf(page);
  await press(page, keys);
  await eventually(() => stepsOf(page)).toBe(before + keys.length);
  await page.waitForFunction(() => history.state?.slot);
}

export function storage(site: Site) {
  test.each([
    ["minirogue", "dds"],
    ["rogue", "sss"],
  ] as const)("a reload resumes %s, and the home page offers to continue it", async (id, keys) => {
    const page = await site.open(`play/${id}`);
    await walk(page, keys);
    const hash = (await gameOf(page, GAMES[id])).hash();
    await page.reload();
    expect((await gameOf(page, GAMES[id])).hash()).toBe(hash);
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: `Continue ${GAMES[id].title}` }).click();
    expect((await gameOf(page, GAMES[id])).hash()).toBe(hash);
  });

  test("a reload in real time goes on from that very moment, paused, in the same slot", async () => {
    const page = await site.open("play/mazerunner?seed=3&width=20&height=20");
    await eventually(() => stepsOf(page)).toBeGreaterThan(2);
    await press(page, "p");
    const slot = await (await page.waitForFunction(() => history.state?.slot)).jsonValue();
    await press(page, "p");
    const pausedAt = await stepsOf(page);
    await eventually(() => stepsOf(page)).toBeGreaterThan(pausedAt + 5);
    await page.reload();
    await page.getByRole("dialog", { name: /paused/i }).waitFor();
    expect((await gameOf(page, GAMES.mazerunner)).world.turn).toBeGreaterThan(pausedAt + 5);
    expect(await page.evaluate(() => history.state.slot)).toBe(slot);
  });

  test("two tabs on one save do not overwrite each other", async () => {
    const first = await site.open("play/minirogue?seed=3");
    await walk(first, "d");
    const second = await first.context().newPage();
    await second.goto(site.url());
    await second.getByRole("link", { name: /^Continue/ }).click();
    await walk(second, "ss");
    await second.getByRole("link", { name: "All games" }).click();
    await second.getByText("turn 4").waitFor();
    await walk(first, "d");
    await first.getByRole("alert").filter({ hasText: "Both are kept" }).waitFor();
    await first.reload();
    expect((await gameOf(first, GAMES.minirogue)).hash()).toBe(
      (await hosted(GAMES.minirogue, { seed: "3" }, "dd")).game?.hash(),
    );

    await second.reload();
    await eventually(() => second.locator(".saves li p").allTextContents()).toEqual([
      "Depth 1, turn 3",
      "Depth 1, turn 4",
    ]);
    await expectAccessible(second);
    await button(second, "Delete").click();
    await button(second, "Really delete?").click();
    await eventually(() => second.locator(".saves li p").allTextContents()).toEqual(["Depth 1, turn 3"]);
  });

  test.each([
    [
      "blocked",
      `IDBFactory.prototype.open = Storage.prototype.getItem = Storage.prototype.setItem = () => { throw new DOMException("denied", "SecurityError"); }`,
    ],
    [
      "full",
      `IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => { throw new DOMException("no room", "QuotaExceededError"); }`,
    ],
  ])("%s storage gives a message, and play goes on", async (_, script) => {
    const page = await site.blank();
    await page.addInitScript(script);
    await page.goto(site.url());
    await page.getByRole("link", { name: "Play MiniRogue" }).click();
    await mapWords(page);
    await button(page, "Glyphs").click();
    await press(page, "d");
    await page.getByRole("alert").filter({ hasText: "could not be saved" }).waitFor();
    await press(page, "a");
    await eventually(() => stepsOf(page)).toBe(2);
  });
}
