import { type FieldOfView, fieldOfView, type Point } from "@delvekit/grid";
import { FOV } from "rot-js";
import { type BenchMap, benchMaps } from "../maps";
import { type Figure, type Row, race, sameWork, sum } from "../measure";

// We see in each peer's own outline: Precise in a square, Recursive in a circle.
const PEERS = [
  { name: "Precise", Caster: FOV.PreciseShadowcasting, shape: "square", radii: [20], target: 20 },
  { name: "Recursive", Caster: FOV.RecursiveShadowcasting, shape: "circle", radii: [8, 20], target: 2 },
] as const;

/** The algorithms disagree about partly hidden cells, so the counts of seen cells may differ by this share. */
const TOLERANCE = 0.2;

function measure(map: BenchMap, radius: number, { Caster, shape }: (typeof PEERS)[number]): Figure {
  const { grid } = map;
  const origins = map.spots(200);
  const { width } = grid;
  let into: FieldOfView | undefined;
  const ours = (origin: Point): FieldOfView => {
    into = fieldOfView(grid, origin, { radius, shape, into });
    return into;
  };
  // Both sides end with a map of the seen cells. Stamps spare the peer from clearing its own.
  const caster = new Caster(map.isOpen);
  const stamps = new Int32Array(grid.cells.length);
  let stamp = 0;
  const see = (x: number, y: number): void => {
    stamps[y * width + x] = stamp;
  };
  const theirs = ({ x, y }: Point): number => {
    stamp++;
    caster.compute(x, y, radius, see);
    return stamp;
  };
  const countTheirs = (origin: Point): number => {
    const latest = theirs(origin);
    return stamps.filter((mark) => mark === latest).length;
  };
  const work = sameWork(
    sum(origins, (origin) => ours(origin).count),
    sum(origins, countTheirs),
    TOLERANCE,
  );
  const { ratio, detail } = race(
    () => sum(origins, (origin) => +ours(origin).has(origin)),
    () => sum(origins, theirs),
    origins.length,
  );
  return { ratio, detail: detail + work };
}

/** Field of view against both shadowcasters of rot-js. */
export function rows(): Row[] {
  const maps = benchMaps();
  return PEERS.flatMap((peer) =>
    peer.radii.flatMap((radius) =>
      maps.map((map) => ({
        name: `field of view r${radius} vs rot-js ${peer.name}, ${map.name}`,
        target: peer.target,
        measure: () => measure(map, radius, peer),
      })),
    ),
  );
}
