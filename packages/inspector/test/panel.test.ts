import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { build, createServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { servePage } from "../../browser/test/support/chromium";

const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));
const PATIENCE = { timeout: 30_000 };

let site: Awaited<ReturnType<typeof servePage>>;
beforeAll(async () => {
  const [page, worker] = ["page", "worker"].map((name) => `${PACKAGES}inspector/test/support/${name}.ts`);
  site = await servePage(pathToFileURL(page), { entryPoints: { page, worker } });
});
afterAll(() => site.close());

/** A page, and ways to work the inspector in it. */
async function open(context = {}, query = "") {
  const page = await site.open(context, query);
  onTestFinished(() => page.context().close());
  const panel = page.getByRole("region", { name: "Inspector" });
  const click = (name) =>
    panel
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click();
  const shows = (text) => expect.poll(() => panel.innerText(), PATIENCE).toMatch(text);
  /** The middle of a cell of the arena on the panel's map. */
  const spot = async (x, y) => {
    const box = await panel.locator("canvas").boundingBox();
    return [box.x + ((x + 0.5) * box.width) / 20, box.y + ((y + 0.5) * box.height) / 5];
  };
  const faults = async () => {
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include(["delvekit-inspector", ".inspector"])
      .analyze();
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  };
  return { page, panel, click, shows, spot, faults };
}

const terrainAt = (page, x, y) => page.evaluate((at) => developed.host.game.world.terrainAt(at).id, { x, y });

test("a click on the game's map inspects a thing, keys go on playing, and the turn can be read and undone", async () => {
  const { page, panel, click, shows, faults } = await open();
  await page.locator("canvas.map").waitFor();
  await page.keyboard.press("F2");
  await shows(/might\s+3 = 1 base \+ 2 burly/);
  const orc = await page.locator("canvas.map").evaluate(({ style, parentElement }) => {
    const cell = (side) => Number.parseFloat(parentElement.style.getPropertyValue(`--cell-${side}`));
    return {
      x: 7.5 * cell("width") - Number.parseFloat(style.left),
      y: 2.5 * cell("height") - Number.parseFloat(style.top),
    };
  });
  await page.locator("canvas.map").click({ position: orc });
  await shows("monsters.orc");
  await page.keyboard.press("ArrowRight");
  await shows(/Hunting hero #1.*foe, 3 away.*flee: passed.*chase: chosen/s);
  await click("Turn");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await shows(/damaged target: orc #2.*hooks: sides, sleeping, senses/);
  // A name is text, whatever it looks like.
  await shows("<b>rat</b> #3");
  expect(await faults()).toEqual([]);
  await panel.getByLabel("Only orc").check();
  expect(await panel.innerText()).not.toMatch(/rat<|Not scored/);
  await page.keyboard.press("F8");
  await shows(/2 \/ 3.*Not scored/s);
  await panel.getByRole("slider").fill("0");
  await shows("0 / 3");
  await click("Step forward");
  await shows("Step 1: move direction: e");
  expect([await page.evaluate(() => developed.host.game.world.turn), page.errors]).toEqual([2, []]);
});

test("on a phone it fits, passes axe, and spawns, teleports, paints and reveals by touch, drag and keyboard", async () => {
  const { page, panel, click, shows, spot, faults } = await open({
    viewport: { width: 360, height: 700 },
    hasTouch: true,
  });
  await click("Inspector");
  await click("Spawn");
  await panel.getByLabel("Kind to spawn").selectOption("monsters.rat");
  await page.touchscreen.tap(...(await spot(4, 1)));
  await shows(/#4 monsters.rat.*Spawned <b>rat<\/b> at \(4, 1\)/s);
  expect(await faults()).toEqual([]);
  await click("Teleport");
  await panel.locator("canvas").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await shows(/Turn 1.*to \(4, 3\)/s);
  await click("Paint");
  await panel.getByLabel("Terrain to paint").selectOption("terrain.wall");
  await page.mouse.move(...(await spot(8, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(11, 1)));
  await page.mouse.up();
  await shows("Painted wall on 4 cells.");
  expect(await terrainAt(page, 10, 1)).toBe("wall");
  await click("Reveal");
  await click("Level");
  await shows(/4 \/ 4.*monsters.*vision.*Revealed the map/is);
  const widths = await panel.locator(".drawer, .tab, .strip").evaluateAll((all) => all.map((it) => it.scrollWidth));
  expect(Math.max(...widths)).toBeLessThanOrEqual(360);
  await click("Inspector");
  await page.locator("canvas.map").waitFor();
  expect(page.errors).toEqual([]);
});

test("the game may be in a worker", async () => {
  const { page, click, shows, spot } = await open({}, "?worker");
  await click("Teleport");
  await page.mouse.click(...(await spot(6, 2)));
  await shows("Teleported hero to (6, 2).");
  await page.keyboard.press("ArrowRight");
  await page.getByText("The orc hits you").first().waitFor();
  await click("Step back");
  await page.getByText("The orc hits you").first().waitFor({ state: "detached" });
  expect(page.errors).toEqual([]);
});

test("the panel takes nothing from the game's side but a whole report of bounded size", async () => {
  const { page } = await open({}, "?bare");
  const long = JSON.stringify({ unscored: "x".repeat(4e6) });
  const taken = await page.evaluate(
    (texts) => texts.map(attachPanel(document.body, () => {}, { open: true }).receive),
    ["{", "null", '{"scene":{"at":1}}', long, '{"unscored":"edited"}'],
  );
  expect([taken, page.errors]).toEqual([[false, false, false, false, true], []]);
});

/** A copy of a starter, and the settings by which Vite finds Delvekit's source from it. */
function starter(template) {
  const root = mkdtempSync(join(tmpdir(), "delvekit-starter-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const part of ["shared", template])
    cpSync(join(PACKAGES, "create-delvekit/templates", part), root, { recursive: true });
  const alias = [
    { find: /^@delvekit\/([^/]+)$/, replacement: `${PACKAGES}$1/src/index.ts` },
    { find: /^@delvekit\/([^/]+)\/([^/]+)$/, replacement: `${PACKAGES}$1/src/$2.ts` },
    { find: "valibot", replacement: `${PACKAGES}core/node_modules/valibot/dist/index.mjs` },
  ];
  return { root, configFile: false, logLevel: "silent", resolve: { alias } };
}

test.each(["turn-based", "real-time"])("a build of the %s starter holds nothing of the inspector", async (template) => {
  const { output } = await build({ ...starter(template), build: { write: false, minify: false } });
  const modules = output.flatMap(({ modules = {} }) =>
    Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
  );
  expect(modules).toContain(`${PACKAGES}browser/src/mount.ts`);
  expect(modules.filter((id) => /\/inspector\/src\/|core\/src\/(observe|testing)|play\/src\/reload/.test(id))).toEqual(
    [],
  );
});

test("the starter's dev server has the inspector, and applies an edit to the game in progress", async () => {
  const config = starter("turn-based");
  const sources = ["page", "game", "rules", "lamp", "bot"].map((name) =>
    readFileSync(join(config.root, `src/${name}.ts`), "utf8"),
  );
  // As installed packages would be, Delvekit's are bundled once.
  const include = [...new Set(sources.join("").match(/@delvekit\/[\w/]+|valibot/g))];
  const server = await createServer({ ...config, optimizeDeps: { include }, server: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const { page, shows } = await open({}, "?bare");
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator("canvas.map").waitFor();
  await page.keyboard.press("F2");
  await page.keyboard.press(".");
  await shows("Turn 2");
  const file = join(config.root, "src/rules.ts");
  const rules = readFileSync(file, "utf8");
  writeFileSync(file, rules.replace('glyph: "@"', 'glyph: "@", name: "Tinker"'));
  await shows(/Turn 2.*Tinker.*carried on from turn 2.*Not scored/s);
  writeFileSync(file, rules.replace('glyph: "@"', 'glyph: "@@"'));
  await shows(/Tinker.*Not reloaded: .*glyph: expected one printable character/s);
  writeFileSync(file, rules);
  await shows(/caver #1.*carried on from turn 2/s);
});
