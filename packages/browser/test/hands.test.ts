import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { servePage } from "./support/chromium";
import { button, eventually, openGame, phone } from "./support/hands";

const read = (page, expression) => page.evaluate(`(({ host }) => ${expression})(mounted)`);
const placeOf = (page) => read(page, "host.view().map.focus");

/** Presses keys as another layout does: each is what it types, and the code of its place. */
async function strike(page, ...strokes) {
  const browser = await page.context().newCDPSession(page);
  for (const [key, code] of strokes) {
    const text = key.length === 1 ? key : undefined;
    for (const type of ["keyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, key, code, text });
  }
}

async function tapThrough(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

describe.skipIf(process.env.CHROME_PATH === "")("in Chromium", () => {
  let served: Awaited<ReturnType<typeof servePage>>;
  beforeAll(async () => {
    served = await servePage(new URL("support/games.ts", import.meta.url));
  });
  afterAll(() => served?.close());

  test("any layout and the number pad play, a count shows, and a field gets the character", async () => {
    const page = await openGame(served, "rogue");
    const { x, y } = await placeOf(page);
    await strike(page, ["д", "KeyL"], ["6", "Numpad6"], ["Dead", "KeyL"], ["Clear", "Numpad5"], ["é", "Digit2"]);
    await page.getByRole("status").getByText("Count: 2").waitFor();
    expect([await placeOf(page), await read(page, "host.game.world.turn")]).toEqual([{ x: x + 3, y }, 5]);
    await strike(page, ["с", "KeyC"], ["с", "KeyC"]);
    await page.getByRole("textbox").waitFor();
    await strike(page, ["д", "KeyL"], ["Enter", "Enter"]);
    expect(await page.getByRole("textbox").inputValue()).toBe("д");
  });

  test("what is typed at a menu shows, and what is refused makes way for the next try", async () => {
    const menu = await openGame(served, "cc3k");
    await menu.keyboard.type("x");
    await menu.getByRole("dialog").getByRole("status").getByText("x").waitFor();
    await menu.keyboard.type("\nt\n");
    await menu.getByText("Troll", { exact: true }).and(menu.locator(".value")).waitFor();

    const form = await openGame(served, "mazerunner");
    for (const refused of ["7", "8"]) {
      await form.keyboard.type(`${refused}\n`);
      await form.getByRole("alert").getByText(`"${refused}" is refused`).waitFor();
    }
    await form.keyboard.type("24\n");
    await eventually(() => read(form, "host.game?.world.level.width")).toBe(49);
  });

  test("Z14: a held key walks on while another shoots, and time stops when the window loses the focus", async () => {
    const page = await openGame(served, "mazerunner");
    await page.keyboard.press("Enter");
    await page.getByText("Johnny", { exact: false }).and(page.locator(".hint .value")).waitFor();
    const ticks = () => read(page, "host.game.recording().inputs.map(({ actions = [] }) => actions.map((a) => a.do))");
    await page.keyboard.down("d");
    await page.keyboard.press("ArrowUp");
    const since = async () => (await ticks()).flat().join(" ").split("shoot").at(-1);
    await eventually(async () => (await ticks()).flat()).toContain("shoot");
    await eventually(since).toContain("move move move");
    await page.keyboard.up("d");
    await eventually(async () => (await ticks()).slice(-3).flat()).toEqual([]);
    // A headless window never really loses the focus.
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.getByRole("dialog", { name: "PAUSED" }).waitFor();
  });

  test("the next key works after the menu, the list of commands or a dialog has closed", async () => {
    const page = await openGame(served, "rogue");
    for (const opener of ["Menu", "All commands", "Pack"]) {
      await button(page, opener).focus();
      await page.keyboard.press("Enter");
      await page.getByRole("dialog").waitFor();
      await page.keyboard.press("Escape");
      await eventually(() => page.locator(".screen:focus").count()).toBe(1);
    }
  });

  test("one more tap as a prompt appears does not answer it", async () => {
    const page = await openGame(served, "swingy", phone());
    await tapThrough(page, "Wren", "Confirm");
    // Time stands still in the page from here, however slow the machine.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (let now = await page.evaluate("sense()"); !now.dialog; now = await page.evaluate("sense()"))
      await page.evaluate((cell) => mounted.host.send({ type: "cell", ...cell }), now.way.cell);
    await page.clock.runFor(100);
    const { x, y, width, height } = await button(page, "Fight").boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    const before = await read(page, "host.view().steps");
    await tap();
    await page.clock.runFor(600);
    expect(await read(page, "host.view().steps")).toBe(before);
    await tap();
    await eventually(() => read(page, "host.view().steps")).toBe(before + 1);
  });

  test("a phone reaches help, names, options and counts, and is shown no keys", async () => {
    const page = await openGame(served, "rogue", phone());
    const shown = () => page.locator(".screen").innerText();
    await tapThrough(page, "All commands");
    expect(await shown()).not.toMatch(/Suspend|Redraw|Ctrl|for help/);
    expect(await page.evaluate("misfits()")).toEqual([]);
    await tapThrough(page, "Help", "Every command");
    expect(await page.evaluate("misfits()")).toEqual([]);
    await tapThrough(page, "Name", /mace/, "tried", "Confirm", "Pack");
    expect(await shown()).toMatch(/mace called tried/);
    expect(await shown()).not.toMatch(/press/i);

    await tapThrough(page, "Continue", "Throw", "Aim east");
    expect(await page.getByRole("dialog").innerText()).toMatch(/item\?\n.*mace.*arrows\nOther things\nList/s);

    for (const [way, kept] of [
      ["Cancel", false],
      ["Confirm", true],
    ]) {
      await tapThrough(page, ...(kept ? [] : ["Cancel"]), "All commands", "Options");
      await page.getByLabel("terse").tap();
      await tapThrough(page, way);
      await eventually(() => read(page, "[host.view().dialog, host.ui.settings.terse]")).toEqual([null, kept]);
    }

    const turn = await read(page, "host.game.world.turn");
    await tapThrough(page, "All commands");
    await page.getByLabel("Times to repeat").fill("3");
    await tapThrough(page, "Search");
    await eventually(() => read(page, "host.game.world.turn")).toBe(turn + 3);
  });

  test.each([
    ["cc3k", /Troll/],
    ["minirogue"],
    ["mazerunner", "Start"],
    ["rogue"],
    ["swingy", "Ash", "Confirm"],
    ["emberdeep", /^Sorcerer/],
  ])("%s fits a small phone, upright and on its side", async (game, ...opening) => {
    const page = await openGame(served, game, phone());
    expect(await page.evaluate("misfits()")).toEqual([]);
    await tapThrough(page, ...opening);
    for (const { viewport } of [phone(), phone(568, 320)]) {
      await page.setViewportSize(viewport);
      await page.locator(".commands").waitFor();
      expect(await page.evaluate("misfits()")).toEqual([]);
      const { y, height } = await page.locator(".controls").boundingBox();
      expect(y + height).toBeLessThanOrEqual(viewport.height + 1);
    }
  });

  test("a primary command that had to be looked for gets a button", async () => {
    const page = await openGame(served, "crowded", phone());
    await tapThrough(page, "All commands");
    expect(await page.locator(".commands").innerText()).not.toContain("Cleave");
    await tapThrough(page, "Cleave");
    await page.locator(".commands").getByRole("button", { name: "Cleave" }).waitFor();
    expect(await page.evaluate("misfits()")).toEqual([]);
  });

  test("the overview stays while any of the level is out of sight, and keeps off the hero and the cursor", async () => {
    const page = await openGame(served, "swingy", phone());
    await tapThrough(page, "Ash", "Confirm", "All commands", "Look");
    for (const way of [..."nnnneeee"].map((way) => (way === "n" ? "north" : "east"))) {
      await tapThrough(page, `Aim ${way}`);
      const { x, y } = await page.evaluate("spotOf(mounted.host.view().map.cursor)");
      const holds = (box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
      const boxes = await Promise.all([".stage", ".overview"].map((part) => page.locator(part).boundingBox()));
      expect(boxes.map(holds)).toEqual([true, false]);
    }
    await tapThrough(page, "Cancel", "Menu", "Zoom out", "Zoom out", "Zoom out", "Close");
    // Nine cells are now 288 pixels high, and the window is made to hide a little of the last.
    await page.setViewportSize({ width: 320, height: 700 });
    const { height } = await page.locator(".stage").boundingBox();
    for (const [stage, count] of [
      [290, 0],
      [280, 1],
    ]) {
      await page.setViewportSize({ width: 320, height: Math.round(700 + stage - height) });
      await eventually(() => page.locator(".overview").count()).toBe(count);
    }
  });
});
