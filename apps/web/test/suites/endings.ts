import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  CLIPBOARD,
  copiedLink,
  expectAccessible,
  GAMES,
  gameOf,
  home,
  hosted,
  mapWords,
  pickFile,
  press,
  released,
  type Site,
  stored,
} from "../support/site";

const OPEN = "Open a save or recording";
const shown = (page: Page) => page.getByRole("dialog").last().textContent();

/** The first floor of CC3K with the player, a heap of gold and the stairs in a row, five times over. */
async function goldenLayout() {
  const { cells, palette, width } = (await hosted(GAMES.cc3k, { options: { race: "shade" } })).view().map!;
  const glyphs = cells.map((entry, at) => `${palette[entry]?.ground?.glyph ?? " "}${(at + 1) % width ? "" : "\n"}`);
  return glyphs.join("").replace("...", "@6\\").repeat(5);
}

export function endings(site: Site) {
  test("a layout outlasts reloads and Play again, goes with a link, and its win stays off the board", async () => {
    const page = await site.open("setup/cc3k?seed=1", CLIPBOARD);
    await pickFile(page, "Pick a layout", "gold.txt", await goldenLayout());
    await page.getByText("Using gold.txt").waitFor();
    await page.reload();
    await page.getByText("Using gold.txt").waitFor();
    await button(page, "Play").click();
    await button(page, /^Troll/).waitFor();
    await page.reload();
    await button(page, /^Troll/).click();
    const start = await mapWords(page);
    const friend = await site.blank();
    await friend.goto(await copiedLink(page));
    expect((await gameOf(friend, GAMES.cc3k)).hash()).toBe((await gameOf(page, GAMES.cc3k)).hash());

    for (let step = 0; step < 10; step++) await button(page, "Move east").click();
    await page.getByText("This score is not kept").waitFor();
    await page.reload();
    await page.getByText("You win!").waitFor();
    await page.getByText("This score is not kept").waitFor();
    await button(page, /^Play again/).click();
    await button(page, /^Troll/).waitFor();
    await page.reload();
    await button(page, /^Troll/).click();
    expect(await mapWords(page)).toBe(start);

    await home(page);
    await page.getByRole("link", { name: "Watch CC3K" }).click();
    await page.getByText("0 / 10").waitFor();
    await page.goto(site.url("setup/cc3k"));
    await page.getByText("None yet").waitFor();
  });

  test.each(["cc3k", "minirogue", "swingy", "mazerunner"] as const)(
    "the ending of %s passes axe, and outlasts a reload and Back",
    async (id) => {
      const page = await site.open("games");
      await pickFile(page, OPEN, "ended.save", released(`games/${id}/ended.save`));
      const ending = await shown(page);
      await expectAccessible(page);
      await page.reload();
      expect(await shown(page)).toBe(ending);
      await home(page);
      await page.getByRole("heading", { name: "A new game" }).waitFor();
      await page.goBack();
      expect(await shown(page)).toBe(ending);
    },
  );

  test("Rogue has one holder: a tab whose run was taken up in another is told so, and stops", async () => {
    const first = await site.open("play/rogue?seed=3");
    await press(first, "s");
    await stored(first);
    const second = await first.context().newPage();
    await second.goto(site.url("games"));
    await second.getByRole("link", { name: "Continue Rogue" }).click();
    await mapWords(second);
    await press(second, "ss");
    await home(second);
    await second.getByRole("link", { name: "Continue Rogue" }).waitFor();
    await press(first, "s");
    await first.getByText("This copy is out of date").waitFor();
    await expectAccessible(first);
    await first.reload();
    expect((await gameOf(first, GAMES.rogue)).hash()).toBe(
      (await hosted(GAMES.rogue, { seed: "3" }, "sss")).game?.hash(),
    );
  });

  test("a link to the game of a levelled hero brings that hero", async () => {
    const novice = (await hosted(GAMES.swingy, {}, ["1", "Enter", ..."Ash", "Enter"])).run?.start.options
      .hero as object;
    const host = await hosted(GAMES.swingy, { seed: "5", options: { hero: { ...novice, level: 2, xp: 1200 } } });
    const [page, friend] = [await site.open("games", CLIPBOARD), await site.blank()];
    await pickFile(page, OPEN, "ash.save", host.save()!);
    await friend.goto(await copiedLink(page));
    expect((await gameOf(friend, GAMES.swingy)).hash()).toBe(host.game?.hash());
  });
}
