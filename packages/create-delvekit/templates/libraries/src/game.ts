import { type Formula, resolveAttack } from "@delvekit/combat";
import { createRng, type Rng, type Seed } from "@delvekit/core";
import { generate, placeStairs, rooms, toRows } from "@delvekit/dungeon";
import * as grid from "@delvekit/grid";

interface Creature {
  at: grid.Point;
  hp: number;
  readonly power: number;
}

/** The whole state, in your own shape: the libraries only take plain values and give them back. */
export interface Game {
  readonly rng: Rng;
  readonly depth: number;
  readonly rows: readonly string[];
  readonly floor: grid.Grid;
  readonly known: grid.Grid;
  readonly hero: Creature;
  rats: Creature[];
  news: string;
}

const SIGHT = 8;
const KEYS: Record<string, grid.Direction> = {
  w: "n",
  d: "e",
  s: "s",
  a: "w",
  up: "n",
  right: "e",
  down: "s",
  left: "w",
};

const blow: Formula<Creature> = ({ power }, _defender, rng) => ({ hit: rng.chance(80), damage: rng.range(1, power) });

function level(rng: Rng, depth: number, hp: number): Game {
  const dungeon = generate(rooms(), { rng, width: 60, height: 20, passes: [placeStairs()] });
  const rows = toRows(dungeon, { stairsUp: "." });
  const floor = grid.createGrid(dungeon.width, dungeon.height);
  floor.cells.set([...rows.join("")].map((tile) => (tile === "#" ? 0 : 1)));
  const hero = { at: dungeon.start ?? { x: 1, y: 1 }, hp, power: 4 };
  const walks = grid.distanceField(floor, hero.at);
  const lairs = rng.shuffle(walks.points().filter((cell) => walks.at(cell) > 4)).slice(0, 3 + depth);
  const rats = lairs.map((at) => ({ at, hp: 2 + depth, power: 2 }));
  const known = grid.createGrid(floor.width, floor.height);
  return { rng, depth, rows, floor, known, hero, rats, news: "Move with WASD or the arrows, and find the stairs." };
}

export function start(seed: Seed): Game {
  return level(createRng(seed), 1, 20);
}

function attack(game: Game, attacker: Creature, target: Creature): void {
  const { hit, damage, hp } = resolveAttack(attacker, target, blow, game.rng);
  target.hp = hp;
  if (attacker === game.hero) game.news += hit ? `You hit for ${damage}. ` : "You miss. ";
  else if (hit) game.news += hp > 0 ? `A rat bites for ${damage}. ` : "A rat bites, and you die. ";
}

/** One turn. It returns the game to go on with, which is another after the stairs. */
export function press(game: Game, key: string): Game {
  const { hero, floor } = game;
  const direction = KEYS[key];
  const to = direction && grid.step(hero.at, direction);
  if (!to || hero.hp === 0 || !grid.cellAt(floor, to)) return game;
  if (game.rows[to.y]?.[to.x] === ">") return level(game.rng, game.depth + 1, hero.hp);
  game.news = "";
  const ratAt = (cell: grid.Point) => game.rats.find(({ at }) => grid.samePoint(at, cell));
  const foe = ratAt(to);
  if (foe) attack(game, hero, foe);
  else hero.at = to;
  game.rats = game.rats.filter(({ hp }) => hp > 0);
  const scent = grid.distanceField(floor, hero.at, { ways: 4, limit: SIGHT });
  for (const rat of game.rats) {
    const way = scent.downhill(rat.at, { canEnter: (cell) => !ratAt(cell) });
    if (scent.at(rat.at) === 1 && hero.hp > 0) attack(game, rat, hero);
    else if (way && scent.at(rat.at) > 1) rat.at = grid.step(rat.at, way);
  }
  return game;
}

/** The screen as text. What comes into sight is remembered. */
export function draw({ rows, floor, known, hero, rats, depth, news }: Game): string {
  const sight = grid.fieldOfView(floor, hero.at, { radius: SIGHT });
  for (const cell of sight.points()) grid.setCell(known, cell, 1);
  const glyphAt = (cell: grid.Point, tile: string): string => {
    if (grid.samePoint(cell, hero.at)) return "@";
    if (sight.has(cell) && rats.some(({ at }) => grid.samePoint(at, cell))) return "r";
    return grid.cellAt(known, cell) ? tile : " ";
  };
  const map = rows.map((row, y) => [...row].map((tile, x) => glyphAt({ x, y }, tile)).join(""));
  return [...map, `Depth ${depth}  Health ${hero.hp}`, news].join("\n");
}
