import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { HOME, SPOTS } from "./support/cavern";
import { servePage } from "./support/chromium";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const by = (cell, x, y = 0) => ({ x: cell.x + x, y: cell.y + y });
const PLAIN = "{ lit: false, spread: 0 }";

// `npm test` empties CHROME_PATH where it found no browser.
describe.skipIf(process.env.CHROME_PATH === "")("in Chromium", () => {
  let site: Awaited<ReturnType<typeof servePage>>;
  let page: Awaited<ReturnType<typeof site.open>>;
  beforeAll(async () => {
    site = await servePage(new URL("support/page.ts", import.meta.url));
  });
  afterEach(async () => {
    await page.context().close();
    expect(page.errors).toEqual([]);
  });
  afterAll(() => site.close());

  /** The arguments are source text, since they hold functions. */
  async function show(game, options = "{}", context = {}, before = "") {
    page = await site.open(context);
    await page.evaluate(`${before}; show(${game}, ${options})`);
    await page.locator("canvas.map").waitFor();
  }
  // As text, which crosses many times faster than nested arrays.
  const pixels = async (cell) => JSON.parse(await page.evaluate(`JSON.stringify(pixels(${JSON.stringify(cell)}))`));
  const corner = async (cell) => (await pixels(cell)).at(-2).at(-2);
  /** The number of the tile of the test's sheet that a cell shows. */
  const tileAt = async (cell) => {
    const [red, green, blue] = await corner(cell);
    return green === 100 && blue === 200 ? red / 4 : undefined;
  };
  const mean = async (cell) => {
    const all = (await pixels(cell)).flat();
    return [0, 1, 2].map((part) => all.reduce((sum, pixel) => sum + (pixel[part] * pixel[3]) / 255, 0) / all.length);
  };
  const problems = () => page.evaluate("problems");
  const steps = async () => Number(await page.locator("[data-steps]").getAttribute("data-steps"));
  const sheet = (sprites, more = "") => `{ sheets: [{ image: numbered(), tile: 8, sprites: ${sprites}, ${more} }] }`;

  describe("sprite sheets", () => {
    test("give sprites by name, by a look's own name and by number, past margins and spacing", async () => {
      const image = "image: numbered({ margin: 3, spacing: 2 }), margin: 3, spacing: 2";
      await show(PLAIN, sheet("{ ogre: 20, hero: 9, floor: 63 }", image));
      await eventually(() => tileAt(HOME)).toBe(9);
      const others = [SPOTS.ogre, SPOTS.brazier, by(HOME, 1)];
      expect(await Promise.all(others.map(tileAt))).toEqual([20, 3, 63]);
      expect(await problems()).toEqual([]);
    });

    test.each([1, 1.5, 2])(
      "keep each pixel square and unblended, at any zoom and a pixel ratio of %s",
      async (ratio) => {
        await show(PLAIN, sheet("{ hero: 9 }"), { deviceScaleFactor: ratio });
        await eventually(() => tileAt(HOME)).toBe(9);
        for (const _ of [1, 2]) {
          const rows = await pixels(HOME);
          const count = (colour) => rows.flat().filter((pixel) => pixel.join() === colour).length;
          const dot = (rows.length / 8) ** 2;
          expect([rows.length % 8, count("255,255,255,255"), count("36,100,200,255")]).toEqual([0, dot, 63 * dot]);
          await page.getByRole("button", { name: "Zoom out" }).click();
          await eventually(async () => (await pixels(HOME)).length).toBe(rows.length - 8);
        }
      },
    );

    test("animate things and terrain with no input, but not under reduced motion", async () => {
      const art = sheet("{ hero: { frames: [1, 2], ms: 100 }, water: { frames: [5, 6], ms: 100 } }");
      await show(PLAIN, art);
      for (const [cell, tile] of [
        [HOME, 1],
        [HOME, 2],
        [SPOTS.water, 5],
        [SPOTS.water, 6],
      ])
        await expect.poll(() => tileAt(cell), { timeout: 20_000, interval: 15 }).toBe(tile);
      await page.emulateMedia({ reducedMotion: "reduce" });
      await eventually(() => tileAt(HOME)).toBe(1);
      for (const _ of [1, 2, 3, 4]) {
        await page.waitForTimeout(60);
        expect(await tileAt(HOME)).toBe(1);
      }
    });

    test("join walls to their neighbours, vary floors, and spread a large creature over its tiles", async () => {
      await show(
        PLAIN,
        sheet("{ wall: { joins: 16 }, floor: { variants: [40, 41] }, ogre: { frames: [4], size: 2 } }"),
      );
      const row = (start, xs, y) => Promise.all(xs.map((x) => tileAt(by(start, x, y))));
      await eventually(() => row(SPOTS.pillar, [-2, 0, 1])).toEqual([16 + 1 + 2, 16 + 2 + 8, 16 + 8]);
      expect(await row(SPOTS.pillar, [-2], -1)).toEqual([16 + 4]);
      expect(new Set(await row(HOME, [1, 2, 3, 4, 5, 6, 7, 8, 9]))).toEqual(new Set([40, 41]));
      expect([await row(SPOTS.ogre, [0, 1], 0), await row(SPOTS.ogre, [0, 1], 1)]).toEqual([
        [4, 5],
        [12, 13],
      ]);
    });

    test("take a look's colour when tinted", async () => {
      await show(PLAIN, sheet("{ ogre: 0 }", "tint: true"));
      await eventually(async () => (await pixels(SPOTS.ogre))[0][0]).toEqual([0x6f, 0xdc, 0x7a, 255]);
    });

    test("an image's address serves as one sprite", async () => {
      await show(PLAIN, "{ sprites: { ogre: numbered() }, display: { tiles: true } }");
      await eventually(() => tileAt(by(SPOTS.ogre, 1, 1))).toBe(63);
    });

    test.each([
      ["is missing", sheet("{}"), 'there is no sprite "ogre"'],
      ["lies beyond its sheet", sheet("{ ogre: 64 }"), '"ogre" has the tile 64, but its sheet has 8 by 8'],
      ["has too few joins", sheet("{ ogre: { joins: [1, 2] } }"), '"ogre" has 2 joins, but needs 16'],
      ["is on a sheet that is not found", sheet("{ ogre: 1 }", 'image: "gone.png"'), "gone.png could not be loaded"],
      [
        "is a damaged image",
        '{ sprites: { ogre: "data:image/png;base64,AAAA" }, display: { tiles: true } }',
        "AAAA could",
      ],
    ])("a sprite that %s is drawn as its glyph, and reported once", async (_, options, report) => {
      await show(PLAIN, options);
      const reports = async () => (await problems()).filter((problem) => problem.includes(report)).length;
      await eventually(reports).toBe(1);
      await page.getByRole("button", { name: "Zoom in" }).click();
      const greens = (await pixels(SPOTS.ogre)).flat().filter(([red, green]) => green > 180 && green > red + 30);
      expect(greens.length).toBeGreaterThan(50);
      expect(await reports()).toBe(1);
    });
  });

  describe.each([true, false])("with tiles %s", (tiles) => {
    const display = `{ display: { tiles: ${tiles} } }`;

    test("light, backgrounds, fire and gas colour their cells, and fire flickers", async () => {
      await show("{}", display);
      const lead = async (cell, part, other) => mean(cell).then((colour) => colour[part] - colour[other]);
      await eventually(() => lead(SPOTS.fire, 0, 2)).toBeGreaterThan(60);
      expect(await lead(SPOTS.gas, 1, 2)).toBeGreaterThan(40);
      expect(await lead(by(SPOTS.water, 2), 2, 0)).toBeGreaterThan(40);
      expect((await mean(by(HOME, 1)))[0]).toBeGreaterThan(2 * (await mean(by(HOME, 13, -2)))[0]);
      const fire = String(await pixels(SPOTS.fire));
      await eventually(async () => String(await pixels(SPOTS.fire)) === fire).toBe(false);
    });

    test("light that has moved is drawn as fresh light is", async () => {
      await show("{}", `{ display: { tiles: ${tiles}, zoom: -4 } }`, {
        reducedMotion: "reduce",
        viewport: { width: 1500, height: 1150 },
      });
      await eventually(async () => (await mean(SPOTS.fire))[0]).toBeGreaterThan(100);
      await page.evaluate("change()");
      for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
      await eventually(steps).toBe(2);
      expect(await page.evaluate("change()")).toBeGreaterThan(50);
      for (const name of tiles ? ["Glyphs", "Tiles"] : ["Tiles", "Glyphs"])
        await page.getByRole("button", { name }).click();
      // Blending rounds a little differently by where it starts.
      expect(await page.evaluate("change()")).toBeLessThan(3);
    });

    test("areas, paths and what `map.cell` changes are drawn on plain floor", async () => {
      const map = `{
        highlights: () => ["area", "path"].map((kind, i) => ({ kind, color: "#ff0000", cells: [{ x: 41 + i, y: 25 }] })),
        cell: (_, { x, y }, { ground }) => y === 26 && x >= 41 && x <= 43
          ? { ground: { ...ground, ...[{ color: "#ff0000" }, { inverse: true }, { glyph: "X" }][x - 41] } } : undefined,
      }`;
      const cells = [by(HOME, 1), by(HOME, 2), by(HOME, 1, 1), by(HOME, 2, 1), by(HOME, 3, 1)];
      await show(PLAIN, display);
      const plain = await Promise.all(cells.map(mean));
      await page.context().close();
      await show(`{ ...${PLAIN}, map: ${map} }`, display);
      const redder = (await Promise.all(cells.map(mean))).map(([red], i) => red > plain[i][0] + 0.5);
      expect(redder).toEqual([true, true, true, true, true]);
    });

    test("a large creature is one figure over all its cells, and is named once", async () => {
      await show(PLAIN, display);
      for (const [x, y] of [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ]) {
        const cell = (await pixels(by(SPOTS.ogre, x, y))).flat();
        expect(cell.some(([red, green, , alpha]) => alpha === 255 && green > red + 60)).toBe(true);
      }
      expect((await page.locator("canvas.map").getAttribute("aria-label")).match(/ogre/g)).toHaveLength(1);
    });
  });

  test("tiles show a wall that has no known floor beside it, as glyphs do", async () => {
    const map = "{ cell: (_, __, drawn) => (drawn.ground.solid ? drawn : { thing: drawn.thing }) }";
    await show(`{ ...${PLAIN}, map: ${map} }`, "{ display: { tiles: true } }");
    // The middle of a wall that runs north and south.
    expect((await mean({ x: 39, y: 27 }))[0]).toBeGreaterThan(70);
  });

  describe("motion", () => {
    const STOPPED =
      "window.now = 1e9; performance.now = () => now; requestAnimationFrame = (draw) => setTimeout(() => draw(now), 5); cancelAnimationFrame = clearTimeout";

    test("a move glides, and a key in the middle of it is taken at once", async () => {
      await show(PLAIN, sheet("{ hero: 9 }"), {}, STOPPED);
      await eventually(() => tileAt(HOME)).toBe(9);
      const covered = async (cell) =>
        (await pixels(cell)).at(-1).filter(([red]) => red === 36).length / (await pixels(cell)).length;
      await page.keyboard.press("ArrowRight");
      await eventually(steps).toBe(1);
      const [from, to] = [await covered(HOME), await covered(by(HOME, 1))];
      expect([from > 0.5, to > 0.1]).toEqual([true, true]);
      await page.keyboard.press("ArrowRight");
      await eventually(steps).toBe(2);
      await page.evaluate("now += 200");
      await eventually(() => covered(by(HOME, 2))).toBe(1);
      expect(await tileAt(HOME)).toBeUndefined();
    });

    test("a shot flies, bursts and hurts, and play goes on under it", async () => {
      const hold = `const { animate } = Element.prototype;
        Element.prototype.animate = function (...args) { const it = animate.apply(this, args); it.pause(); return it; }`;
      await show(PLAIN, "{}", {}, hold);
      for (const key of ["f", "ArrowLeft"]) await page.keyboard.press(key);
      await eventually(steps).toBe(2);
      const kinds = await page.locator(".effect").evaluateAll((marks) => marks.map((mark) => mark.classList[1]));
      expect(kinds).toEqual(["flight", "burst", "flash", "figure"]);
      await page.locator(".effect").evaluateAll((marks) => marks.map((mark) => mark.getAnimations()[0].finish()));
      await eventually(() => page.locator(".effect").count()).toBe(0);
    });
  });

  test("a hover moves the aim, and a long press names a thing without stepping toward it", async () => {
    await show(PLAIN, "{}", { hasTouch: true });
    const spot = await page.locator(".level").evaluate((level, { x, y }) => {
      const [width, height] = ["width", "height"].map((side) =>
        Number.parseFloat(level.style.getPropertyValue(`--cell-${side}`)),
      );
      const { left, top } = level.getBoundingClientRect();
      return { x: left + (x + 0.5) * width, y: top + (y + 0.5) * height };
    }, SPOTS.ogre);
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot] });
    await page.locator(".pointed").getByText("ogre").waitFor();
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.keyboard.press("a");
    await page.locator(".cursor").waitFor();
    expect(await steps()).toBe(0);
    await page.mouse.move(spot.x, spot.y + 24);
    await eventually(() => page.evaluate("mounted.host.view().map.cursor")).toMatchObject(by(SPOTS.ogre, 0, 1));
  });

  describe("sound", () => {
    const LISTEN = `window.played = []; AudioBufferSourceNode.prototype.start = function () {
      played.push({ seconds: this.buffer.duration, loud: this.buffer.getChannelData(0).some((sample) => sample > 0.05) }); }`;
    const played = () => page.evaluate("played");
    const lazy = () => page.fetched.flatMap((path) => /^\/(synth|sheets)/.exec(path)?.[1] ?? []);

    test("is played once for a cue, and its code, like that of sheets, is fetched only when used", async () => {
      await show(PLAIN, "{}", {}, LISTEN);
      await page.keyboard.press(".");
      await eventually(steps).toBe(1);
      expect(lazy()).toEqual([]);
      await page.keyboard.press("f");
      await eventually(played).toMatchObject([{ loud: true }]);
      await page.getByRole("button", { name: "Zoom in" }).click();
      expect([lazy(), (await played()).length]).toEqual([["synth"], 1]);
    });

    test("stays muted after a reload", async () => {
      await show(PLAIN);
      await page.getByRole("button", { name: "Mute" }).click();
      await page.reload();
      await page.evaluate(`${LISTEN}; show(${PLAIN})`);
      expect(await page.getByRole("button", { name: "Mute" }).getAttribute("aria-pressed")).toBe("true");
      await page.keyboard.press("f");
      await eventually(steps).toBe(1);
      await page.getByRole("button", { name: "Mute" }).click();
      await page.keyboard.press("f");
      await eventually(played).toHaveLength(1);
    });

    test("may be the page's own, and one that is missing is reported", async () => {
      await show(
        `{ ...${PLAIN}, messages: [{ event: "hurled", words: (_, { sound }) => sound("whoosh") }] }`,
        "{ sounds: { hit: [1, 0, 440, 0, 2, 0] } }",
        {},
        LISTEN,
      );
      await page.keyboard.press("f");
      await eventually(played).toMatchObject([{ seconds: expect.closeTo(2, 1) }]);
      expect(await problems()).toEqual([expect.stringContaining(`"whoosh" cannot be played`)]);
    });
  });
});
