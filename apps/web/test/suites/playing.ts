import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  eventually,
  expectAccessible,
  GAMES,
  gameOf,
  hosted,
  mapWords,
  PHONE,
  press,
  type Site,
  stepsOf,
} from "../support/site";
import { walkToFight } from "../support/swingy";

/** The pixels of one cell of a square map that is wholly drawn. */
function pixelsAt(page: Page, x: number, y: number, side: number) {
  return page.locator("canvas.map").evaluate(
    (canvas: HTMLCanvasElement, [x, y, side]) => {
      const size = canvas.width / side;
      return canvas
        .getContext("2d")!
        .getImageData(x * size, y * size, size, size)
        .data.join();
    },
    [x, y, side] as const,
  );
}

/** Waits until the map is the same for two frames. */
function glidesEnded(page: Page) {
  return page.locator("canvas.map").evaluate(async (canvas: HTMLCanvasElement) => {
    for (let last = ""; last !== canvas.toDataURL(); ) {
      last = canvas.toDataURL();
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }
  });
}

export function playing(site: Site) {
  test("CC3K takes typed commands and buttons, and ends where Node does", async () => {
    const page = await site.open("play/cc3k?seed=3");
    await expectAccessible(page);
    await press(page, ["t", "Enter", ..."ea"]);
    await page.getByRole("status").filter({ hasText: "ea" }).waitFor();
    await press(page, ["Enter"]);
    await button(page, "Move north").click();
    await button(page, /^Attack/).click();
    await button(page, "Aim west").click();
    await page.getByRole("log").getByText("You move north").waitFor();
    await expectAccessible(page);
    const twin = await hosted(GAMES.cc3k, { seed: "3" });
    for (const text of ["t", "ea", "no", "a we"]) await twin.send({ type: "line", text });
    expect((await gameOf(page, GAMES.cc3k)).hash()).toBe(twin.game?.hash());
  });

  test("MiniRogue plays by touch on a phone, sharp at its pixel ratio, with every command in reach", async () => {
    const page = await site.open("play/minirogue?seed=3", { ...PHONE, deviceScaleFactor: 2.625 });
    await button(page, "Move east").tap();
    await button(page, "Move south").tap();
    await eventually(() => stepsOf(page)).toBe(2);
    await glidesEnded(page);
    // The torch is 11 cells wide, and a tap beyond the next cell would travel.
    const torch = (await page.locator(".torch").boundingBox())!;
    await page.touchscreen.tap(torch.x + (6.5 * torch.width) / 11, torch.y + torch.height / 2);
    await eventually(() => stepsOf(page)).toBe(3);
    const twin = await hosted(GAMES.minirogue, { seed: "3" }, "dsd");
    expect((await gameOf(page, GAMES.minirogue)).hash()).toBe(twin.game?.hash());

    const ratio = await page
      .locator("canvas.map")
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width);
    expect(ratio).toBeCloseTo(2.625, 3);
    const edges = await page
      .getByRole("button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(edges.filter(({ left, right, bottom }) => left < 0 || right > 390 || bottom > 780)).toEqual([]);

    await button(page, "All commands").tap();
    for (const { label, direction } of twin.view().commands)
      if (!direction)
        expect(await page.getByRole("dialog").getByRole("button", { name: label, exact: true }).count()).toBe(1);
    await expectAccessible(page);
    await button(page, "Inventory").tap();
    await page.getByRole("heading", { name: "Inventory" }).waitFor();
    expect(await page.getByRole("dialog").evaluate((dialog) => dialog.matches(":focus"))).toBe(true);
  });

  test("W46 to W48: Swingy has a roster form with errors, a hero card, a log and prompt buttons", async () => {
    const { host, keys } = await walkToFight("3");
    const page = await site.open("play/swingy?seed=3");
    await page.getByLabel("Class").selectOption("brawler");
    await page.getByText("1 Brawler").waitFor();
    await page.getByLabel("Class").selectOption("wayfarer");
    await page.getByLabel("Name").fill("Zoë");
    await button(page, "Confirm").click();
    await page.getByRole("alert").filter({ hasText: '"Zoë" is refused' }).waitFor();
    expect(await button(page, "Load a hero").isDisabled()).toBe(true);
    await expectAccessible(page);
    await page.getByLabel("Name").fill("Ash");
    await press(page, ["Enter"]);
    await page.locator("canvas.map").waitFor();

    const boxes = await Promise.all(
      [".panels.left", ".stage", ".dock"].map((part) => page.locator(part).boundingBox()),
    );
    expect(boxes.map((box) => [box!.x / 1100, box!.width / 1100])).toEqual([
      [0, 0.25],
      [0.25, 0.5],
      [0.75, 0.25],
    ]);
    await press(page, keys);
    await button(page, "Flee").waitFor();
    await expectAccessible(page);
    await button(page, "Fight").click();
    await host.send({ type: "choose", dialog: host.view().dialog!.id, choice: "0" });
    // The last message alone may have been said after an earlier fight too.
    const told = host.view().log.messages.map(({ text }) => text);
    await eventually(() => page.getByRole("log").textContent()).toContain(told.slice(told.indexOf("> Fight")).join(""));
    expect(await page.locator(".panels.left").textContent()).toContain(host.view().panels[0]!.rows[1]![0]!.text);

    await page.goto(site.url("play/swingy"));
    await page.getByRole("heading", { name: "Load a hero" }).waitFor();
    expect(await page.getByRole("option").allTextContents()).toEqual(["Ash"]);
  });

  test("W49: Swingy's hero looks different each way that it faces", async () => {
    const page = await site.open("play/swingy?seed=3");
    await page.getByLabel("Name").fill("Ash");
    await press(page, ["Enter"]);
    await page.locator("canvas.map").waitFor();
    const pictures = new Set<string>();
    const ways = {
      N: ["ArrowDown", "ArrowUp"],
      S: ["ArrowUp", "ArrowDown"],
      E: ["ArrowLeft", "ArrowRight"],
      W: ["ArrowRight", "ArrowLeft"],
    };
    for (const [way, keys] of Object.entries(ways)) {
      await press(page, keys);
      await eventually(() => mapWords(page)).toMatch(new RegExp(`at 4, 4.*facing ${way}`));
      pictures.add(await pixelsAt(page, 4, 4, 9));
    }
    expect(pictures.size).toBe(4);
  });

  test("Mazerunner runs in real time, and pauses when its tab is hidden", async () => {
    const page = await site.open("play/mazerunner?seed=3");
    await page.getByLabel("Width").fill("19");
    await press(page, ["Enter"]);
    await page.getByRole("alert").filter({ hasText: "20" }).waitFor();
    await page.getByLabel("Width").fill("21");
    await press(page, ["Enter"]);
    await eventually(() => stepsOf(page)).toBeGreaterThan(2);
    const before = (await mapWords(page))!;
    const open = Object.entries({ north: "w", east: "d", south: "s", west: "a" }).find(
      ([way]) => !/Blocked: [^.]*/.exec(before)?.[0].includes(way),
    );
    await press(page, open![1]);
    await eventually(async () => (await mapWords(page))?.split(".")[0]).not.toBe(before.split(".")[0]);

    // A headless tab is never really hidden.
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await page.getByRole("dialog", { name: /paused/i }).waitFor();
    const pausedAt = await stepsOf(page);
    await expectAccessible(page);
    expect(await stepsOf(page)).toBe(pausedAt);
    await press(page, "p");
    await eventually(() => stepsOf(page)).toBeGreaterThan(pausedAt);
    expect((await gameOf(page, GAMES.mazerunner)).world.level.width).toBe(43);
  });

  test("R16: Rogue takes Alt for the Ctrl keys that a browser keeps, and a name stays text", async () => {
    const name = "<img src=x onerror=alert(1)>";
    const page = await site.open("play/rogue?seed=3");
    await page.locator("canvas.map").waitFor();
    await press(page, ["s", "Alt+n", "Escape", "Alt+h", "Escape"]);
    const twin = await hosted(GAMES.rogue, { seed: "3" }, ["s", "Ctrl+n", "Escape", "Ctrl+h", "Escape"]);
    expect(twin.view().steps).toBeGreaterThan(2);
    await eventually(() => stepsOf(page)).toBe(twin.view().steps);
    expect((await gameOf(page, GAMES.rogue)).hash()).toBe(twin.game?.hash());
    await expectAccessible(page);

    await press(page, "cc");
    await page.getByRole("textbox").fill(name);
    await press(page, ["Enter"]);
    await page.getByRole("textbox").waitFor({ state: "detached" });
    await press(page, "i");
    await page.getByRole("dialog").getByText(name).waitFor();
    expect(await page.locator("img").count()).toBe(0);
  });

  test("a map that has scrolled is drawn exactly as a fresh one is", async () => {
    const page = await site.open("play/cc3k?seed=3&race=troll", { viewport: { width: 500, height: 600 } });
    const picture = () => page.locator("canvas.map").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const first = await picture();
    for (const way of ["east", "east", "north-west", "south"]) await button(page, `Move ${way}`).click();
    await eventually(() => stepsOf(page)).toBe(4);
    await glidesEnded(page);
    const scrolled = await picture();
    expect(scrolled).not.toBe(first);
    for (const display of ["Glyphs", "Tiles"]) await button(page, display).click();
    expect((await picture()) === scrolled).toBe(true);
  });

  test("the choice of glyphs outlasts a reload", async () => {
    const page = await site.open("play/minirogue?seed=3");
    const picture = () => page.locator("canvas.map").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const tiles = await picture();
    await button(page, "Glyphs").click();
    await eventually(picture).not.toBe(tiles);
    await page.reload();
    expect(await button(page, "Glyphs").getAttribute("aria-pressed")).toBe("true");
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ] as const)("with the motion preference %s, the camera and hits move: %s", async (reducedMotion, moves) => {
    const { keys } = await walkToFight("3");
    const page = await site.open("play/swingy?seed=3", { reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      const played: [string, boolean][] = [];
      Object.assign(window, { played });
      Element.prototype.animate = function (frames, timing) {
        const animation = animate.call(this, frames, timing);
        const places = (animation.effect as KeyframeEffect).getKeyframes().map(({ translate }) => translate);
        played.push([this.className, new Set(places).size > 1]);
        return animation;
      };
    });
    await page.getByLabel("Name").fill("Ash");
    await press(page, ["Enter"]);
    await page.locator("canvas.map").waitFor();
    for (const [taken, key] of keys.entries()) {
      await eventually(() => stepsOf(page)).toBe(taken);
      await press(page, [key]);
    }
    await button(page, "Fight").click();
    const played = () => page.evaluate<[string, boolean][]>("played");
    await eventually(played).toContainEqual(["effect figure", moves]);
    expect((await played()).some(([part, moved]) => part === "level" && moved)).toBe(moves);
  });
}
