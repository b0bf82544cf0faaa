import type { Page } from "playwright-core";
import { launchChromium, serveSite } from "../test/support/chromium";

const SECONDS = 8;
/** The share of an idle page's frames that counts as holding the display's rate. */
const TARGET = 0.95;

/** Milliseconds between the frames of some seconds. */
function frameTimes(page: Page, seconds: number): Promise<number[]> {
  return page.evaluate(async (duration) => {
    const gaps: number[] = [];
    const start = await new Promise(requestAnimationFrame);
    for (let last = start; last - start < duration; ) {
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }, seconds * 1000);
}

function perSecond(gaps: readonly number[]): number {
  return (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
}

/** Walks and shoots, ten times a second, so that the camera scrolls and bullets fly. Returns the way to stop. */
function keepPlaying(page: Page): () => Promise<void> {
  let playing = true;
  const done = (async (): Promise<void> => {
    for (let beat = 0; playing; beat++) {
      await page.keyboard.press("wdsadwas"[Math.floor(beat / 4) % 8] as string);
      await page.keyboard.press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][beat % 4] as string);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  })();
  return () => {
    playing = false;
    return done;
  };
}

const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
const rows = [];
for (const display of ["Glyphs", "Tiles"]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const idle = perSecond(await frameTimes(page, 2));
  await page.goto(`${site.url}#/play/mazerunner?seed=bench&width=100&height=100`);
  await page.getByRole("button", { name: display }).click();
  await page.locator("canvas.map").waitFor();
  const ticks = async (): Promise<number> => Number(await page.locator("[data-steps]").getAttribute("data-steps"));
  const stop = keepPlaying(page);
  await frameTimes(page, 1);
  const before = await ticks();
  const gaps = await frameTimes(page, SECONDS);
  const ticksPerSecond = ((await ticks()) - before) / SECONDS;
  await stop();
  await page.close();
  const ratio = perSecond(gaps) / idle;
  rows.push({
    display,
    "frames/s": +perSecond(gaps).toFixed(1),
    "idle page": +idle.toFixed(1),
    ratio: +ratio.toFixed(3),
    "longest frame, ms": Math.round(Math.max(...gaps)),
    "ticks/s": +ticksPerSecond.toFixed(1),
  });
  // A game that had stopped would hold any frame rate.
  if (ratio < TARGET || ticksPerSecond < 20 * TARGET) process.exitCode = 1;
}
console.log(
  `Mazerunner at 100 x 100, walking and shooting for ${SECONDS} s. Target: ratio ${TARGET}, and 20 ticks a second.`,
);
console.table(rows);
await browser.close();
site.close();
