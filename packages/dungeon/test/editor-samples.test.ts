import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readRexPaint } from "@delvekit/dungeon/rexpaint";
import { readTiled } from "@delvekit/dungeon/tiled";
import { describe, expect, test } from "vitest";

const SAMPLES = process.env.DELVEKIT_SAMPLES;
const factsOf = (folder) =>
  SAMPLES ? Object.entries(JSON.parse(readFileSync(join(SAMPLES, folder, "facts.json"), "utf8"))) : [];

describe.runIf(SAMPLES)("other people's files", () => {
  test.each(factsOf("tiled"))("%s", (name, facts) => {
    const path = join(SAMPLES, "tiled", name);
    const read = () => readTiled(readFileSync(path), { open: (other) => readFileSync(join(dirname(path), other)) });
    if (facts.orientation === "hexagonal") return expect(read).toThrow('"hexagonal"');
    const { width, height, bounds, layers, objects } = read();
    const readings = layers.map(({ name, groups, filled, gids, flips }) => {
      const place = (i) => ({ x: bounds.x + (i % bounds.width), y: bounds.y + Math.floor(i / bounds.width) });
      const cells = [...gids].flatMap((gid, i) => (gid ? { ...place(i), gid, flags: flips[i] } : []));
      const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
      return {
        name,
        groups,
        nonEmpty: filled,
        flipped: cells.filter(({ flags }) => flags).length,
        sumOfGidsWithoutFlags: cells.reduce((sum, { gid }) => sum + gid, 0),
        bounds: { minX: Math.min(...xs), minY: Math.min(...ys), maxX: Math.max(...xs), maxY: Math.max(...ys) },
        first: cells[0],
      };
    });
    expect(facts.layers.filter(({ type }) => type === "tilelayer")).toMatchObject(readings);
    expect(facts).toMatchObject({ width, height, objects: objects.length });
  });

  test.each(factsOf("rexpaint"))("%s", (name, facts) => {
    const { width, height, layers } = readRexPaint(readFileSync(join(SAMPLES, "rexpaint", name)));
    const rgb = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];
    const readings = layers.map(({ filled, codes, foreground, background }) => {
      const opaque = [...codes.keys()].filter((i) => background[i] !== 0xff00ff);
      const counts = {};
      for (const i of opaque) counts[codes[i]] = (counts[codes[i]] ?? 0) + 1;
      const i = opaque.find((i) => codes[i] !== 0 && codes[i] !== 32);
      const first = {
        x: i % width,
        y: Math.floor(i / width),
        code: codes[i],
        fg: rgb(foreground[i]),
        bg: rgb(background[i]),
      };
      return { opaque: filled, codes: counts, first };
    });
    expect({ width, height }).toEqual({ width: facts.width, height: facts.height });
    expect(readings).toEqual(facts.layers.map(({ opaque, codes, first }) => ({ opaque, codes, first })));
  });
});
