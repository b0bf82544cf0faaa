import {
  addChasms,
  addLakes,
  addPatches,
  type Dungeon,
  type Generator,
  generate,
  gridRooms,
  listGenerators,
  lockDoors,
  maze,
  overworld,
  type Pass,
  placeStairs,
  Tile,
} from "@delvekit/dungeon";
import type { Size } from "@delvekit/grid";

/** Why a level is unsound, by a plain flood that shares no code with the generators; undefined if it is sound. */
function faultOf({ width, height, tiles }: Dungeon): string | undefined {
  const left = tiles.map((tile) => +(tile >= Tile.floor));
  const waiting = [left.indexOf(1)];
  if (waiting[0] === -1) return "has no floor";
  while (waiting.length > 0) {
    const index = waiting.pop() as number;
    if (left[index] === 0) continue;
    if (index < width || index >= (height - 1) * width || (index + 1) % width < 2) return "is not walled in";
    left[index] = 0;
    waiting.push(index - 1, index + 1, index - width, index + width);
  }
  return left.includes(1) ? "is not connected" : undefined;
}

/** Walks from the start with keys in hand, and always spends one on the door that was met last. */
function lockFaultOf({ width, tiles, start, locks = [] }: Dungeon): string | undefined {
  const doors = new Set(locks.map(({ x, y }) => y * width + x));
  const keys = new Set(locks.map(({ key }) => key.y * width + key.x));
  const left = tiles.map((tile) => +(tile >= Tile.floor));
  const waiting = start ? [start.y * width + start.x] : [];
  const met: number[] = [];
  let held = 0;
  while (waiting.length > 0 || met.length > 0) {
    if (waiting.length === 0) {
      const door = met.pop() as number;
      if (!doors.delete(door)) return "has a lock with a way round it";
      if (held-- === 0) return "has a key that cannot be reached in time";
      waiting.push(door);
    }
    const index = waiting.pop() as number;
    if (left[index] === 0) continue;
    if (doors.has(index)) met.push(index);
    else {
      left[index] = 0;
      held += +keys.has(index);
      waiting.push(index - 1, index + 1, index - width, index + width);
    }
  }
  return undefined;
}

function check(name: string, generator: Generator, seed: number, size: Size, passes?: readonly Pass[]): void {
  const level = generate(generator, { seed, ...size, passes });
  const fault = faultOf(level) ?? lockFaultOf(level);
  if (fault === undefined) return;
  console.error(`${name}: seed ${seed} at ${size.width} x ${size.height} ${fault}`);
  process.exitCode = 1;
}

/** Every pass that can make ground solid or lock it, at more than its usual strength. */
const PASSES = [
  placeStairs(),
  addLakes({ share: 0.3 }),
  addChasms({ count: 4 }),
  addPatches(),
  lockDoors({ count: 4 }),
];

function sweep(name: string, generator: Generator, seeds: number): void {
  const { smallest, largest } = generator;
  const usual = [smallest, { width: 10, height: 10 }, { width: 42, height: 16 }, { width: 80, height: 25 }];
  for (let seed = 0; seed < seeds; seed++) {
    const between = { width: smallest.width + (seed % 61), height: smallest.height + (seed % 23) };
    for (const size of [...usual, between]) check(name, generator, seed, size);
    if (between.width * between.height > 9) check(`${name} with passes`, generator, seed, between, PASSES);
  }
  check(name, generator, 0, { width: largest.width, height: smallest.height });
  check(name, generator, 0, { width: smallest.width, height: largest.height });
  const start = performance.now();
  check(name, generator, 0, largest);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  check(`${name} with passes`, generator, 0, largest, PASSES);
  console.log(
    `${name}: ${seeds} seeds at each of 5 sizes and with passes; ${largest.width} x ${largest.height} took ${seconds} s`,
  );
}

const args = process.argv.slice(2);
const seeds = /^\d+$/.test(args[0] ?? "") ? Number(args.shift()) : 10_000;
const subjects: [string, Generator][] = [
  ...listGenerators().map(({ id, create }): [string, Generator] => [id, create()]),
  ["maze (eller)", maze({ method: "eller" })],
  ["maze (division, loops)", maze({ method: "division", loops: 0.5 })],
  ["grid-rooms (mazes, secrets)", gridRooms({ dark: 1, mazes: 0.5, secretDoors: 0.2, secretCorridors: 0.1 })],
  ["overworld (inland, rugged)", overworld({ island: false, scale: 8, water: 0.5, mountains: 0.4, rivers: 12 })],
];
const unknown = args.filter((id) => !subjects.some(([, generator]) => generator.id === id));
if (unknown.length > 0) {
  console.error(
    `no generator "${unknown[0]}"; there are ${listGenerators()
      .map(({ id }) => id)
      .join(", ")}`,
  );
  process.exit(2);
}
for (const [name, generator] of subjects)
  if (args.length === 0 || args.includes(generator.id)) sweep(name, generator, seeds);
console.log(
  process.exitCode ? "Some levels were unsound." : "Every level was walled in and connected, with its keys in reach.",
);
