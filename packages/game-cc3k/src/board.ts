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
const DOORWAYS: readonly (readonly [x: number, y: number])[] = [
  [29, 4], [38, 4], [13, 7], [43, 7], [43, 9], [60, 11], [43, 13], [69, 13], [13, 14], [69, 15], [43, 18], [25, 20], [36, 20],
];

/** The terrain of every floor that no layout file changes (C2), as such a file would draw it. */
export function drawStandardBoard(): string {
  const rows = Array.from({ length: HEIGHT }, () => new Array<string>(WIDTH).fill(" "));
  const paint = (glyph: string, boxes: readonly Box[], wider = 0, taller = 0): void => {
    for (const [left, top, right, bottom] of boxes) {
      for (let y = top - taller; y <= bottom + taller; y++) rows[y]?.fill(glyph, left - wider, right + wider + 1);
    }
  };
  // Walls are `|`, but for those that have floor only above or below them.
  const walled = (inside: string, boxes: readonly Box[]): void => {
    paint("|", boxes, 1, 1);
    paint("-", boxes, 0, 1);
    paint("|", boxes, 1, 0);
    paint(inside, boxes);
  };
  walled(" ", [[1, 1, WIDTH - 2, HEIGHT - 2]]);
  walled(".", FLOORS);
  paint("#", PASSAGES);
  for (const [x, y] of DOORWAYS) paint("+", [[x, y, x, y]]);
  return rows.map((row) => row.join("")).join("\n");
}
