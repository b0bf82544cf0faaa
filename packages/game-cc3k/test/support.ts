import { Attack } from "@delvekit/combat";
import { type Game, Health, Move, startGame } from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import { Atk, cc3k, Def } from "@delvekit/game-cc3k";
import type { Direction } from "@delvekit/grid";
import { goldOf, UseNearby } from "@delvekit/items";

export const read = (text: string) => cc3k.layout!(text);

/** Puts walls and frame lines around rows, so that the first one begins at (1, 1). */
export function framed(...rows: string[]) {
  const frame = "-".repeat(rows[0]!.length + 2);
  return `${[frame, ...rows.map((row) => `|${row}|`), frame].join("\n")}\n`;
}

export function start(text: string, options: Record<string, unknown> = {}, seed = 1, depth = 1) {
  const dlc = options.race === "sheep";
  return startGame(cc3k.ruleset, { seed, depth, options: { ...read(text).options, dlc, ...options } });
}

/** A game on five copies of one drawn floor. */
export const scene = (rows: string[], options: Record<string, unknown> = {}, seed = 1) =>
  start(framed(...rows).repeat(5), options, seed);

export const move = (game: Game, direction: Direction) => game.step(Move({ direction }));
export const attack = (game: Game, direction: Direction) => game.step(Attack({ direction }));
export const drink = (game: Game, direction: Direction) => game.step(UseNearby({ direction }));

/** Every blow that can miss does. */
export const alwaysMiss = (game: Game) => rigRolls(game, (n) => (n === 100 ? 0 : undefined));
export const neverMiss = (game: Game) => rigRolls(game, (n) => (n === 100 ? 99 : undefined));

export const hp = (game: Game, entity = game.world.player) => game.world.need(entity, Health).hp;
export const gold = ({ world }: Game) => goldOf(world, world.player);
export const atkDef = ({ world }: Game) => [world.stat(world.player, Atk), world.stat(world.player, Def)];
export const at = ({ world }: Game, x: number, y: number) => world.occupant({ x, y })!;
export const where = ({ world }: Game, entity = world.player) => world.positionOf(entity);

export function setHp(game: Game, value: number, entity = game.world.player) {
  arrange(game, (world) => {
    world.need(entity, Health).hp = value;
  });
}

/** What is on the floor from one table, or of one kind: `"enemies"`, `"enemies.orc"`. */
export const all = ({ world }: Game, key: string) =>
  world.things().filter((thing) => [world.kindOf(thing).key, world.kindOf(thing).table].includes(key));

export const ids = (game: Game, table: string) => all(game, table).map((thing) => game.world.kindOf(thing).id);

/** Attacks east until nothing is there, and returns the number of attacks. */
export function slay(game: Game) {
  const { x, y } = where(game);
  const foe = at(game, x + 1, y);
  let attacks = 0;
  for (; game.world.exists(foe) && !game.ending && attacks < 200; attacks++) attack(game, "e");
  return attacks;
}

export function picture({ world }: Game) {
  const { width, height } = world.level;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => world.terrainAt({ x, y })!.row.glyph).join(""),
  );
}

/** The index of the chamber that a thing is in, on boards where the boxes of chambers do not overlap. */
export function chamberOf(game: Game, entity: number) {
  const { x, y } = where(game, entity);
  // On the standard board a corner of the second chamber's box covers the third chamber.
  return game.world.level.regions.findLastIndex(
    (box) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height,
  );
}
