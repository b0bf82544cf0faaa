import { type Entity, Facing, type Game, Health, Move, startGame, stat } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { type Hero, spawnMonster, swingy } from "@delvekit/game-swingy";
import type { Direction } from "@delvekit/grid";

/** Empties a game's map of monsters and obstacles. */
export function clear(game: Game) {
  arrange(game, (world) => {
    for (const thing of world.things()) if (thing !== world.player) world.destroy(thing);
    const { width } = world.level;
    for (let y = 0; y < width; y++) for (let x = 0; x < width; x++) world.setTerrain({ x, y }, "grass");
  });
  return game;
}

/** A hero alone on an empty map, at full HP unless told. */
export function field(classId: string, level: number, more: Partial<Hero> = {}, seed = 1) {
  const hero = { name: "Ash", class: classId, level, xp: 0, hp: 1, artifacts: [], ...more };
  const game = clear(startGame(swingy.ruleset, { seed, options: { hero } }));
  if (more.hp === undefined) setHp(game, game.world.need(game.world.player, Health).max!);
  return game;
}

export function setHp(game: Game, hp: number) {
  arrange(game, (world) => {
    world.need(world.player, Health).hp = hp;
  });
}

/** The cell at an offset from the hero. */
export const near = (game: Game, dx: number, dy: number) => ({ x: where(game).x + dx, y: where(game).y + dy });

/** Adds a monster at an offset from the hero. It drops nothing on a roll of 99. */
export function put(game: Game, id: string, level: number, dx: number, dy: number, dropChance = 0) {
  let monster = 0;
  arrange(game, (world) => {
    monster = spawnMonster(world, id, near(game, dx, dy), level, dropChance);
  });
  return monster;
}

export const plant = (game: Game, id: string, dx: number, dy: number) =>
  arrange(game, (world) => world.setTerrain(near(game, dx, dy), id));

/** Walls the hero's north side, so that a move north passes a turn on the spot. */
export function pass(game: Game) {
  plant(game, "tree", 0, -1);
  return move(game, "n");
}

export const move = (game: Game, direction: Direction) => game.step(Move({ direction }));
export const answer = (game: Game, value: string) => game.step({ do: "answer", prompt: game.prompt!.id, value });
export const where = ({ world }: Game, entity: Entity = world.player) => world.positionOf(entity);
export const hp = ({ world }: Game, entity: Entity = world.player) => world.need(entity, Health).hp;
export const facing = ({ world }: Game, entity: Entity = world.player) => world.get(entity, Facing);
export const types = (events: { type: string }[]) => events.map(({ type }) => type);
export const statsOf = ({ world }: Game, entity: Entity = world.player) =>
  ["hp", "attack", "defense", "agility"].map((name) => world.stat(entity, stat(name))).join("/");
