import { gunzipSync, gzipSync } from "node:zlib";
import { readRexPaint, rexPaintLevel, rexPaintRows, rexPaintVault } from "@delvekit/dungeon/rexpaint";
import { expect, test } from "vitest";

const numbers = (...all) => Buffer.from(new Int32Array(all).buffer);

/** Layers of text as a file. `_` is transparent, `R` is a red `r`, and `█` and `☺` have their codes. */
function xp(...layers) {
  const cell = (char) => {
    const code = { "█": 219, "☺": 1, R: 114 }[char] ?? char.charCodeAt(0);
    const colours = [char === "R" ? [255, 0, 0] : [1, 2, 3], char === "_" ? [255, 0, 255] : [0, 0, 0]];
    return [numbers(code), Buffer.from(colours.flat())];
  };
  const layer = (rows) => [
    numbers(rows[0].length, rows.length),
    [...rows[0]].map((_, x) => rows.map((row) => cell(row[x]))),
  ];
  return gzipSync(Buffer.concat([numbers(-1, layers.length), ...layers.map(layer).flat(9)]));
}

const FILE = xp(["      ", " ████ ", " +..█ ", " ████ "], ["______", "______", "__rR__", "______"]);
const legend = { "█": "wall", ".": "floor", "+": "door", r: { kind: "rat" }, "r #ff0000": { kind: "fire rat" } };

test("layers are read by rows, and the uppermost opaque one shows", () => {
  const image = readRexPaint(FILE);
  expect(image).toMatchObject({ width: 6, height: 4, layers: [{ filled: 24 }, { name: "Layer 2", filled: 2 }] });
  expect(image.layers[0].foreground[0]).toBe(0x010203);
  expect(rexPaintRows(image)).toEqual(["      ", " ████ ", " +rr█ ", " ████ "]);
  expect(readRexPaint(gzipSync(gunzipSync(FILE).subarray(4)))).toEqual(image);
});

test("a level has the terrain of one layer under the things of another, told apart by colour", () => {
  const { map, things } = rexPaintLevel(readRexPaint(FILE), { legend, empty: "rock" });
  expect([...map.tiles.subarray(12, 18)].map((tile) => map.palette[tile]).join(" ")).toBe(
    "rock door floor floor wall rock",
  );
  expect(things).toMatchObject([
    { kind: "rat", at: { x: 2, y: 2 } },
    { kind: "fire rat", at: { x: 3, y: 2 } },
  ]);
});

test("a vault is cut out of its canvas", () => {
  const vault = rexPaintVault(readRexPaint(FILE), { legend });
  expect(vault.rows.map((row) => [...row].map((mark) => vault.legend[mark] ?? mark).join(""))).toEqual([
    "####",
    "+ratfire rat#",
    "####",
  ]);
});

test("a character that the legend lacks is refused with its place", () => {
  const image = readRexPaint(xp(["..", ".☺"]));
  expect(() => rexPaintLevel(image, { legend })).toThrow('layer 1, cell (1, 1): "☺" (code 1, in #010203) is not in');
  expect(rexPaintLevel(image, { legend: { ...legend, "code 1": "statue" } }).map.palette).toContain("statue");
});

test.each([
  ["not gzip", Buffer.from("hello")],
  ["damaged or cut short", FILE.subarray(0, -5)],
  ["layer 2: the file is cut short", gzipSync(gunzipSync(FILE).subarray(0, -1))],
  ["layer 2 is 1 x 1, but layer 1 is 2 x 1", xp([".."], ["."])],
  ["each side must be 1 to 4096", gzipSync(numbers(-1, 1, 2e9, 2e9))],
  ["not a REXPaint image: it claims", gzipSync("some other file")],
  ["unpacks to more than", gzipSync(Buffer.alloc(65 * 2 ** 20), { level: 1 })],
])("refused: %s", (message, file) => {
  expect(() => readRexPaint(file)).toThrow(message);
});
