import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { DIST, serveSite } from "../support/chromium";
import { button, eventually, GAMES, gameOf, mapWords, press, type Site, stepsOf } from "../support/site";

const read = (name: string) => readFileSync(join(DIST, name), "utf8");

/** A first visit to a server of its own, whose files can be changed, until the site has been kept. */
async function visit(site: Site) {
  const changed = new Map([["manual/workshop/index.html", "<h1>The workshop</h1>"]]);
  const server = await serveSite(changed);
  onTestFinished(server.close);
  const page = await site.blank({ serviceWorkers: "allow" });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, server, changed };
}

const isWaiting = (page: Page) => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

export function offline(site: Site) {
  test("the site can be installed, leaves the manual to the network, and plays with its server gone", async () => {
    const { page, server } = await visit(site);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // Every profile of these tests is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect(read("service-worker.js")).not.toContain("manual");
    await page.goto(`${server.url}manual/workshop/`);
    expect(await page.locator("h1").textContent()).toBe("The workshop");

    server.close();
    await page.goto(`${server.url}?from=home#/play/minirogue?seed=3`);
    await mapWords(page);
    await press(page, "dd");
    await page.reload();
    expect((await gameOf(page, GAMES.minirogue)).world.turn).toBe(3);
  });

  test("an update waits for a run, in this tab or another, and comes when it is asked for", async () => {
    const { page, server, changed } = await visit(site);
    const playing = await page.context().newPage();
    await playing.goto(`${server.url}#/play/minirogue?seed=3`);
    await mapWords(playing);
    await press(playing, "d");

    changed.set("index.html", read("index.html").replace("<html ", "<html data-new "));
    changed.set("service-worker.js", read("service-worker.js").replace(/(index\.html\W+revision\W+)\w/, "$1new"));
    await page.reload();
    await button(page, "Update").click();
    await page.getByText("Close this site's other tabs first").waitFor();
    await press(playing, "d");
    await eventually(() => stepsOf(playing)).toBe(2);
    expect([await isWaiting(page), await page.locator("[data-new]").count()]).toEqual([true, 0]);

    await playing.getByRole("link", { name: "All games" }).click();
    await page.close();
    await button(playing, "Update").click();
    await playing.locator("[data-new]").waitFor();
    await playing.getByText("Depth 1, turn 3").waitFor();
  });
}
