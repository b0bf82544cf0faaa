import { type LaunchOptions, launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { FLAGS, findChromium } from "../support/chromium";
import { GAMES, hosted, PATIENCE_MS, type Site } from "../support/site";

const { FIREFOX_PATH } = process.env;

/** Playwright drives only a Firefox of its own making. Puppeteer drives the real one, over WebDriver BiDi. */
const BROWSERS: Record<string, () => LaunchOptions> = {
  Chromium: () => ({
    executablePath: findChromium(),
    args: [...FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  }),
  ...(FIREFOX_PATH && {
    Firefox: () => ({
      browser: "firefox",
      executablePath: FIREFOX_PATH,
      extraPrefsFirefox: { "network.dns.disabled": true },
    }),
  }),
};

export function journey(site: Site) {
  test.each(Object.keys(BROWSERS))("start, play, reload and replay end on Node's hash in %s", async (name) => {
    const browser = await launch({ ...BROWSERS[name]!(), timeout: 2 * PATIENCE_MS });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    // Puppeteer's own waits do not see changes inside a shadow root.
    const find = (selector: string, text = "") =>
      page.waitForFunction(
        (selector, text) =>
          [document, document.querySelector("delvekit-screen")?.shadowRoot]
            .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
            .find((part) => part.textContent?.includes(text)),
        { polling: 50 },
        selector,
        text,
      );
    const click = async (selector: string, text = "") => (await find(selector, text)).asElement()?.click();
    const play = async (keys: string) => {
      await find("canvas.map");
      await page.keyboard.type(keys);
      await page.waitForFunction(() => history.state?.slot, { polling: 50 });
    };

    await page.goto(site.url("games"));
    await click(".seed input");
    await page.keyboard.type("21");
    await click("[aria-label='Play Rogue']");
    await play("hhhbb");
    await page.reload();
    await play("sllkk");
    await click("button[aria-label=Menu]");
    await click("button", "Watch the replay");
    await click(".scrubber button", "Play");
    await find(".scrubber span", "10 / 10");
    await click("button[aria-label=Menu]");
    await click("button", "Verify the recording");
    const twin = await hosted(GAMES.rogue, { seed: "21" }, "hhhbbsllkk");
    const verdict = await find(".toast", "hash");
    expect(await verdict.evaluate((toast) => toast?.textContent)).toContain(`ends on hash ${twin.game?.hash()}`);
  });
}
