import { createRng } from "@delvekit/core";
import { createLighting, findPath, type Point, type Rgb } from "@delvekit/grid";
import { FOV, Lighting } from "rot-js";
import { type BenchMap, benchMaps } from "../maps";
import { type Figure, type Row, race, sameWork, sum } from "../measure";

const LIGHTS = 50;
const RADIUS = 8;

/** The peer's light has a square outline, is gone at its range, and reaches partly hidden cells. */
const TOLERANCE = 0.2;

function measure(map: BenchMap): Figure {
  const { grid } = map;
  const rng = createRng("bench", "light");
  const color = (): [number, number, number] => [rng.range(40, 255), rng.range(40, 255), rng.range(40, 255)];
  // The peer keeps one light to a cell, so the carried one walks clear of the others.
  const spots = [...new Map(map.spots(4 * LIGHTS).map((spot) => [`${spot.x},${spot.y}`, spot])).values()];
  const fixed = spots.slice(0, LIGHTS - 1);
  const walk = spots.slice(LIGHTS, LIGHTS + 4).flatMap((from, i) => {
    const route = findPath(grid, from, spots[LIGHTS + i + 1] as Point, { blocked: fixed });
    return route.found ? route.path.slice(0, 8) : [];
  });
  const torch = color();

  const lighting = createLighting<number>(grid);
  const peer = new Lighting(() => 0, { range: RADIUS + 1, passes: 1 });
  peer.setFOV(new FOV.PreciseShadowcasting(map.isOpen));
  fixed.forEach((spot, key) => {
    const own = color();
    lighting.set(key, { ...spot, radius: RADIUS, color: own });
    peer.setLight(spot.x, spot.y, own);
  });

  // After each step, both sides have the colours of the whole map in a picture, as a frame would need them.
  const into = new Uint8ClampedArray(4 * grid.cells.length);
  const draw = (x: number, y: number, light: Rgb): void => {
    for (let part = 0; part < 3; part++) into[4 * (y * grid.width + x) + part] = light[part] as number;
  };
  const ours = (at: Point): number => {
    lighting.set(LIGHTS, { ...at, radius: RADIUS, color: torch });
    return lighting.pixels({ into }).length;
  };
  const theirs = ({ x, y }: Point): number => {
    into.fill(0);
    peer.setLight(x, y, torch).compute(draw);
    peer.setLight(x, y, "");
    return into.length;
  };
  const litBy = (side: typeof ours): number => {
    side(walk[0] as Point);
    return into.filter((red, i) => i % 4 === 0 && red > 0).length;
  };
  const work = sameWork(litBy(ours), litBy(theirs), TOLERANCE);
  const { ratio, detail } = race(
    () => sum(walk, ours),
    () => sum(walk, theirs),
    walk.length,
  );
  return { ratio, detail: detail + work };
}

/** Coloured light against that of rot-js, which keeps each cell's field of view but adds all lights up again. */
export function rows(): Row[] {
  return benchMaps([{ width: 80, height: 50 }]).map((map) => ({
    name: `${LIGHTS} lights, one moving vs rot-js, ${map.name}`,
    target: 20,
    measure: () => measure(map),
  }));
}
