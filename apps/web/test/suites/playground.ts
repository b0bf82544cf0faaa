import * as core from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import * as grid from "@delvekit/grid";
import * as hex from "@delvekit/grid/hex";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, eventually, expectAccessible, PHONE, type Site } from "../support/site";

const ENTRIES: Record<string, Record<string, unknown>> = { core, dungeon, grid, "grid/hex": hex };

/** Runs the code that the page shows with nothing but what it imports, and gives what it prints. */
async function runCode(page: Page) {
  const printed: string[] = [];
  const scope: Record<string, unknown> = { console: { log: (...words: unknown[]) => printed.push(words.join(" ")) } };
  const code = (await page.locator("pre").textContent())!;
  for (const [, names, entry] of code.matchAll(/import \{ (.*) \} from "@delvekit\/(.*)"/g))
    for (const name of names!.split(", ")) scope[name] = ENTRIES[entry!]![name];
  new Function(...Object.keys(scope), `{${code.replace(/^import .*/gm, "")}}`)(...Object.values(scope));
  return printed;
}

export function playground(site: Site) {
  test("the playground's code gives the sight and path that it shows under the pointer", async () => {
    const page = await site.open("playground");
    await page.getByLabel("Generator").selectOption("maze");
    await page.getByLabel("Seed").fill('a "quoted" seed');
    await page.getByLabel("method").selectOption({ index: 1 });
    const chart = page.getByRole("application");
    const { width, height } = (await chart.boundingBox())!;
    await chart.hover({ position: { x: (21.5 / 64) * width, y: (11.5 / 36) * height } });
    await page.locator("pre", { hasText: "{ x: 21, y: 11 }" }).waitFor();

    const printed = await runCode(page);
    expect(printed[1]).toMatch(/^\d+ cells in sight; \d+ steps$/);
    expect(await page.getByRole("status").textContent()).toBe(printed[1]);
    await expectAccessible(page);

    await page.getByLabel("width", { exact: true }).fill("2");
    await page.keyboard.press("Tab");
    await eventually(() => page.getByRole("alert").textContent()).toMatch(/too small/);
  });

  test("covers, cones, light and hexes are in the code too", async () => {
    const page = await site.open("playground?generator=overworld&cone=100&facing=s&lights=60&radius=20");
    const figures = async () => (await page.locator(".figures").textContent())!;
    const [map, walk, light] = await runCode(page);
    expect(map).toContain("~~~");
    for (const line of [walk, light]) expect(await figures()).toContain(line);

    await page.getByLabel("Hexes").check();
    const chart = page.getByRole("application");
    const { width, height } = (await chart.boundingBox())!;
    // An odd row is pushed half a cell to the right, and rows overlap by a quarter.
    await chart.hover({ position: { x: (31.4 / 64.5) * width, y: ((1.5 * 21 + 1) / 54.5) * height } });
    await page.getByText("hex.fieldOfView(clear, { x: 30, y: 21 }").waitFor();
    expect(await figures()).toContain((await runCode(page))[1]);
  });

  test("the first Copy after typing copies what was typed, and every link keeps the settings", async () => {
    const page = await site.open("playground?generator=caves", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByLabel("Place stairs").uncheck();
    await page.getByLabel("Lock a door").check();
    await page.getByLabel("Sight radius").fill("");
    await page.keyboard.type("12");
    await page.getByLabel("smoothing").fill("3");
    await button(page, "Copy the code").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /smoothing: 3.*placeStairs\(\), lockDoors.*radius: 12/s,
    );

    await page.getByRole("application").press("Enter");
    await eventually(() => page.url()).toMatch(/from=\d/);
    const [address, code] = [page.url(), await page.locator("pre").textContent()];
    await page.getByRole("link", { name: "Map playground" }).click();
    await eventually(() => page.url()).toBe(address);
    await page.reload();
    expect(await page.locator("pre").textContent()).toBe(code);
  });

  test("at 320 px every control lies within its form, for every generator", async () => {
    const page = await site.open("playground", { ...PHONE, viewport: { width: 320, height: 600 } });
    for (const { id } of dungeon.listGenerators()) {
      await page.getByLabel("Generator").selectOption(id);
      const overflow = await page.locator("form").evaluate((form) => {
        const edge = Math.min(320, form.getBoundingClientRect().right);
        const rights = [...form.querySelectorAll("*")].map((part) => part.getBoundingClientRect().right);
        return Math.max(0, Math.max(...rights) - edge, document.documentElement.scrollWidth - 320);
      });
      expect(overflow, id).toBe(0);
    }
  });
}
