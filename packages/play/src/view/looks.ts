import { type Entity, Facing, type Kind, type Ruleset, type WorldView } from "@delvekit/core";
import type { Look } from "./view";

const looks = new WeakMap<Kind, Look>();

/** How a kind is drawn, by its row. */
export function lookOf(kind: Kind): Look {
  let look = looks.get(kind);
  if (!look) {
    const { glyph, color, background, sprite, solid } = kind.row;
    look = {
      name: kind.name,
      glyph,
      category: kind.category,
      ...(color && { color }),
      ...(background && { background }),
      ...(sprite && { sprite }),
      ...(solid && { solid }),
    };
    looks.set(kind, look);
  }
  return look;
}

/** How a thing appears to the player. */
export function lookOfThing(world: WorldView, entity: Entity): Look {
  const look = lookOf(world.appearanceOf(entity));
  const facing = world.get(entity, Facing);
  return facing ? { ...look, facing } : look;
}

/** Emoji, and the scripts of East Asia. A terminal measures for itself; this only keeps the map from changing width. */
const WIDE = /[\p{EPres}\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]|\ufe0f/u;

const wide = new WeakMap<Ruleset, boolean>();

/** Whether any kind's glyph takes two columns. */
export function hasWideGlyphs(ruleset: Ruleset): boolean {
  if (!wide.has(ruleset))
    wide.set(
      ruleset,
      [...ruleset.kinds.values()].some(({ row }) => row.glyph > "~" && WIDE.test(row.glyph)),
    );
  return wide.get(ruleset) as boolean;
}

interface Roll {
  readonly ids: Map<Entity, number>;
  last: number;
}

const rolls = new WeakMap<WorldView, Roll>();

/** The things that are gone are forgotten after this many new ones, so that a long game's shots do not pile up. */
const SWEEP_EVERY = 4096;

/** A perceived thing's id in views. Its entity would tell how many unseen things were made before it. */
export function idOf(world: WorldView, entity: Entity): number {
  const roll = rolls.get(world) ?? { ids: new Map(), last: 0 };
  let id = roll.ids.get(entity);
  if (id === undefined) {
    id = ++roll.last;
    if (id % SWEEP_EVERY === 0) for (const old of roll.ids.keys()) if (!world.exists(old)) roll.ids.delete(old);
    roll.ids.set(entity, id);
    rolls.set(world, roll);
  }
  return id;
}
