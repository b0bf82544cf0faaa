import { deflateSync, gzipSync } from "node:zlib";
import { DelvekitError, defineRuleset, kinds, movement, rounds, startGame, terrain } from "@delvekit/core";
import { arena, generate, stampVault } from "@delvekit/dungeon";
import { buildLevel, readTiled, tiledLevel, tiledRows, tiledVault } from "@delvekit/dungeon/tiled";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const GIDS = [2, 2, 2, 2, 2, 1, 1, 2, 2, 2, 0, 2];
const BYTES = Buffer.from(new Uint32Array(GIDS).buffer);
const ZSTD = "KLUv/SQwrQAAUAIAAAABAgIAAAAEACAAMAcyNuKy3ZQnzg==";
/** Three million zeros. */
const ZSTD_BOMB =
  "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAM2DgADya/W";

const property = (name, value, type = "string") => `<property name="${name}" type="${type}" value="${value}"/>`;
const TILES = `name="cave" tilecount="4"><image source="cave.png"/>
  <tile id="0"><properties>${property("terrain", "floor")}</properties></tile>
  <tile id="1" type="stone"/><tile id="2" class="rat"/></tileset>`;
const layer = (data, name = "Ground") => `<layer name="${name}">${data}</layer>`;
const csv = (gids) => `<data encoding="csv">\n${gids.join(",")}\n</data>`;
const base64 = (bytes, compression = "") =>
  `<data encoding="base64" compression="${compression}">\n ${bytes.toString("base64")}\n</data>`;
const GROUND = layer(csv(GIDS));
const tmx = (body = GROUND, head = 'width="4" height="3"', tileset = `<tileset firstgid="1" ${TILES}`) =>
  `<?xml version="1.0"?>\n<map ${head} tilewidth="16" tileheight="16">\n${tileset}\n${body}\n</map>\n`;
const objects = (body) => tmx(`${GROUND}<objectgroup name="Things">${body}</objectgroup>`);
const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="1">${gids}</chunk>`;
const infinite = (...chunks) =>
  tmx(layer(`<data encoding="csv">${chunks.join("")}</data>`), 'width="9" height="9" infinite="1"');
const json = (layers, more = {}) => {
  const tilesets = [{ firstgid: 1, name: "cave", tilecount: 4, image: "cave.png" }];
  return JSON.stringify({ width: 4, height: 3, tilewidth: 16, tileheight: 16, tilesets, layers, ...more });
};
const LEGEND = { legend: { stone: "wall" }, empty: "wall" };

describe("reading", () => {
  test.each([
    ["CSV", tmx()],
    [
      "tile elements",
      tmx(layer(`<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`)),
    ],
    ["base64", tmx(layer(base64(BYTES)))],
    ["zlib", tmx(layer(base64(deflateSync(BYTES), "zlib")))],
    ["gzip", tmx(layer(base64(gzipSync(BYTES), "gzip")))],
    ["zstd", tmx(layer(base64(Buffer.from(ZSTD, "base64"), "zstd")))],
    ["JSON", json([{ type: "tilelayer", name: "Ground", data: GIDS }])],
    [
      "JSON with zstd",
      json([{ type: "tilelayer", name: "Ground", encoding: "base64", compression: "zstd", data: ZSTD }]),
    ],
    ["parsed JSON", JSON.parse(json([{ type: "tilelayer", name: "Ground", data: GIDS }]))],
    ["bytes from Windows", Buffer.from(`\uFEFF${tmx().replaceAll("\n", " \r\n")}`)],
  ])("%s gives the same cells", (_, file) => {
    expect(readTiled(file).layers).toMatchObject([{ name: "Ground", filled: 11, gids: new Uint32Array(GIDS) }]);
  });

  test("groups are flattened depth first, and flips are kept apart from tiles", () => {
    const flipped = layer(csv(GIDS.with(0, 0xa0000002).with(10, 0x80000000)), "Inner");
    const { layers } = readTiled(
      tmx(`<group name="A" visible="0"><group name="B">${flipped}</group></group>${GROUND}`),
    );
    expect(layers).toMatchObject([
      { name: "Inner", groups: ["A", "B"], visible: false, filled: 11, gids: new Uint32Array(GIDS) },
      { name: "Ground", groups: [], visible: true },
    ]);
    expect(layers[0].flips[0]).toBe(10);
  });

  test("an infinite map covers what is drawn, and its objects move with it", () => {
    const drawn = infinite(chunk(-2, -1, "0,2"), chunk(0, 0, "1,0"));
    const map = readTiled(
      drawn.replace("</map>", '<objectgroup><object class="rat" x="8" y="8"/></objectgroup></map>'),
    );
    expect(map.bounds).toEqual({ x: -1, y: -1, width: 2, height: 2 });
    expect([...map.layers[0].gids]).toEqual([2, 0, 0, 1]);
    expect(tiledLevel(map, LEGEND).things).toMatchObject([{ kind: "rat", at: { x: 1, y: 1 } }]);
  });

  test.each([
    ["a point", '<object x="20" y="40"><point/></object>', [1, 2, 1, 1]],
    ["a rectangle", '<object x="16" y="0" width="48" height="32"/>', [1, 0, 3, 2]],
    ["a tile, which hangs from its foot", '<object gid="3" x="16" y="32" width="16" height="16"/>', [1, 1, 1, 1]],
    ["a turned tile", '<object gid="3" x="16" y="32" width="16" height="16" rotation="90"/>', [1, 2, 1, 1]],
    ["a polygon", '<object x="32" y="16"><polygon points="0,0 -32,0 0,32"/></object>', [0, 1, 2, 2]],
  ])("the cells of %s", (_, object, [x, y, width, height]) => {
    expect(readTiled(objects(object)).objects[0].area).toEqual({ x, y, width, height });
  });

  test("an object has typed properties, over those of its template, whose tile is renumbered", () => {
    const files = {
      "art/cave.tsx": `<tileset ${TILES}`,
      "parts/rat.tx": `<template><tileset firstgid="1" source="../art/cave.tsx"/><object gid="3" width="16" height="16">
        <properties>${property("hp", 3, "int")}${property("tame", false, "bool")}</properties></object></template>`,
    };
    const loot = `<property name="loot" type="class"><properties>${property("odds", 0.5, "float")}</properties></property>`;
    const object = `<object template="parts/rat.tx" x="32" y="32"><properties>${property("hp", 9, "int")}${loot}
      <property name="says">two\nlines</property></properties></object>`;
    const file = tmx(
      `<objectgroup>${object}</objectgroup>`,
      undefined,
      '<tileset firstgid="11" source="art/cave.tsx"/>',
    );
    expect(readTiled(file, { open: (path) => files[path] }).objects).toMatchObject([
      { class: "rat", at: { x: 2, y: 1 }, properties: { hp: 9, tame: false, loot: { odds: 0.5 }, says: "two\nlines" } },
    ]);
  });

  const nested = (depth) => '<group name="g">'.repeat(depth) + "</group>".repeat(depth);
  test.each([
    [tmx(GROUND, 'width="4" height="3" orientation="hexagonal"'), 'orientation is "hexagonal"'],
    [tmx(GROUND, 'width="4" height="3" orientation="staggered"'), 'orientation is "staggered"'],
    [tmx(GROUND, undefined, '<tileset firstgid="1" source="lost.tsx"/>'), 'tileset "lost.tsx": the file is missing'],
    [tmx(layer(csv(GIDS.with(6, 5)))), 'layer "Ground", cell (2, 1): unknown tile 5: tileset "cave" has no tile 4'],
    [tmx(layer(csv(GIDS.with(6, "x")))), 'layer "Ground": cell (2, 1): "x" is not the number of a tile'],
    [tmx(layer(csv(GIDS.slice(1)))), 'layer "Ground": 4 x 3 cells need 12 tiles, but there are 11'],
    [objects('<object id="7" gid="99"/>'), 'layer "Things", object 7: unknown tile 99'],
    [tmx().slice(0, -20), /the XML is damaged or cut short: .*line \d+/],
    [json([]).slice(0, -20), "the JSON is damaged or cut short"],
    [
      tmx(layer(base64(deflateSync(BYTES).subarray(0, -6), "zlib"))),
      'layer "Ground": the packed data is damaged or cut',
    ],
    [tmx(layer(base64(gzipSync(BYTES).fill(7, 30, 31), "gzip"))), "the packed data is damaged"],
    [tmx(layer(base64(Buffer.from(ZSTD, "base64").subarray(0, 16), "zstd"))), "the packed data is damaged or cut"],
    [tmx(layer(base64(deflateSync(Buffer.alloc(3e6)), "zlib"))), "unpacks to more than 48 bytes"],
    [tmx(layer(base64(Buffer.from(ZSTD_BOMB, "base64"), "zstd"))), "unpacks to more than 48 bytes"],
    [tmx(layer(base64(Buffer.from(ZSTD_BOMB, "base64").fill(0xa0, 5, 6), "zstd"))), "asks for more than 128 MB"],
    [tmx(GROUND, 'width="9000" height="3"'), "at most 4096 x 4096"],
    [tmx(GROUND + GROUND, 'width="4000" height="4000"'), "32000000 cells in all"],
    [infinite(chunk(0, 0, "1,1"), chunk(1e9, 0, "1,1")), "at most 4096 x 4096"],
    [tmx(nested(60)), "nested at most 50 deep"],
    [tmx(nested(50_000)), "nested too deeply"],
    [`<tileset ${TILES}`, 'not a Tiled map, but a "tileset"'],
    ["", "it is empty"],
  ])("bad file %$ is refused with the cause and the place", (file, message) => {
    expect(() => readTiled(file, { open: () => undefined })).toThrow(message);
  });

  test("a damaged file is read or refused, and never crashes the reader", () => {
    const things = { type: "objectgroup", objects: [{ gid: 3, x: 1, y: 17, properties: [{ name: "a", value: 1 }] }] };
    const files = [
      objects('<object gid="3" x="16" y="32"/>'),
      infinite(chunk(0, 0, "1,2")),
      tmx(layer(base64(Buffer.from(ZSTD, "base64"), "zstd"))),
      json([things]),
    ];
    const damage = fc.tuple(
      fc.constantFrom(...files),
      fc.nat(600),
      fc.nat(4),
      fc.constantFrom("", "-", "9", "e9", '"', "null", "A"),
    );
    fc.assert(
      fc.property(damage, ([file, at, cut, put]) => {
        try {
          const map = readTiled(file.slice(0, at % file.length) + put + file.slice((at % file.length) + cut));
          expect(tiledRows(map).rows).toHaveLength(map.bounds.height);
          tiledLevel(map, LEGEND);
        } catch (error) {
          expect(error).toBeInstanceOf(DelvekitError);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("levels and vaults", () => {
  const start = (level) => {
    const ruleset = defineRuleset({
      id: "drawn",
      version: 1,
      clock: rounds(),
      content: [terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } }), heroes, monsters],
      rules: [movement({ ways: 4 })],
      player: (world) => world.spawn(heroes, "hero"),
      levels: { build: (world) => void buildLevel(world, level) },
    });
    return startGame(ruleset, { seed: 1 }).world;
  };
  const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 10 } } });
  const monsters = kinds("monsters", { category: "monster", rows: { rat: { glyph: "r", hp: 2 } } });
  const PEOPLE = '<object type="player" x="24" y="24"/><object gid="3" x="32" y="32"/><object name="a note"/>';

  test("the legend, the tiles' properties and the objects' classes make a game's level", () => {
    const dig = `<object x="48" y="0" width="99" height="32"><properties>${property("terrain", "floor")}</properties></object>`;
    const world = start(tiledLevel(readTiled(objects(PEOPLE + dig)), LEGEND));
    expect(world.walkable.cells.join("")).toBe("0001" + "0111" + "0000");
    expect(world.positionOf(world.player)).toMatchObject({ x: 1, y: 1 });
    expect(world.kindOf(world.occupant({ x: 2, y: 1 })).key).toBe("monsters.rat");
  });

  test("the legend comes before a tile's properties, and layers can be left out", () => {
    const map = readTiled(tmx(GROUND + layer(csv(GIDS.map(() => 4)), "Paint")));
    const legend = { "cave:0": "moss", stone: "wall" };
    const level = tiledLevel(map, { legend, empty: "pit", layers: ["Ground"] });
    expect(level.map.palette).toEqual(["wall", "moss", "pit"]);
    expect(tiledLevel(map, { legend: { ...legend, "cave:3": null }, empty: "pit" })).toEqual(level);
  });

  test("what the legend leaves open is refused with its place", () => {
    const map = readTiled(tmx());
    expect(() => tiledLevel(map)).toThrow('layer "Ground", cell (0, 0): the tile "cave:1" of class "stone" is not in');
    expect(() => tiledLevel(map, { legend: LEGEND.legend })).toThrow("cell (2, 2) has no terrain");
    expect(() => tiledLevel(map, { ...LEGEND, layers: ["Grond"] })).toThrow('did you mean "Ground"');
    expect(() => tiledVault(map, { legend: { stone: "lava" } })).toThrow('cell (0, 0): a vault is made of "wall"');
    const level = (object) => tiledLevel(readTiled(objects(object)), LEGEND);
    expect(() => level('<object id="4" type="rat" x="-9"/>')).toThrow("object 4: cell (-1, 0) is off the map");
    expect(() => start(level('<object type="ratt"/>'))).toThrow('cell (0, 0): no kind "ratt" (did you mean "rat"?)');
  });

  test("a vault is stamped with its things", () => {
    const vault = tiledVault(readTiled(objects('<object type="rat" x="24" y="24"/>')), LEGEND);
    const { rooms, things } = generate(arena(), {
      seed: 1,
      width: 30,
      height: 20,
      passes: [stampVault({ ...vault, rotate: false })],
    });
    const { box } = rooms.find(({ kind }) => kind === "vault");
    expect(box).toMatchObject({ width: 4, height: 3 });
    expect(things).toEqual([{ kind: "rat", x: box.x + 1, y: box.y + 1 }]);
  });
});
