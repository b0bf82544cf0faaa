import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { counting, errors, eventually, news, shows, visit, wait } from "./expect";
import { button, COUNTER, changed, editor, example, game, ROOT, type Shop, textOf, write } from "./support";

const lineOf = (text: string, piece: string) => text.slice(0, text.indexOf(piece)).split("\n").length;

/** What is changed, what it becomes, and what is said at its line. */
const MISTAKES = [
  ["count.n += 1;", "count.n += ;", /Unexpected token/],
  ["hp: 4,", "hp: 4", /Unexpected token/],
  ['"hero"),', '"hero),', /Unexpected token|Unterminated string/],
  ["const counting =", "const heroes = 1, counting =", /'heroes' has already been declared/],
  ["const counting =", "(undefined as any).boom, counting =", /reading 'boom'/],
  ["rounds(),", "runds(),", /runds is not defined/],
  ["movement(), sight", "\n  [\n  moovement()], sight", /moovement is not defined/, "moovement"],
  ['import * as v from "valibot";', 'import * as v from "zod";', /cannot import "zod"/],
  ["hp: 9,", 'hp: "9",', /monsters\.orc\.hp: /],
  ['"1d3"', '"1d3", hpp: 2', /monsters\.orc.*hpp/],
  ['"1d3"', '"1d3", behaves: ["wonder"]', /wonder/],
  ['from: "rat"', 'from: "rta"', /rta/],
  ["version: 1", "version: 0", /version/],
  ["export default kit(", "export default ruleset; kit(", /default export must be a game/],
] as const;

export function editing(shop: Shop) {
  test("every recipe and tutorial step opens, plays, and has no problems of either kind", {
    timeout: 600_000,
  }, async () => {
    const names = ["tutorial", "recipes"].flatMap((folder) =>
      readdirSync(join(ROOT, "examples", folder)).flatMap((file) =>
        file.endsWith(".ts") ? `${folder}/${file.slice(0, -3)}` : [],
      ),
    );
    const page = await visit(shop);
    expect(await page.getByLabel("Example").locator("option").count()).toBe(names.length);
    for (const name of names) {
      await page.getByLabel("Example").selectOption(name);
      await wait(page, 1);
      await eventually(() => game(page).getAttribute("data-steps")).not.toBe("0");
      expect(await textOf(page)).toBe(example(name));
      // One known type error shows that the check has been made.
      await write(page, `${example(name)}const one: string = 1;`);
      await page.locator(".problems .type").first().waitFor();
      await eventually(() => news(page)).toMatch(/carried on/);
      expect(await page.locator(".problems li").allTextContents(), name).toEqual([
        expect.stringMatching(/'number' is not assignable/),
      ]);
    }
  });

  test("an edit carries on from the state, or replays the inputs, and says which", async () => {
    const page = await counting(shop);
    const tens = changed(COUNTER, "+= 1;", "+= 10;");
    await write(page, tens);
    await eventually(() => news(page)).toMatch(/^Reloaded, and carried on from turn \d/);
    await page.keyboard.press("ControlOrMeta+Enter");
    await page.keyboard.press(".");
    await shows(page, "Count 13.");
    await write(page, tens.replaceAll("rat:", "mouse:").replace('"rat"', '"mouse"'));
    await eventually(() => news(page)).toMatch(/^Reloaded, and replayed 4 of 4 inputs: the state no longer loads.*rat/);
    await shows(page, "Count 40.");
    await button(page, "Restart").click();
    await shows(page, "Count 0.");
    await button(page, "New seed").click();
    await shows(page, /^Seed \w{2,}/);
  });

  test("each kind of mistake is shown at its line, and the game goes on under the last rules", async () => {
    const page = await counting(shop);
    for (const [from, to, says, piece = from] of MISTAKES) {
      await write(page, COUNTER);
      await eventually(() => errors(page)).toEqual([]);
      const text = changed(COUNTER, from, to);
      await write(page, text);
      await eventually(async () => (await errors(page))[0]).toMatch(says);
      const line = lineOf(piece === from ? COUNTER : text, piece);
      expect.soft((await errors(page))[0]).toMatch(new RegExp(`^Line ${line} `));
      expect(await news(page)).toMatch(/^Not applied/);
    }
    await page.locator(".problems .error").click();
    expect(await page.locator(".cm-activeLine .cm-lintRange-error").textContent()).toMatch(/^export default/);
    await wait(page, 1);
    await shows(page, "Count 4.");
    await button(page, "Restart").click();
    await shows(page, "Count 0.");
    await eventually(() => news(page)).toMatch(/^Not applied/);
  });

  test("a generator that refuses its size is shown at its call", async () => {
    const page = await counting(shop);
    await write(page, changed(COUNTER, "width: 30", "width: 2"));
    await button(page, "Restart").click();
    const line = lineOf(COUNTER, "rooms()");
    await eventually(() => errors(page)).toEqual([expect.stringMatching(`^Line ${line} rooms: 2 x 15 is too small`)]);
  });

  test("a name from the wrong package is sent to the right one", async () => {
    const page = await counting(shop);
    await write(page, changed(changed(COUNTER, ", stairs }", " }"), "slice, Upkeep", "slice, stairs, Upkeep"));
    await eventually(async () => (await errors(page))[0]).toMatch(
      /core has no export "stairs": it is in @delvekit\/dungeon/,
    );
  });

  test("a rule or a panel that throws in play is shown at its line, and the mended game goes on", async () => {
    const throwing = changed(COUNTER, "count.n += 1;", 'if (count.n++ === 3) throw new Error("four!");');
    const page = await counting(shop, throwing);
    await wait(page, 1);
    await eventually(() => errors(page)).toEqual([`Line ${lineOf(throwing, "four!")} four!`]);
    await write(page, changed(COUNTER, "Count ${", "Count ${(undefined as any).n + "));
    await eventually(() => errors(page)).toEqual([
      expect.stringMatching(`Line ${lineOf(COUNTER, "export default")} .*reading 'n'`),
    ]);
    await write(page, COUNTER);
    await shows(page, "Count 3.");
    await eventually(() => errors(page)).toEqual([]);
    await wait(page, 1);
    await shows(page, "Count 4.");
  });

  test("a type error is marked without stopping the game, and a completion brings its import", async () => {
    const page = await counting(shop);
    await write(page, changed(COUNTER, "count.n += 1;", "count.n += 1; count.m;"));
    await eventually(() => page.locator(".problems .type").allTextContents()).toEqual([
      expect.stringMatching(`Line ${lineOf(COUNTER, "count.n += 1")} Property 'm' does not exist`),
    ]);
    expect(await news(page)).toMatch(/carried on/);
    for (const name of ["caves", "inventory"]) {
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.type(`;${name.slice(0, -1)}`);
      await page.getByRole("option", { name: new RegExp(`^${name} ?@`) }).click();
    }
    expect(await textOf(page)).toMatch(
      /stairs, caves \} from "@delvekit\/dungeon".*\{ inventory \} from "@delvekit\/items".*;caves;inventory$/s,
    );
  });

  test("the inspector opens, reads a turn, and steps back", async () => {
    const page = await counting(shop);
    await button(page, "Inspector").click();
    await page.getByText("heroes.hero").waitFor();
    await page.keyboard.press("F8");
    await shows(page, "Count 2.");
    await write(page, changed(COUNTER, 'glyph: "@"', 'glyph: "@", name: "champion"'));
    await page.getByRole("region", { name: "Details" }).getByText("champion").first().waitFor();
  });

  test("work is kept across reloads and examples, in step between tabs, and can be reset", async () => {
    const page = await visit(shop, "?open=recipes/pet");
    await write(page, COUNTER);
    await page.getByLabel("Example").selectOption("recipes/archer");
    expect(await textOf(page)).toBe(example("recipes/archer"));
    await page.goBack();
    await shows(page, "Count 0.");
    await page.goto(shop.url);
    await shows(page, "Count 0.");
    const other = await page.context().newPage();
    await other.goto(`${shop.url}?open=recipes/pet`);
    await write(other, changed(COUNTER, "Count $", "Sum $"));
    await page.bringToFront();
    await shows(page, "Sum 0.");
    await button(page, "Reset").click();
    expect(await textOf(page)).toBe(example("recipes/pet"));
    await page.keyboard.press("ControlOrMeta+z");
    await shows(page, "Sum 0.");
  });

  test("storage that is full, a text that is too long and an unknown example are each reported", async () => {
    const page = await visit(shop, "?open=recipes/nothing");
    await page.getByText('There is no example "recipes/nothing".').waitFor();
    await write(page, "x".repeat(200_001));
    await page.getByText("A text may have 200,000 characters.").waitFor();
    expect(await textOf(page)).toBe(example("recipes/smallest"));
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; )
        try {
          localStorage.setItem(`filler${key++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
    });
    await editor(page).press("End");
    await write(page, COUNTER);
    await page.getByText("This browser will not keep your work.").waitFor();
    await shows(page, "Count 0.");
  });
}
