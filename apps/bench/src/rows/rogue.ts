import { createRng } from "@delvekit/core";
import { generate, gridRooms } from "@delvekit/dungeon";
import { Map as Maps, RNG } from "rot-js";
import { type Figure, fairRace, type Row, race, sameWork, sum } from "../measure";
import { inRelease } from "../release";
import { DEPTHS, rogueLevels } from "../rogue-levels";

const SIZE = { width: 80, height: 24 };

/** Both end with the tiles of a 3 x 3 grid of rooms and their corridors. The tally is of the rooms. */
function bareMaps(): Figure {
  const batch = Array.from({ length: 50 });
  const generator = gridRooms({ gone: 0 });
  const rng = createRng("bench");
  const tiles = new Uint8Array(SIZE.width * SIZE.height);
  const store = (x: number, y: number, wall: number): void => {
    tiles[y * SIZE.width + x] = wall;
  };
  const theirs = (): number => {
    const map = new Maps.Rogue(SIZE.width, SIZE.height, {}).create(store);
    return sum((map as unknown as { rooms: unknown[][] }).rooms, (column) => column.length);
  };
  // The peer logs its dead ends, which would cost it time and spoil the report.
  const { log } = console;
  console.log = (): void => {};
  try {
    RNG.setSeed(1000);
    return fairRace(
      () => sum(batch, () => generate(generator, { rng, ...SIZE }).rooms.length),
      () => sum(batch, theirs),
      batch.length,
    );
  } finally {
    console.log = log;
  }
}

function populated(released: typeof rogueLevels): Figure {
  const [ours, theirs] = [rogueLevels(), released()];
  // A whole game's code takes the compiler far longer than the usual warm-up.
  for (let i = 0; i < 400; i++) sameWork(ours(), theirs(), 0.25);
  return race(ours, theirs, DEPTHS);
}

/** Rogue's bare map against that of rot-js, and a whole level against the first release. */
export function rows(): Row[] {
  const release = inRelease<{ rogueLevels: typeof rogueLevels }>("rogue-levels");
  return [
    { name: "bare Rogue map vs rot-js Rogue", target: 3, measure: bareMaps },
    ...(release
      ? [{ name: "populated Rogue level vs the release", target: 1.5, measure: () => populated(release.rogueLevels) }]
      : []),
  ];
}
