// From the last keystroke to the changed game on screen, for each recipe, in a game that is under way. An argument
// picks recipes by a pattern.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Browser, CDPSession, Page } from "playwright-core";
import { editor, example, game, ROOT, Shop, write } from "../../test/workshop/support";

const TARGET_MS = 500;
const EDITS = 7;

/** Milliseconds from the next key's own time to the frame after the game's title has changed. */
function stopwatch(page: Page): Promise<void> {
  return game(page).evaluate((screen) => {
    const pressed = new Promise<number>((resolve) =>
      addEventListener("keydown", (key) => resolve(key.timeStamp), true),
    );
    const painted = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
      );
      observer.observe(screen, { attributeFilter: ["aria-label"] });
    });
    Object.assign(window, { lap: Promise.all([pressed, painted]).then(([from, to]) => to - from) });
  });
}

/** Milliseconds of processor time that all of Chromium has used, which other work on the machine hardly changes. */
async function processorTime(browser: CDPSession): Promise<number> {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const median = (times: readonly number[]): number => Math.round(times.toSorted((a, b) => a - b)[EDITS >> 1] as number);

const shop = new Shop();
await shop.start();
const rows = [];
const wanted = (file: string): boolean => file.endsWith(".ts") && new RegExp(process.argv[2] ?? "").test(file);
for (const file of readdirSync(join(ROOT, "examples/recipes")).filter(wanted)) {
  const name = `recipes/${file.slice(0, -".ts".length)}`;
  const { page } = await shop.visit(`?open=${name}`);
  await game(page).focus();
  for (const key of "hjklyubn..".repeat(2)) await page.keyboard.press(key);
  // The title is the last thing in the text, so that the caret can be put into it.
  await write(
    page,
    `${example(name).replace("export default", "const game =")}export default { ...game, title: "A" };`,
  );
  await page.getByRole("application", { name: "A", exact: true }).waitFor();
  for (let i = 0; i < '" };'.length; i++) await editor(page).press("ArrowLeft");
  const browser = await (page.context().browser() as Browser).newBrowserCDPSession();
  const [laps, costs]: [number[], number[]] = [[], []];
  for (let edit = 0; edit < EDITS; edit++) {
    await stopwatch(page);
    const before = await processorTime(browser);
    await page.keyboard.press("a");
    laps.push(await page.evaluate<number>("lap"));
    costs.push((await processorTime(browser)) - before);
    // Pauses of several lengths, so that some edits meet the type check at work.
    await page.waitForTimeout(150 * edit);
  }
  const news = (await page.locator("p.news").textContent())?.replace(/^Reloaded, and /, "");
  rows.push({ name, median: median(laps), slowest: Math.round(Math.max(...laps)), processor: median(costs), news });
  await page.context().close();
}
await shop.stop();
console.table(rows);
const missed = rows.filter(({ median }) => median >= TARGET_MS);
console.log(`${rows.length - missed.length} of ${rows.length} recipes have a median under ${TARGET_MS} ms.`);
process.exitCode = missed.length > 0 ? 1 : 0;
