// Makes src/sheet.ts from sprites.txt and the ground that is painted here. Given a path, it writes the PNG there instead.
import { readFileSync, writeFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";

const [TILE, COLUMNS] = [16, 16];
const COLORS = {
  ...{ k: 0x1a1626, d: 0x44486a, V: 0x62626e, v: 0x9696a0, S: 0x727e96, s: 0xbcc6d6, w: 0xf8f4ea, b: 0xdcd2b4 },
  ...{ f: 0xecb48c, t: 0xcc9c58, n: 0x9c6430, N: 0x643e22, r: 0xdc4430, R: 0x8c2430, o: 0xff8a2a, y: 0xffd84a },
  ...{ g: 0x74c044, G: 0x3c7c34, c: 0x6ee0dc, u: 0x4a86e0, U: 0x324ca0, p: 0xb868e8, P: 0x6c389c },
};
const OUTLINE = 0x100c18;

// A picture is a function from x and y to a colour, or to undefined where it is clear.
const shade = (color, by) =>
  [16, 8, 0].reduce((all, shift) => all | (Math.min(255, Math.round(((color >> shift) & 255) * by)) << shift), 0);
const over = (top, under) => (x, y) => top(x, y) ?? under(x, y);

/** From 0 to 1, and the same for the same numbers. */
const noise = (...numbers) => crc32(String(numbers.map((n) => (n * 2654435761) % 9973))) / 2 ** 32;

function readDrawings(text) {
  const drawings = new Map();
  for (const block of text.replace(/^#.*$/gm, "").split(/^= /m).slice(1)) {
    const [head, ...lines] = block.trim().split(/\r?\n/);
    const [name, ...words] = head.split(" ");
    const size = words.includes("large") ? 2 : 1;
    const rows = lines.map((row) => (words.includes("mirror") ? row + [...row].reverse().join("") : row));
    const own = (x, y) => rows[y - (size * TILE - 1 - rows.length)]?.[x - 1]?.replace(".", "") || undefined;
    const parts = words.filter((word) => word[0] === "+").map((word) => drawings.get(word.slice(1)).letters);
    const whole = parts.reduce((under, top) => over(top, under), own);
    const swaps = Object.fromEntries(words.filter((word) => word[1] === ">").map((word) => word.split(">")));
    drawings.set(name, { words, size, letters: (x, y) => swaps[whole(x, y)] ?? whole(x, y) });
  }
  return drawings;
}

/** Lit from the top left, with a dark line round it. */
function finished(letters) {
  return (x, y) => {
    const [above, below, left, right] = [letters(x, y - 1), letters(x, y + 1), letters(x - 1, y), letters(x + 1, y)];
    if (!letters(x, y)) return above || below || left || right ? OUTLINE : undefined;
    return shade(COLORS[letters(x, y)], !above ? 1.15 : !right || !below ? 0.8 : 1);
  };
}

const speckled =
  (color, depth = 0.14) =>
  (seed) =>
  (x, y) => {
    const grain = noise(seed, x, y);
    return shade(
      color,
      grain > 0.94 ? 1 + 2 * depth : grain < 0.08 ? 1 - 1.5 * depth : 1 + depth * (noise(seed, x >> 1, y >> 1) - 0.5),
    );
  };

/** Stones in courses, with joints between them. */
const laid = (color, width, height) => (seed) => (x, y) => {
  const course = Math.floor(y / height);
  const along = x + (course % 2) * (width >> 1);
  if (y % height === height - 1 || along % width === width - 1) return shade(color, 0.68);
  const stone = 0.9 + 0.2 * noise(seed, course, Math.floor((along % TILE) / width));
  return shade(color, stone * (y % height === 0 ? 1.12 : 1) * (noise(seed, x, y) < 0.07 ? 0.86 : 1));
};

const rippled = (color, crest) => (seed) => (x, y) =>
  y % 4 === 1 && (x + seed * 2 + 5 * (y >> 2)) % 8 < 3 ? crest : shade(color, 0.94 + 0.12 * noise(x >> 2, y >> 1));

const tufted = (under, color) => (seed) =>
  over((x, y) => {
    const rise = [0, 1, 2, 3].find((by) => noise(seed, x, y + by, 7) > 0.9 && y + by < TILE);
    return rise === undefined ? undefined : shade(color, 0.7 + 0.15 * rise);
  }, under(seed));

/** A wall's top, with a rim on each open side, and its face where the south is open. */
const wall = (face, top) => (joined) => (x, y) => {
  const [north, east, south, west] = [1, 2, 4, 8].map((bit) => joined & bit);
  if (!south && y > 5) return shade(face(1)(x, y - 6), y > 13 ? 0.7 : 1);
  const isRim = (!north && y === 0) || (!east && x === 15) || (!west && x === 0) || (!south && y === 5);
  return isRim ? shade(top, 1.9) : speckled(top, 0.1)(2)(x, y);
};

const drawings = readDrawings(readFileSync(new URL("sprites.txt", import.meta.url), "utf8"));
const bearing = (under, name) => (seed) => over(finished(drawings.get(name).letters), under(seed));
const [floor, earth, lawn] = [laid(0x6c6878, 8, 8), speckled(0x6c5638), tufted(speckled(0x40763c), 0x5c9c48)];

const GROUND = {
  ...{ floor, earth, lawn, cobbles: laid(0x9c8c74, 4, 4), slag: speckled(0x5c4a48, 0.2), ash: speckled(0x48464a, 0.3) },
  ...{ grass: tufted(earth, 0xc4bc58), ice: speckled(0xa8dce8, 0.08), tree: bearing(lawn, "_tree") },
  ...{ bones: bearing(floor, "_litter"), glowcap: bearing(earth, "_glowcap"), door: bearing(floor, "_door") },
  ...{ doorway: bearing(floor, "_doorway"), lockedDoor: bearing(floor, "_lockedDoor") },
};
const LIQUIDS = {
  water: rippled(0x1c3c84, 0x4a78c8),
  shallows: rippled(0x40789c, 0x88c0dc),
  lava: rippled(0xe85410, 0xffd040),
};
const WALLS = {
  wall: wall(laid(0x8c88a8, 8, 4), 0x38344c),
  timber: wall(laid(0xa87440, 16, 3), 0x6c3428),
  roots: wall(tufted(speckled(0x5c4428), 0x8c7040), 0x284424),
  basalt: wall(laid(0x94503c, 4, 8), 0x3c2024),
};

const tiles = [];
const sprites = {};
const add = (picture) => tiles.push(picture) - 1;
const several = (count, make) => Array.from({ length: count }, (_, i) => add(make(i)));

function framesOf({ words, size, letters }) {
  const waist = size * (TILE - 5);
  if (words.includes("breathes")) return [letters, (x, y) => letters(x, y <= waist ? y - 1 : y)];
  return words.includes("flickers") ? [letters, (x, y) => letters(TILE - 1 - x, y)] : [letters];
}

for (const [name, paint] of Object.entries(WALLS)) sprites[name] = { joins: several(16, paint)[0] };
for (const [name, paint] of Object.entries(GROUND)) sprites[name] = { variants: several(3, paint) };
for (const [name, paint] of Object.entries(LIQUIDS)) sprites[name] = { frames: several(4, paint), ms: 400 };
for (const [name, drawing] of [...drawings]
  .filter(([name]) => name[0] !== "_")
  .sort(([, a], [, b]) => a.size - b.size)) {
  const pictures = framesOf(drawing).map(finished);
  const ms = drawing.words.includes("flickers") ? 200 : 600;
  if (drawing.size === 1) {
    const frames = pictures.map(add);
    sprites[name] = frames.length > 1 ? { frames, ms } : frames[0];
    continue;
  }
  const first = Math.ceil(tiles.length / COLUMNS) * COLUMNS;
  sprites[name] = { frames: pictures.map((_, i) => first + 2 * i), ms, size: 2 };
  for (const [i, picture] of pictures.entries())
    for (const part of [0, 1, 2, 3])
      tiles[first + 2 * i + (part & 1) + COLUMNS * (part >> 1)] = (x, y) =>
        picture(x + TILE * (part & 1), y + TILE * (part >> 1));
}

// The engine's own stairs and portals name no sprite, and go by their names.
for (const [name, id] of [
  ["stairs down", "down"],
  ["stairs up", "up"],
  ["side passage", "entrance"],
]) {
  sprites[`"${name}"`] = sprites[id];
  delete sprites[id];
}

function png() {
  const [width, height] = [COLUMNS * TILE, Math.ceil(tiles.length / COLUMNS) * TILE];
  // Each row begins with a byte that names its filter: none.
  const pixels = Buffer.alloc(height * (1 + 4 * width));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const color = tiles[Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE)]?.(x % TILE, y % TILE);
      if (color !== undefined) pixels.writeUInt32BE(color * 256 + 255, y * (1 + 4 * width) + 1 + 4 * x);
    }
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, ...data) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", word(width), word(height), Buffer.from([8, 6, 0, 0, 0])),
    ...chunk("IDAT", deflateSync(pixels, { level: 9 })),
    ...chunk("IEND"),
  ]);
}

const listed = (sprite) => JSON.stringify(sprite).replace(/"/g, "").replace(/[:,{]/g, "$& ").replace("}", " }");
const source = `// Made by art/draw.mjs from art/sprites.txt. Change those, and run it again.

/** Emberdeep's sprite sheet, for the \`sheets\` of @delvekit/browser. */
export const sheet = {
  image:
    "data:image/png;base64,${png().toString("base64")}",
  tile: ${TILE},
  sprites: {
${Object.entries(sprites)
  .map(([name, sprite]) => `    ${name}: ${listed(sprite)},\n`)
  .join("")}  },
};
`;

if (process.argv[2]) writeFileSync(process.argv[2], png());
else writeFileSync(new URL("../src/sheet.ts", import.meta.url), source);
