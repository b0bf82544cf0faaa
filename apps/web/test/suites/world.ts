import { expect, test } from "vitest";
import { bundle } from "../support/bundle";
import { wander } from "../support/living";
import type { Site } from "../support/site";

export function world(site: Site) {
  test("a game with places, terrain, light, fire and gas has the same hashes as in Node", async () => {
    const page = await site.blank();
    await page.addScriptTag({ content: await bundle("living.ts", "living") });
    const inNode = wander();
    expect(inNode.events).toEqual(expect.arrayContaining(["fireStarted", "gasExploded", "burntOut", "damaged"]));
    expect(new Set(inNode.hashes).size).toBeGreaterThan(120);
    expect(await page.evaluate("living.wander()")).toEqual(inNode);
  });
}
