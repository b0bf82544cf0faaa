import { beforeAll, expect, test } from "vitest";
import { contract } from "../../../../packages/save/test/contract";
import { bundle } from "../support/bundle";
import { button, eventually, mapWords, press, type Site, stepsOf } from "../support/site";

const PAGE = `<!doctype html><style>* { color: rgb(1, 2, 3); font-size: 40px } button, canvas { display: none !important }</style>
<input aria-label="Comment"><p class="panel bar">Theirs</p><div id="game"></div>`;

export function embedding(site: Site) {
  let script: string;
  beforeAll(async () => {
    script = await bundle("embedded.ts", "kit");
  });

  async function hostPage() {
    const page = await site.blank();
    await page.setContent(PAGE);
    await page.addScriptTag({ content: script });
    return page;
  }

  test("mount needs no styles, shares none with the page, and takes keys only while it has the focus", async () => {
    const page = await hostPage();
    await page.getByLabel("Comment").focus();
    await page.evaluate(`void kit.mount(game, kit.minirogue, { seed: 3 })`);
    await mapWords(page);
    await press(page, "dd");
    expect([await page.getByLabel("Comment").inputValue(), await stepsOf(page)]).toEqual(["dd", 0]);
    await button(page, "Move east").click();
    await press(page, "s");
    await eventually(() => stepsOf(page)).toBe(2);

    expect((await page.locator("#game").boundingBox())?.height).toBe(640);
    expect(
      await page.getByRole("log").evaluate((log) => [getComputedStyle(log).fontSize, getComputedStyle(log).color]),
    ).toEqual(["14px", "rgb(236, 232, 220)"]);
    expect(
      await page
        .getByText("Theirs")
        .evaluate((text) => [getComputedStyle(text).display, getComputedStyle(text).padding]),
    ).toEqual(["block", "0px"]);
  });

  test("unmount leaves no element or listener behind, and closes the game", async () => {
    const page = await hostPage();
    const devtools = await page.context().newCDPSession(page);
    const listeners = async () => {
      const types = [];
      for (const expression of ["window", "document", "document.documentElement"]) {
        const { result } = await devtools.send("Runtime.evaluate", { expression });
        const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId! });
        types.push(...listeners.map(({ type }) => type));
      }
      return types;
    };
    const before = [await page.content(), await listeners()];
    await page.evaluate(`void (window.mounted = kit.mount(game, kit.minirogue, { fullPage: true }))`);
    await page.waitForFunction(`game.firstChild?.shadowRoot.querySelector("canvas")`);
    expect(await listeners()).toContain("keydown");
    expect(await page.evaluate(`mounted.unmount().then(() => mounted.host.view().closed)`)).toBe(true);
    expect([await page.content(), await listeners()]).toEqual(before);
  });

  test("the IndexedDB store keeps the stores' contract in Chromium", async () => {
    const page = await site.blank();
    await page.goto(site.url());
    await page.addScriptTag({ content: script });
    expect(await page.evaluate("Object.keys(kit.contract)")).toEqual(Object.keys(contract));
    for (const name of Object.keys(contract).map((each) => JSON.stringify(each)))
      await expect(page.evaluate(`kit.contract[${name}](kit.indexedDbStore(${name}))`), name).resolves.toBeUndefined();
  });

  test("a wrong option is shown in the element", async () => {
    const page = await hostPage();
    await page.evaluate(`void kit.mount(game, kit.minirogue, { options: { speed: 2 } })`);
    await eventually(() => page.getByRole("dialog").textContent()).toMatch(/The game has stopped.*speed/);
  });
}
