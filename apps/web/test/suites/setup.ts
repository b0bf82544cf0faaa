import { expect, test } from "vitest";
import { button, eventually, GAMES, gameOf, NARROW, pickFile, type Site } from "../support/site";

export function setup(site: Site) {
  test("a card promises scores only where there is a board, today's seed is UTC's, and Enter starts", async () => {
    const page = await site.blank({ timezoneId: "Pacific/Auckland" });
    await page.clock.setFixedTime("2026-03-04T23:00:00Z");
    await page.goto(site.url("games"));
    for (const { title, presentation } of Object.values(GAMES))
      expect(await page.getByRole("link", { name: new RegExp(`^Options.* for ${title}$`) }).textContent()).toBe(
        presentation.scores === false ? "Options" : "Options and scores",
      );
    await button(page, "Today's seed (UTC)").click();
    await page.getByLabel("Seed").press("Enter");
    await eventually(() => page.url()).toMatch(/play\/\w+\?seed=2026-03-04$/);
  });

  test("races and classes are lists, a link may spell one in any case, and a seed is trimmed", async () => {
    const page = await site.open("setup/swingy");
    expect(
      await page
        .getByLabel(/^class/)
        .locator("option")
        .allTextContents(),
    ).toContain("wayfarer");
    await page.goto(site.url("setup/cc3k?race=Drow"));
    expect(await page.getByLabel(/^race/).inputValue()).toBe("drow");
    await page.getByLabel("Seed").fill("  7 ");
    await page.keyboard.press("Enter");
    const { world } = await gameOf(page, GAMES.cc3k);
    expect([world.seed, world.kindOf(world.player).id]).toEqual(["7", "drow"]);
  });

  test("a mod's faults come into view, and its races and its choice of race are taken", async () => {
    const page = await site.open("setup/cc3k", NARROW);
    await pickFile(page, "Pick a mod", "bad.yaml", "options: { rase: troll }");
    const box = (await page.getByText(/rase/).boundingBox())!;
    expect(box.y).toBeGreaterThan(0);
    expect(box.y + box.height).toBeLessThan(NARROW.viewport.height);
    await pickFile(
      page,
      "Pick a mod",
      "imp.yaml",
      "options: { race: imp }\ncontent: { races: { imp: { glyph: i, hp: 5 } } }",
    );
    await eventually(() => page.getByLabel(/^race/).inputValue()).toBe("imp");
    await button(page, "Play").tap();
    const { world } = await gameOf(page, GAMES.cc3k);
    expect(world.kindOf(world.player).id).toBe("imp");
  });
}
