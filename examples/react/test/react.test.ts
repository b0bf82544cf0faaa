import { expect, test } from "vitest";
import { servePage } from "../../../packages/browser/test/support/chromium";

test.skipIf(process.env.CHROME_PATH === "")(
  "React and the screen share one game, in strict mode and with no warning",
  async () => {
    const site = await servePage(new URL("../src/main.tsx", import.meta.url));
    try {
      const page = await site.open();
      const warnings = [];
      page.on(
        "console",
        (message) => message.type() === "error" && !/favicon|404/.test(message.text()) && warnings.push(message.text()),
      );
      const sight = () => page.getByRole("list", { name: "In sight" }).innerText();
      await page.getByText("Steps: 0").waitFor();
      const before = await sight();
      await page.getByRole("button", { name: "Go E" }).click();
      await page.locator('[data-steps="1"]').press("s");
      await page.getByText("Steps: 2").waitFor();
      expect(await sight()).not.toBe(before);
      await page.getByRole("button", { name: "Next dungeon" }).click();
      await page.getByText("Seed 2").waitFor();
      expect([await page.locator("delvekit-screen").count(), page.errors, warnings]).toEqual([1, [], []]);
    } finally {
      await site.close();
    }
  },
);
