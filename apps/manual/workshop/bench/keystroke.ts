// From the last keystroke to the changed game on screen, for each recipe, in a game that is under way.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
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

const shop = new Shop();
await shop.start();
const rows = [];
for (const file of readdirSync(join(ROOT, "examples/recipes")).filter((name) => name.endsWith(".ts"))) {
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
  const laps: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await stopwatch(page);
    await page.keyboard.press("a");
    laps.push(await page.evaluate<number>("lap"));
    // Pauses of several lengths, so that some edits meet the type check at work.
    await page.waitForTimeout(150 * edit);
  }
  laps.sort((a, b) => a - b);
  const news = (await page.locator("p.news").textContent())?.replace(/^Reloaded, and /, "");
  rows.push({ name, median: Math.round(laps[EDITS >> 1] as number), slowest: Math.round(Math.max(...laps)), news });
  await page.context().close();
}
await shop.stop();
console.table(rows);
const missed = rows.filter(({ median }) => median >= TARGET_MS);
console.log(`${rows.length - missed.length} of ${rows.length} recipes have a median under ${TARGET_MS} ms.`);
process.exitCode = missed.length > 0 ? 1 : 0;
