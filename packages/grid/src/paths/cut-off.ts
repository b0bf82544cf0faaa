import type { Grid } from "../grid";
import { Flood, REACHED } from "./flood";
import type { Moves } from "./moves";

/** Where the searches that failed on a map could get to, and what that depended on. */
interface Parts {
  readonly moves: Pick<Moves, "ways" | "flanks" | "lattice">;
  readonly width: number;
  /** A copy, since a grid does not say when it changes. */
  readonly cells: Uint8Array;
  readonly blocked: readonly number[];
  /** A number for each part that was flooded, and 0 elsewhere. */
  readonly labels: Uint8Array;
  count: number;
}

/** By a grid's cells, so that `findPath` gains too. It changes only how soon an answer comes. */
const known = new WeakMap<Uint8Array, Parts>();

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const [first, second] = [a, b].map((bytes) => new DataView(bytes.buffer, bytes.byteOffset)) as [DataView, DataView];
  const whole = a.length & ~3;
  for (let i = 0; i < whole; i += 4) if (first.getInt32(i, true) !== second.getInt32(i, true)) return false;
  for (let i = whole; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function stillHolds(parts: Parts, { grid, ways, flanks, lattice }: Moves, blocked: readonly number[]): boolean {
  const { moves } = parts;
  return (
    moves.ways === ways &&
    moves.flanks === flanks &&
    moves.lattice === lattice &&
    parts.width === grid.width &&
    parts.blocked.length === blocked.length &&
    parts.blocked.every((index, i) => index === blocked[i]) &&
    sameBytes(parts.cells, grid.cells)
  );
}

/** Whether an earlier search has shown that no walk leads from an open cell to any of some others. */
export function isCutOff(
  grid: Grid,
  moves: Moves,
  blocked: readonly number[],
  start: number,
  goals: () => number[],
): boolean {
  const parts = known.get(grid.cells);
  const label = parts?.labels[start];
  if (!parts || !label || goals().some((goal) => parts.labels[goal] === label)) return false;
  if (stillHolds(parts, moves, blocked)) return true;
  known.delete(grid.cells);
  return false;
}

/** Remembers all that can be reached from an open cell. */
export function noteCutOff(grid: Grid, moves: Moves, blocked: readonly number[], start: number): void {
  const { cells, width } = moves.grid;
  let parts = known.get(grid.cells);
  if (!parts || parts.count === 255 || !stillHolds(parts, moves, blocked)) {
    const { ways, flanks, lattice } = moves;
    const labels = new Uint8Array(cells.length);
    parts = { moves: { ways, flanks, lattice }, width, cells: new Uint8Array(cells), blocked, labels, count: 0 };
    known.set(grid.cells, parts);
  }
  if (parts.labels[start] !== 0) return;
  const flood = new Flood(cells.length);
  for (const index of blocked) flood.block(index);
  flood.lower(start, 0);
  flood.spreadEvenly(moves, Infinity);
  parts.count++;
  for (const index of flood.list.subarray(0, flood.count))
    if (flood.marks[index] === REACHED) parts.labels[index] = parts.count;
}
