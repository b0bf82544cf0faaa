import { createHost } from "@delvekit/play";
import { frame } from "@delvekit/terminal";
import stringWidth from "string-width";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cavern, HOME, SPOTS } from "../../browser/test/support/cavern";
import { liveScreen } from "./views";

beforeEach(() => {
  for (const [name, value] of Object.entries({ TERM: "xterm-256color", COLORTERM: "truecolor", NO_COLOR: "" }))
    vi.stubEnv(name, value);
});
afterEach(() => void vi.unstubAllEnvs());

async function viewOf(definition) {
  const host = createHost(definition, { seed: 1, timer: null });
  await host.ready;
  return host.view();
}

const PATH = { x: HOME.x + 1, y: HOME.y };

async function drawn() {
  const view = await viewOf(cavern({ map: { highlights: () => [{ kind: "path", cells: [PATH] }] } }));
  const screen = await liveScreen(view, 80, 60);
  return ({ x, y }, dx = 0, dy = 0) => screen.cell(x + dx, y + dy);
}

const paperOf = (cell) => [16, 8, 0].map((shift) => (cell.getBgColor() >> shift) & 255);
const strongest = (cell) => "rgb"[paperOf(cell).indexOf(Math.max(...paperOf(cell)))];

test("light, backgrounds, fire, gas and paths colour their cells", async () => {
  const at = await drawn();
  const cells = [at(SPOTS.fire), at(SPOTS.gas), at(SPOTS.water)];
  expect(cells.map((cell) => cell.getChars() + strongest(cell))).toEqual(["^r", ":g", "~b"]);
  expect(paperOf(at(HOME, -1))[0]).toBeGreaterThan(2 * paperOf(at(HOME, 20))[0]);
  expect(paperOf(at(PATH))[0]).toBeGreaterThan(2 * paperOf(at(HOME, -1))[0]);
});

test("a large creature is one patch of its glyph", async () => {
  const at = await drawn();
  const body = [at(SPOTS.ogre), at(SPOTS.ogre, 1), at(SPOTS.ogre, 0, 1), at(SPOTS.ogre, 1, 1)];
  expect(body.map((cell) => cell.getChars() + strongest(cell))).toEqual(Array(4).fill("Og"));
});

test("in 256 colours a cloud stays green, and with none a path is underlined", async () => {
  vi.stubEnv("COLORTERM", "");
  const at = await drawn();
  for (const dx of [-2, -1, 0, 1, 2]) {
    const cube = at(SPOTS.gas, dx).getBgColor() - 16;
    expect(Math.floor(cube / 6) % 6).toBeGreaterThan(Math.max(Math.floor(cube / 36), cube % 6));
  }
  vi.stubEnv("NO_COLOR", "1");
  const plain = await drawn();
  expect([!!plain(PATH).isUnderline(), plain(SPOTS.fire).isBgDefault()]).toEqual([true, true]);
});

test.each(["👹", "龍", "🧙‍♀️", "❤️", "🇳🇴"])("the glyph %s is drawn, and all rows keep their columns", async (glyph) => {
  const game = cavern({ lit: false, spread: 0, glyph });
  const view = await viewOf(game);
  const rows = frame(view).split("\n");
  expect(view.map.cellWidth).toBe(2);
  expect(rows[SPOTS.ogre.y]).toContain(glyph + glyph);
  expect(new Set(rows.map((row) => stringWidth(row)))).toEqual(new Set([159]));
});

test.each(["♣", "☠"])(
  "the symbol %s takes one column, as in a terminal, though it has an emoji's form too",
  async (glyph) => {
    const drawn = async (glyph) => frame(await viewOf(cavern({ lit: false, spread: 0, glyph })));
    expect(await drawn(glyph)).toBe((await drawn("Ω")).replaceAll("Ω", glyph));
  },
);
