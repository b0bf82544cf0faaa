import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, PHONE } from "../../../web/test/support/site";
import { errors, eventually, shows, visit } from "./expect";
import { button, COUNTER, changed, game, type Shop, write } from "./support";

async function expectSound(page: Page) {
  await expectAccessible(page);
  const outside = await page.evaluate(() =>
    [...document.querySelectorAll("#workshop :is(button, select, input, a, section, table, figure)")]
      .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
      .map((element) => element.outerHTML.slice(0, 80)),
  );
  expect(outside).toEqual([]);
  for (const pane of await page.locator("main > section:visible").all())
    expect((await pane.boundingBox())?.width).toBeGreaterThanOrEqual(PHONE.viewport.width);
}

export function looks(shop: Shop) {
  test.each([
    ["desktop", {}],
    ["phone", PHONE],
  ])("each state fits a %s and passes axe", { timeout: 400_000 }, async (device, options) => {
    const page = await visit(shop, "?open=recipes/from-tiled", options);
    const pane = (name: RegExp) => device === "phone" && page.getByLabel("Panes").getByRole("button", { name }).tap();
    await write(page, COUNTER);
    await pane(/Game/);
    await shows(page, "Count 0.");
    await game(page).getByRole("button", { name: /Wait/ }).click();
    await shows(page, "Count 1.");
    await expectSound(page);
    await button(page, "Inspector").click();
    await page.getByText("heroes.hero").waitFor();
    await expectSound(page);
    await button(page, /^Bot plays/).click();
    await page.getByText("Played 200 games.").waitFor({ timeout: 200_000 });
    await expectSound(page);
    await pane(/Code/);
    await write(page, changed(COUNTER, "hp: 30", "hp: -1"));
    await eventually(() => errors(page)).toHaveLength(1);
    await button(page, "Share").click();
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await expectSound(page);
    await page.goto(link);
    await button(page, "Run it").waitFor();
    await expectSound(page);
    await page.goto(`${shop.url}embed.html?open=recipes/smallest`);
    await game(page).waitFor();
    await expectAccessible(page);
  });
}
