import { pairNeighbours, readLayouts } from "@delvekit/dungeon";
import { distance, type Point } from "@delvekit/grid";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const legend = { " ": "rock", "#": "wall", ".": "floor", "🐀": { terrain: "floor", thing: "rat" } };

describe("readLayouts", () => {
  it("reads maps that blank lines part, padding short lines", () => {
    const [first, second] = readLayouts("\uFEFF###\r\n#🐀 \r\n\r\n\n.\t.", { legend });
    expect(first).toEqual({
      line: 1,
      rows: ["###", "#🐀"],
      map: { width: 3, height: 2, tiles: Uint8Array.of(1, 1, 1, 1, 2, 0), palette: ["rock", "wall", "floor"] },
      things: [{ thing: "rat", at: { x: 1, y: 1 } }],
    });
    expect(second).toMatchObject({ line: 5, rows: [". ."] });
  });

  it("gives frame lines to the maps on both sides", () => {
    const levels = readLayouts("##\n#\n..\n###\n.\n#", { legend, frame: "#" });
    expect(levels.map(({ rows }) => rows.join("/"))).toEqual(["#/../###", "###/./#"]);
  });

  it.each([
    ['line 2, column 3: unknown character "x"; try a rat', "..\n🐀.x"],
    ["line 1, column 1: unknown character U+00A0", "\u00a0."],
    ["holds no map", " \n"],
    ["at most 4000000", ".".repeat(4_000_001)],
    ["1 x 1001 cells", ".\n".repeat(1001)],
    ["line 2001: a layout may hold at most 1000 maps", ".\n\n".repeat(1001)],
    ["at most 5000000 cells in all", `${".".repeat(1000)}${"\n.".repeat(999)}\n\n`.repeat(6)],
  ])("refuses with: %s", (reason, text) => {
    expect(() => readLayouts(text, { legend, hint: () => "try a rat" })).toThrow(reason);
  });
});

/** Tries every pairing, in the order of preference, and keeps the first of the largest. */
function bestPairing([first, ...rest]: Point[], seconds: Point[], taken: number[] = []): (number | undefined)[] {
  if (!first) return [];
  const size = (pairs: unknown[]) => pairs.filter((pair) => pair !== undefined).length;
  const open = [...seconds.keys()].filter((index) => !taken.includes(index) && distance(first, seconds[index]!) === 1);
  return [...open, undefined]
    .map((index) => [index, ...bestPairing(rest, seconds, [...taken, index ?? -1])])
    .reduce((best, pairs) => (size(pairs) > size(best) ? pairs : best));
}

describe("pairNeighbours", () => {
  it("agrees with trying every pairing", () => {
    const boards = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 18, maxLength: 18 });
    fc.assert(
      fc.property(boards, fc.constantFrom(3, 4, 6, 9), (board, width) => {
        const cells = (side: number) =>
          board.flatMap((held, index) => (held === side ? { x: index % width, y: Math.floor(index / width) } : []));
        expect(pairNeighbours(cells(1), cells(2))).toEqual(bestPairing(cells(1), cells(2)));
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it("limits one chain, but not the number of pairs", () => {
    const row = (count: number, gap: number, x = 0) =>
      Array.from({ length: count }, (_, i) => ({ x: x + i * gap, y: 0 }));
    expect(pairNeighbours(row(5000, 3), row(5000, 3, 1))).toEqual([...new Array(5000).keys()]);
    expect(() => pairNeighbours(row(2001, 2), row(2001, 2, 1))).toThrow(/more than 2000/);
  });
});
