import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { COUNTER, game, type Shop, write } from "./support";

/** An expectation that is tried until it holds. */
export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 60_000, interval: 30 });

/** Opens a page for one test. An uncaught error in it, or an answer from another host, fails the test. */
export async function visit(shop: Shop, address = "", options: BrowserContextOptions = {}) {
  const { page, surprises } = await shop.visit(address, options);
  onTestFinished(async () => {
    await page.context().close();
    expect([...surprises, ...shop.strays.splice(0)]).toEqual([]);
  });
  return page;
}

export const news = (page: Page) => page.locator(".news[role=status]").first().textContent();

/** What went wrong in running the text, as listed under it. */
export const errors = (page: Page) => page.locator(".problems .error").allTextContents();

export const shows = (page: Page, text: string | RegExp) => game(page).getByText(text).first().waitFor();

export async function wait(page: Page, turns: number) {
  await game(page).focus();
  for (let i = 0; i < turns; i++) await page.keyboard.press(".");
}

/** The workshop on the counting game, after three turns. */
export async function counting(shop: Shop, text = COUNTER) {
  const page = await visit(shop);
  await game(page).waitFor();
  await write(page, text);
  await shows(page, "Count 0.");
  await wait(page, 3);
  await shows(page, "Count 3.");
  return page;
}
