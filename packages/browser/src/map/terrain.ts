import { mixColors } from "@delvekit/play";
import type { Extent } from "./camera";

/** Bits of a mask that say which neighbours of a cell are of the other sort: open beside a wall, wall beside the rest. */
export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const CORNER = 16;

/** How many different tiles each terrain has, so that a floor shows no pattern. */
export const VARIANTS = 6;

/** A square of 32 by 32 units, whose edges fall on whole device pixels at any size. */
export class Brush {
  private state: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly size: Extent,
    variant: number,
  ) {
    this.state = variant * 7919 + 17;
  }

  /** A whole number below `limit`, the same for a variant every time. */
  pick(limit: number): number {
    this.state = (Math.imul(this.state, 1103515245) + 12345) >>> 0;
    return (this.state >>> 16) % limit;
  }

  box(color: string, x = 0, y = 0, width = 32, height = 32): void {
    const across = (units: number): number => Math.round((units * this.size.width) / 32);
    const down = (units: number): number => Math.round((units * this.size.height) / 32);
    this.context.fillStyle = color;
    this.context.fillRect(
      across(x),
      down(y),
      Math.max(1, across(x + width) - across(x)),
      Math.max(1, down(y + height) - down(y)),
    );
  }

  /** A block of stone, lit from above. */
  stone(color: string, x: number, y: number, width: number, height: number): void {
    const tone = mixColors(color, this.pick(2) ? "#ffffff" : "#000000", this.pick(5) * 0.014);
    this.box(tone, x, y, width, height);
    this.box(mixColors(tone, "#ffffff", 0.07), x, y, width, 1);
    this.box(mixColors(tone, "#000000", 0.16), x, y + height - 1, width, 1);
  }
}

function shade(brush: Brush, walls: number): void {
  for (const depth of [3, 6, 9]) {
    if (walls & NORTH) brush.box("#00000024", 0, 0, 32, depth);
    if (walls & WEST) brush.box("#00000018", 0, 0, depth * 0.6, 32);
  }
}

function floor(brush: Brush, walls: number): void {
  const slab = "#33323d";
  brush.box("#24232c");
  const cut = brush.pick(6);
  if (cut === 0) for (const y of [0, 16]) brush.stone(slab, 0, y, 31, 15);
  else if (cut === 1) for (const x of [0, 16]) for (const y of [0, 16]) brush.stone(slab, x, y, 15, 15);
  else brush.stone(slab, 0, 0, 31, 31);
  for (let specks = 3; specks > 0; specks--)
    brush.box(specks === 1 ? "#ffffff0d" : "#00000024", 3 + brush.pick(24), 3 + brush.pick(24), 1 + brush.pick(3), 1);
  shade(brush, walls);
}

function passage(brush: Brush, walls: number): void {
  brush.box("#3d3229");
  for (let patches = 4; patches > 0; patches--)
    brush.box(
      patches % 2 ? "#43382d" : "#372d25",
      brush.pick(22),
      brush.pick(27),
      5 + brush.pick(6),
      3 + brush.pick(3),
    );
  for (let pebbles = 3; pebbles > 0; pebbles--)
    brush.stone("#5a4e44", 2 + brush.pick(25), 2 + brush.pick(26), 2 + brush.pick(3), 2);
  shade(brush, walls);
}

function wall(brush: Brush, open: number): void {
  // Solid rock is barely lighter than what is unknown.
  if (open === 0) {
    brush.box("#111219");
    for (const y of [3, 18]) brush.box("#181922", brush.pick(14), y + brush.pick(4), 10 + brush.pick(8), 7);
    return;
  }
  const top = "#6d6f86";
  const face = open & SOUTH ? 14 : 32;
  brush.box("#4c4d61");
  for (let y = 0; y < face; y += 16) {
    const joint = 10 + brush.pick(12);
    brush.stone(top, 0, y, joint, Math.min(15, face));
    brush.stone(top, joint + 1, y, 30 - joint, Math.min(15, face));
  }
  if (open & NORTH) brush.box("#9395ab", 0, 0, 32, 1);
  if (open & WEST) brush.box("#8688a0", 0, 0, 1, face);
  if (open & EAST) brush.box("#3a3b4c", 31, 0, 1, face);
  if (face === 32) return;
  brush.box("#22222f", 0, face, 32, 32 - face);
  brush.box("#a2a4b8", 0, face - 1, 32, 1);
  for (const row of [0, 1, 2])
    for (let x = row === 1 ? -8 : 0; x < 32; x += 16)
      brush.stone(mixColors("#4a4a60", "#000000", row * 0.12), x, face + 1 + row * 6, 15, 5);
}

function door(brush: Brush): void {
  brush.box("#4c4d61");
  brush.stone("#6d6f86", 0, 0, 32, 32);
  brush.box("#1a130e", 4, 6, 24, 26);
  brush.box("#1a130e", 7, 3, 18, 4);
  for (const x of [5, 11, 17, 23]) {
    const y = x === 5 || x === 23 ? 7 : 4;
    brush.stone("#96602f", x, y, x === 23 ? 4 : 5, 32 - y);
  }
  for (const y of [11, 24]) brush.box("#3b2c22", 5, y, 22, 2);
  brush.box("#ffd45c", 21, 17, 3, 3);
}

function grass(brush: Brush): void {
  const green = mixColors("#86c05a", "#6fb052", brush.pick(6) / 8);
  brush.box(green);
  for (let tufts = 2 + brush.pick(2); tufts > 0; tufts--) {
    const [x, y] = [3 + brush.pick(23), 5 + brush.pick(22)];
    const blade = mixColors(green, tufts % 2 ? "#2f7a3a" : "#e4f7a1", 0.35);
    brush.box(blade, x, y, 0.8, 2);
    brush.box(blade, x + 1.5, y - 1, 0.8, 3);
    brush.box(blade, x + 3, y + 0.5, 0.8, 1.5);
  }
  if (brush.pick(5) === 0) brush.box("#fffbe0", 4 + brush.pick(22), 4 + brush.pick(22), 1.5, 1.5);
  brush.box("#2d5f2a47", 0, 0, 32, 0.6);
  brush.box("#2d5f2a47", 0, 0, 0.6, 32);
}

function fog(brush: Brush): void {
  brush.box("#171a26");
  for (const y of [4, 15, 25]) brush.box("#1e2231", brush.pick(16), y + brush.pick(4), 8 + brush.pick(9), 2);
}

/** The terrain that needs no picture, by sprite name. */
export const PAINTED: ReadonlyMap<string, (brush: Brush, neighbours: number) => void> = new Map(
  Object.entries({ floor, passage, wall, door, grass, fog, void: (): void => {} }),
);
