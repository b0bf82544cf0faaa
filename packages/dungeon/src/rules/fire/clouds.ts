import { engine, entitySchema, integer, type Kind, ref, type WorldView } from "@delvekit/core";
import { type Grid, inBounds, indexOf, type Point } from "@delvekit/grid";
import * as v from "valibot";
import { cellKey } from "./flames";

/** How many parts of a gas each cell has, by index. Cells without any are left out. */
export type Cloud = Record<number, number>;

/** With fewer parts than this, a cell's gas is neither seen nor felt. */
export const THICK = 10;

/**
 * A cloud one turn later, at the cost of its own cells. Each gives a fifth to every open cell straight beside it, and
 * loses one part in `lasts`, rounded up, so that every cloud ends.
 */
export function diffuse(cloud: Readonly<Cloud>, open: Grid, lasts: number): Cloud {
  const { width, cells } = open;
  const next = new Map<number, number>();
  const add = (index: number, parts: number): void => void next.set(index, (next.get(index) ?? 0) + parts);
  for (const [key, parts] of Object.entries(cloud)) {
    const [index, share] = [Number(key), Math.floor(parts / 5)];
    const [west, east] = [index % width > 0 ? index - 1 : -1, (index + 1) % width > 0 ? index + 1 : -1];
    const beside = share > 0 ? [index - width, west, east, index + width].filter((other) => cells[other]) : [];
    for (const other of beside) add(other, share);
    add(index, parts - share * beside.length);
  }
  const later: Cloud = {};
  for (const [index, parts] of next) {
    const left = parts - Math.ceil(parts / lasts);
    if (left > 0) later[index] = left;
  }
  return later;
}

/** A level's gas: a cloud for each kind and whoever let it out. Whoever changes one sets the slice to a new list. */
export const Clouds = engine.slice(
  "clouds",
  v.array(v.strictObject({ gas: ref("gases"), by: v.optional(entitySchema), cells: v.record(cellKey, integer(1)) })),
  () => [],
  { perLevel: true },
);

/** One kind of gas in one cell. */
export interface Whiff {
  /** Its row of the table `gases`. */
  readonly kind: Kind;
  readonly parts: number;
  /** Who let it out. */
  readonly by: number | undefined;
}

/** The gases that are thick enough in a cell to be seen and felt, the thickest first. */
export function gasAt(world: WorldView, cell: Point): Whiff[] {
  const clouds = inBounds(world.level, cell) ? world.slice(Clouds) : [];
  const index = indexOf(world.level, cell);
  const found: Whiff[] = [];
  for (const { gas, by, cells } of clouds) {
    const parts = cells[index];
    if (parts === undefined) continue;
    const same = found.findIndex(({ kind }) => kind.id === gas);
    const other = found[same];
    if (other) found[same] = { ...other, parts: other.parts + parts, by: parts > other.parts ? by : other.by };
    else found.push({ kind: world.ruleset.kinds.get(`gases.${gas}`) as Kind, parts, by });
  }
  return found.length === 0 ? found : found.filter(({ parts }) => parts >= THICK).sort((a, b) => b.parts - a.parts);
}

/** Whether any cell strictly between two is in a set. It is the same from either end. */
export function isScreened(screen: ReadonlySet<number>, width: number, a: Point, b: Point): boolean {
  const steps = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  for (let i = 1; i < steps; i++) {
    const [x, y] = [(a.x * (steps - i) + b.x * i) / steps, (a.y * (steps - i) + b.y * i) / steps];
    if (screen.has(Math.round(y) * width + Math.round(x))) return true;
  }
  return false;
}
