import { inRect, neighbours, type Point } from "@delvekit/grid";

type Box = readonly [left: number, top: number, right: number, bottom: number];

const [WIDTH, HEIGHT] = [79, 25];

// biome-ignore format: one chamber a line
const FLOORS: readonly Box[] = [
  [3, 3, 28, 6],
  [39, 3, 61, 4], [39, 5, 69, 5], [39, 6, 72, 6], [61, 7, 75, 12],
  [38, 10, 49, 12],
  [4, 15, 24, 21],
  [65, 16, 75, 18], [37, 19, 75, 21],
];

// biome-ignore format: across, then down
const PASSAGES: readonly Box[] = [
  [30, 4, 37, 4], [31, 8, 43, 8], [13, 11, 31, 11], [54, 11, 59, 11], [31, 16, 54, 16], [26, 20, 35, 20],
  [33, 4, 33, 8], [13, 8, 13, 13], [31, 8, 31, 20], [43, 14, 43, 17], [54, 11, 54, 16], [69, 14, 69, 14],
];

// biome-ignore format: in reading order
const DOORWAYS = [
  [29, 4], [38, 4], [13, 7], [43, 7], [43, 9], [60, 11], [43, 13], [69, 13], [13, 14], [69, 15], [43, 18], [25, 20], [36, 20],
];

function within(boxes: readonly Box[], cell: Point): boolean {
  return boxes.some(([x, y, right, bottom]) => inRect({ x, y, width: right - x + 1, height: bottom - y + 1 }, cell));
}

function glyphAt(x: number, y: number): string {
  if (x === 0 || x === WIDTH - 1) return "|";
  if (y === 0 || y === HEIGHT - 1) return "-";
  if (DOORWAYS.some((door) => door[0] === x && door[1] === y)) return "+";
  if (within(PASSAGES, { x, y })) return "#";
  if (within(FLOORS, { x, y })) return ".";
  const floors = neighbours({ x, y }).filter((cell) => within(FLOORS, cell));
  if (floors.length === 0) return " ";
  return floors.some((cell) => cell.x === x) && !floors.some((cell) => cell.y === y) ? "-" : "|";
}

/** The terrain of every floor that no layout file changes (C2), as such a file would draw it. */
export function drawStandardBoard(): string {
  const row = (y: number): string => Array.from({ length: WIDTH }, (_, x) => glyphAt(x, y)).join("");
  return Array.from({ length: HEIGHT }, (_, y) => row(y)).join("\n");
}
