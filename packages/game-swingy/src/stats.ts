import { Experience } from "@delvekit/combat";
import { component, type Entity, Health, integer, setStat, stat, type World, type WorldView } from "@delvekit/core";
import * as v from "valibot";

/** The four stats of heroes and monsters. `hp` is the maximum. */
export const STATS = { hp: stat("hp"), attack: stat("attack"), defense: stat("defense"), agility: stat("agility") };

/** One of the four stats. */
export type StatName = keyof typeof STATS;

/** A number for each stat. */
export type Figures = Record<StatName, number>;

const figure = integer(0, 1000);

/** The schema of base stats and of growth. */
export const figuresSchema = v.strictObject({ hp: figure, attack: figure, defense: figure, agility: figure });

/** Figures in the players' order: HP, Attack, Defense, Agility. */
export function figures(hp: number, attack: number, defense: number, agility: number): Figures {
  return { hp, attack, defense, agility };
}

/** Works out each of the four figures. */
export function eachFigure(of: (name: StatName) => number): Figures {
  return figures(of("hp"), of("attack"), of("defense"), of("agility"));
}

/** Stats at a level, before artifacts (W9). */
export function grown(base: Figures, growth: Figures, level: number): Figures {
  return eachFigure((name) => base[name] + growth[name] * level);
}

/** A creature's stats now, artifacts included. */
export function figuresOf(world: WorldView, entity: Entity): Figures {
  return eachFigure((name) => world.stat(entity, STATS[name]));
}

/** Makes the maximum of a creature's health follow its stat, and cuts its HP to that (W45). */
export function fitHealth(world: World, entity: Entity, hp = Infinity): void {
  const max = Math.max(1, world.stat(entity, STATS.hp));
  world.set(entity, Health, { hp: Math.min(hp, max), max });
}

/** Gives a creature new base stats, and full HP. */
export function setFigures(world: World, entity: Entity, base: Figures): void {
  for (const name of Object.keys(STATS) as StatName[]) setStat(world, entity, STATS[name], base[name]);
  fitHealth(world, entity);
}

/** The level of a monster or an artifact. */
export const Level = component("level", integer(1));

/** The level of a hero, a monster or an artifact. */
export function levelOf(world: WorldView, entity: Entity): number {
  return world.get(entity, Experience)?.level ?? world.need(entity, Level);
}
