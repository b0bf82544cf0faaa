import minirogue from "@delvekit/game-minirogue";
import { createHost } from "@delvekit/play";
import { expect, test } from "vitest";
import { servePage } from "../../../packages/browser/test/support/chromium";

test.skipIf(process.env.CHROME_PATH === "")(
  "PixiJS draws what the view holds, and a figure follows its thing",
  async () => {
    const site = await servePage(new URL("../src/main.ts", import.meta.url));
    try {
      const page = await site.open({}, "?seed=1");
      await page.locator("canvas").waitFor();
      const figures = "__PIXI_APP__.stage.children[0].children.slice(1)";
      const drawn = () =>
        page.evaluate(`${figures}.map((it) => [it.text, Math.floor(it.x / 32), Math.floor(it.y / 32)])`);
      const hero = () => page.evaluate(`${figures}.find((it) => it.text === "I").uid`);
      const twin = createHost(minirogue, { seed: "1" });
      await twin.ready;
      const things = () => twin.view({ width: 29, height: 21 }).map.things.map(({ look, x, y }) => [look.glyph, x, y]);
      const [before, figure] = [things(), await hero()];
      expect(await drawn()).toEqual(before);
      for (const key of "dsaa") await Promise.all([page.keyboard.press(key), twin.send({ type: "key", key })]);
      expect(things()).not.toEqual(before);
      await expect.poll(drawn, { timeout: 30_000 }).toEqual(things());
      expect([await hero(), page.errors]).toEqual([figure, []]);
      // A canvas of one colour makes a picture of about 3 kB.
      expect((await page.locator("canvas").screenshot()).length).toBeGreaterThan(6000);
    } finally {
      await site.close();
    }
  },
);
