import { DelvekitError, type LevelMap } from "@delvekit/core";
import type { Point } from "@delvekit/grid";

export { pairNeighbours } from "./pairing";

/** What each character of a drawn map stands for: a terrain id, or a thing and the terrain under it. */
export type Legend<Thing> = Readonly<Record<string, string | { readonly terrain: string; readonly thing: Thing }>>;

/** How a layout file is written. */
export interface LayoutFormat<Thing> {
  /** It must hold the space, which also pads short lines. */
  readonly legend: Legend<Thing>;
  /**
   * The characters of frame lines. A level is then a run of other lines with a frame line above and below it, both of
   * which belong to it. Without this, blank lines part the levels.
   */
  readonly frame?: string;
  /** More words for the error about a character that the legend lacks. */
  hint?(character: string): string | undefined;
}

/** One level of a layout file. */
export interface Layout<Thing> {
  /** The line of the file on which it begins, from 1. */
  readonly line: number;
  /** Its lines, without trailing spaces. */
  readonly rows: readonly string[];
  /** Its terrain, for `world.setMap`. */
  readonly map: LevelMap;
  /** What stands on it, in reading order. */
  readonly things: readonly { readonly thing: Thing; readonly at: Point }[];
}

const MAX_CHARACTERS = 4_000_000;
const MAX_SIDE = 1000;
const MAX_LEVELS = 1000;
/** Counted after padding, since a few long lines can make a short file into a vast map. */
const MAX_CELLS = 5_000_000;

function cleanLine(line: string): string {
  let end = line.length;
  while (end > 0 && " \t\r".includes(line.charAt(end - 1))) end--;
  return line.slice(0, end).replaceAll("\t", " ");
}

/** Control and invisible characters go by number, so that a message cannot garble a terminal. */
function quote(character: string): string {
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
  return /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${code}` : `"${character}"`;
}

function checkCharacters(lines: readonly string[], { legend, hint }: LayoutFormat<unknown>): void {
  const known = new Set(Object.keys(legend));
  lines.forEach((line, y) => {
    let column = 0;
    for (const character of line) {
      column++;
      if (known.has(character)) continue;
      const more = hint?.(character);
      throw new DelvekitError(
        `line ${y + 1}, column ${column}: unknown character ${quote(character)}${more ? `; ${more}` : ""}`,
      );
    }
  });
}

/** The index of each level's first line, and of the line after its last. */
function findLevels(lines: readonly string[], frame: string | undefined): [number, number][] {
  const isFrame = (line = ""): boolean => line !== "" && [...line].every((character) => frame?.includes(character));
  const isBody = (line = ""): boolean => line !== "" && !isFrame(line);
  const spans: [number, number][] = [];
  for (let start = 0; start < lines.length; start++) {
    if (!isBody(lines[start])) continue;
    let end = start + 1;
    while (isBody(lines[end])) end++;
    if (frame !== undefined) {
      const lacks = (line: number, side: string): DelvekitError =>
        new DelvekitError(`line ${line}: expected a frame line (only ${[...frame].join(" and ")}) ${side} it`);
      if (!isFrame(lines[start - 1])) throw lacks(start + 1, "above");
      if (!isFrame(lines[end])) throw lacks(end, "below");
    }
    if (spans.length === MAX_LEVELS)
      throw new DelvekitError(`line ${start + 1}: a layout may hold at most ${MAX_LEVELS} maps`);
    spans.push(frame === undefined ? [start, end] : [start - 1, end + 1]);
    start = end;
  }
  return spans;
}

function readLevel<Thing>(rows: readonly string[], line: number, legend: Legend<Thing>): Layout<Thing> {
  const terrainOf = (entry: Legend<Thing>[string]): string => (typeof entry === "string" ? entry : entry.terrain);
  const palette = [...new Set([legend[" "] as string, ...Object.values(legend)].map(terrainOf))];
  const tileOf = new Map(Object.entries(legend).map(([key, entry]) => [key, palette.indexOf(terrainOf(entry))]));
  const cells = rows.map((row) => [...row]);
  const width = Math.max(...cells.map((row) => row.length));
  const tiles = new Uint8Array(width * rows.length);
  const things: { thing: Thing; at: Point }[] = [];
  cells.forEach((row, y) => {
    row.forEach((character, x) => {
      const entry = legend[character];
      tiles[y * width + x] = tileOf.get(character) as number;
      if (typeof entry === "object") things.push({ thing: entry.thing, at: { x, y } });
    });
  });
  return { line, rows, map: { width, height: rows.length, tiles, palette }, things };
}

/**
 * Reads maps that are drawn in characters, one under another. A byte-order mark, CRLF and trailing spaces do no harm,
 * and a tab is one space. Throws a `DelvekitError` that gives the place of the first mistake. A file may have 4 million
 * characters and 1,000 maps, of up to 1,000 x 1,000 cells each and 5 million in all.
 */
export function readLayouts<Thing>(text: string, format: LayoutFormat<Thing>): Layout<Thing>[] {
  if (format.legend[" "] === undefined) throw new DelvekitError("the legend must say what a space stands for");
  if (text.length > MAX_CHARACTERS)
    throw new DelvekitError(`the layout has ${text.length} characters, and may have at most ${MAX_CHARACTERS}`);
  const lines = text
    .replace(/^\uFEFF/, "")
    .split("\n")
    .map(cleanLine);
  checkCharacters(lines, format);
  const spans = findLevels(lines, format.frame);
  if (spans.length === 0) throw new DelvekitError("the layout holds no map");
  let cells = 0;
  for (const [start, end] of spans) {
    const width = lines.slice(start, end).reduce((widest, line) => Math.max(widest, line.length), 0);
    if (Math.max(width, end - start) > MAX_SIDE) {
      throw new DelvekitError(
        `line ${start + 1}: this map is ${width} x ${end - start} cells, and may be at most ${MAX_SIDE} x ${MAX_SIDE}`,
      );
    }
    cells += width * (end - start);
    if (cells > MAX_CELLS)
      throw new DelvekitError(`line ${start + 1}: the maps may have at most ${MAX_CELLS} cells in all`);
  }
  return spans.map(([start, end]) => readLevel(lines.slice(start, end), start + 1, format.legend));
}
