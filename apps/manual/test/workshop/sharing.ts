import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { counting, eventually, news, shows, visit } from "./expect";
import { button, COUNTER, changed, example, type Shop, textOf, write } from "./support";

const linkTo = (text: string) => `#code=${deflateSync(text).toString("base64url")}`;

export function sharing(shop: Shop) {
  test("a link brings the text to another browser, where it runs only after a click", async () => {
    const text = changed(COUNTER, "Count $", "Zähler 🐉 Count $");
    const author = await counting(shop, text);
    await author.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(author, "Share").click();
    const link = await author.getByLabel("Link", { exact: true }).inputValue();
    expect(await author.evaluate(() => navigator.clipboard.readText())).toBe(link);

    const page = await visit(shop, link.slice(shop.url.length));
    expect(await textOf(page)).toBe(text);
    // Neither an edit, nor a reload, nor the bot stands in for the click.
    await write(page, `${text}// read\n`);
    await page.waitForTimeout(500);
    expect(await page.locator("iframe").count()).toBe(0);
    await page.reload();
    expect(await textOf(page)).toBe(`${text}// read\n`);
    expect([await page.locator("iframe").count(), await news(page)]).toEqual([0, "Not running."]);
    expect(await button(page, /^Bot plays/).isDisabled()).toBe(true);
    await button(page, "Run it").click();
    await shows(page, "Zähler 🐉 Count 0.");
    await page.reload();
    await shows(page, "Zähler 🐉 Count 0.");
  });

  test("a link that is pasted over running work waits too, and leaves that work alone", async () => {
    const page = await counting(shop);
    await page.goto(shop.url + linkTo("\uFEFFconst a = 1;\r\nconst b = 2;\r\n"));
    await button(page, "Run it").waitFor();
    expect([await page.locator("iframe").count(), await textOf(page)]).toEqual([0, "const a = 1;\nconst b = 2;\n"]);
    await button(page, "Discard").click();
    expect(await textOf(page)).toBe(COUNTER);
    expect(await page.getByLabel("Example").textContent()).not.toMatch(/link/);
  });

  test("a link that is cut short, too long or unpacks to too much is refused", async () => {
    const page = await visit(shop);
    for (const [link, why] of [
      [linkTo(COUNTER).slice(0, -9), /damaged/],
      [`#code=${"A".repeat(64_001)}`, /link is too long/],
      ["#code=%%%", /damaged/],
      [linkTo(" ".repeat(40e6)), /text is too long/],
    ] as const) {
      await page.goto(shop.url + link);
      await eventually(() => page.locator(".note.bad").textContent()).toMatch(why);
      expect(await textOf(page)).toBe(example("recipes/smallest"));
    }
    await write(page, `// ${randomBytes(60_000).toString("base64")}`);
    await button(page, "Share").click();
    await page.getByText("too long for a link").waitFor();
  });
}
