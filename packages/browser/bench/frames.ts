import { servePage } from "../test/support/chromium";

const SECONDS = 6;
const FRAME_MS = 1000 / 60;
/** The share of an idle page's frames that counts as holding the display's rate. */
const TARGET = 0.95;

/**
 * Runs in the page: presses a key every sixth frame, if `keys`, and counts frames. A key counts as late unless its
 * step is on the canvas when the next frame begins.
 */
const MEASURE = `async (seconds, keys) => {
  const screen = document.querySelector("delvekit-screen")?.shadowRoot.querySelector(".screen");
  const start = await new Promise(requestAnimationFrame);
  let [frames, now, pressed, late] = [0, start, 0, 0];
  while (now - start < 1000 * seconds) {
    const steps = screen?.dataset.steps;
    const due = keys && frames % 6 === 0;
    const key = pressed % 10 === 9 ? "f" : Math.floor(pressed / 5) % 2 ? "ArrowLeft" : "ArrowRight";
    if (due) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pressed % 10 === 4 ? "." : key, bubbles: true }));
    now = await new Promise(requestAnimationFrame);
    frames++;
    if (due) [pressed, late] = [pressed + 1, late + (screen.dataset.steps === steps)];
  }
  return { frames, rate: (1000 * frames) / (now - start), pressed, late };
}`;

const site = await servePage(new URL("../test/support/page.ts", import.meta.url), { minify: true });
const rows = [];
for (const tiles of [false, true]) {
  const page = await site.open({ viewport: { width: 1320, height: 1040 } });
  const measure = (seconds, keys) => page.evaluate(`(${MEASURE})(${seconds}, ${keys})`);
  const idle = await measure(2, false);
  await page.evaluate(
    `show({ spread: 8, bats: 40 }, { sounds: false, display: { tiles: ${tiles}, zoom: ${tiles ? -4.3 : 0} } })`,
  );
  await page.locator("canvas.map").waitFor();
  const cells = await page.evaluate(`["width", "height"].map((side) =>
    canvas()[side] / parseFloat(canvas().parentElement.style.getPropertyValue("--cell-" + side))).join(" x ")`);
  await measure(2, true);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 * (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const [start, startOfAll] = [await busy(), await site.processorTime()];
  const { frames, rate, pressed, late } = await measure(SECONDS, true);
  const perFrame = ((await busy()) - start) / frames;
  const allPerFrame = ((await site.processorTime()) - startOfAll) / frames;
  // Without glides, all the work is the keys'.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const stillStart = await busy();
  const still = await measure(SECONDS / 2, true);
  const perKey = ((await busy()) - stillStart) / still.pressed;
  await page.close();
  rows.push({
    display: tiles ? "Tiles" : "Glyphs",
    cells,
    "frames/s": +rate.toFixed(1),
    "idle page": +idle.rate.toFixed(1),
    "CPU ms a frame": +perFrame.toFixed(1),
    "with compositing": +allPerFrame.toFixed(1),
    "CPU ms a key": +perKey.toFixed(1),
    "late keys": `${late} of ${pressed}`,
  });
  if (cells !== "80 x 50" || rate < TARGET * idle.rate || late > 0 || perKey > FRAME_MS) process.exitCode = 1;
}
console.log(
  `A lit hall with fire, gas and 40 bats, at ten keys a second. Target: ${TARGET} of the idle rate, and a key within a frame.`,
);
console.table(rows);
await site.close();
