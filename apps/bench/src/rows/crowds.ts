import { creatureFields, creatures } from "@delvekit/combat";
import { createRng, defineRuleset, kinds, movement, rounds, startGame, terrain, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { distance, neighbours, type Point } from "@delvekit/grid";
import { FOV, Path } from "rot-js";
import { type BenchMap, benchMaps } from "../maps";
import { type Figure, liveBytes, type Row, race, sameWork, under, type Work } from "../measure";

const MONSTERS = 300;
const SIGHT = 8;
const SIDES = ["red", "green", "blue"] as const;

/** Everyone goes back to the start after this many turns, or the turns would soon be all blows and no paths. */
const TURNS = 4;

/** The two break ties apart, and the peer's sight is square. */
const TOLERANCE = 0.25;

function startsOn(map: BenchMap, count: number): Point[] {
  return [...new Map(map.spots(2 * count).map((spot) => [`${spot.x},${spot.y}`, spot])).values()].slice(0, count);
}

/** Some turns by the engine's own rules. Its tally is of blows. */
function onDelvekit(map: BenchMap, count: number): Work {
  const [own, ...starts] = startsOn(map, count + 1) as [Point, ...Point[]];
  const rows = SIDES.map((side) => [side, { glyph: "m", hp: 1e9, side, stats: { sight: SIGHT } }]);
  const monsters = kinds("monsters", { category: "monster", fields: creatureFields, rows: Object.fromEntries(rows) });
  const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 1 } } });
  const ruleset = defineRuleset({
    id: "crowd",
    version: 1,
    clock: rounds(),
    content: [terrain({ rows: { wall: { glyph: "#", solid: true }, floor: { glyph: "." } } }), heroes, monsters],
    rules: [
      movement(),
      creatures({ sides: { red: { hates: ["green", "blue"] }, green: { hates: ["blue"] }, blue: {} } }),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        world.setMap({ ...map.grid, tiles: Uint8Array.from(map.grid.cells), palette: ["wall", "floor"] });
        world.place(world.player, own);
        for (const [i, at] of starts.entries()) world.spawn(monsters, SIDES[i % SIDES.length] as string, at);
      },
    },
  });
  const game = startGame(ruleset, { seed: 1 });
  const all = game.world.actors();
  return () => {
    arrange(game, (world) => {
      for (const monster of all) world.lift(monster);
      for (const [i, monster] of all.entries()) world.place(monster, starts[i] as Point);
    });
    let blows = 0;
    for (let turn = 0; turn < TURNS; turn++)
      for (const { type } of game.step(Wait())) if (type === "hit" || type === "missed") blows++;
    return blows;
  };
}

/** The same as a user of rot-js would write it: look, pick the nearest foe, then strike, path toward it or wander. */
function onRot(map: BenchMap): Work {
  const starts = startsOn(map, MONSTERS + 1).slice(1);
  const sight = new FOV.PreciseShadowcasting(map.isOpen);
  const rng = createRng("bench", "crowd");
  const index = (x: number, y: number): number => y * map.grid.width + x;
  return () => {
    const all = starts.map(({ x, y }, i) => ({ x, y, side: i % SIDES.length, hp: 1e9 }));
    const byCell = new Map(all.map((monster) => [index(monster.x, monster.y), monster]));
    const isFree = (x: number, y: number): boolean => map.isOpen(x, y) && !byCell.has(index(x, y));
    let blows = 0;
    const act = (me: (typeof all)[number]): void => {
      const foes: typeof all = [];
      sight.compute(me.x, me.y, SIGHT, (x, y) => {
        const other = byCell.get(index(x, y));
        if (other && other.side !== me.side) foes.push(other);
      });
      const [foe] = foes.sort((a, b) => distance(me, a) - distance(me, b));
      if (foe && distance(me, foe) === 1) {
        foe.hp -= rng.range(1, 2);
        blows++;
        return;
      }
      const steps: Point[] = [];
      if (foe) new Path.AStar(foe.x, foe.y, map.isOpen).compute(me.x, me.y, (x, y) => void steps.push({ x, y }));
      const to = steps[1] ?? rng.pick(neighbours(me));
      if (!isFree(to.x, to.y)) return;
      byCell.delete(index(me.x, me.y));
      byCell.set(index(to.x, to.y), Object.assign(me, to));
    };
    for (let turn = 0; turn < TURNS; turn++) all.forEach(act);
    return blows;
  };
}

function againstRot(map: BenchMap): Figure {
  const [ours, theirs] = [onDelvekit(map, MONSTERS), onRot(map)];
  const work = sameWork(ours(), theirs(), TOLERANCE);
  const { ratio, detail } = race(ours, theirs, TURNS);
  return { ratio, detail: detail + work };
}

/** Ten times the area, to the nearest side. */
const LARGE = 405;

const caves = (side: number): BenchMap =>
  benchMaps([{ width: side, height: side }]).find(({ name }) => /cave/.test(name)) as BenchMap;

/** The live bytes of each of several games. One small game alone is less than the heap drifts by. */
function bytesOf(map: BenchMap, count: number, games: number): number {
  const before = liveBytes();
  const all = Array.from({ length: games }, () => onDelvekit(map, count));
  for (const work of all) work();
  const bytes = liveBytes() - before;
  for (const work of all) work();
  return bytes / games;
}

/** A turn of many monsters on three sides, each of which sees and finds its way. */
export function rows(): Row[] {
  const crowds = `${MONSTERS} monsters`;
  return [
    ...benchMaps([{ width: 128, height: 128 }]).map((map) => ({
      name: `${crowds} on three sides vs rot-js, ${map.name}`,
      target: 20,
      measure: () => againstRot(map),
    })),
    {
      name: `${crowds}, then 10x on 10x the area: time`,
      target: 1,
      measure() {
        const { ratio, detail } = race(
          onDelvekit(caves(128), MONSTERS),
          onDelvekit(caves(LARGE), 10 * MONSTERS),
          TURNS,
        );
        return under(12, ratio, "x", detail);
      },
    },
    {
      name: `${crowds}, then 10x on 10x the area: memory`,
      target: 1,
      measure() {
        const [small, large] = [caves(128), caves(LARGE)];
        // The first game pays for code and for buffers that all share.
        bytesOf(small, MONSTERS, 1);
        // The small one first: what the large one leaves in those buffers would be freed, and count against it.
        const few = bytesOf(small, MONSTERS, 40);
        return under(12, bytesOf(large, 10 * MONSTERS, 4) / few, "x");
      },
    },
  ];
}
