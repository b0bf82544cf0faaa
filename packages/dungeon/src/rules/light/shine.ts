import {
  alteredCells,
  type Entity,
  engine,
  integer,
  pointSchema,
  sheetsOf,
  sizeOf,
  trait,
  type WorldView,
} from "@delvekit/core";
import { createLighting, type Grid, type Lighting, type Point, pointAt } from "@delvekit/grid";
import * as v from "valibot";
import { FireLight, Flames } from "../fire/flames";
import { type Glow, glowFields, glowOf, rgbOf } from "./lamps";
import { Fuel, raiserOf } from "./torches";

const passing = { ...glowFields, turns: integer(1) };

/** A light that follows a creature for some turns. */
export const Shining = engine.component("shining", v.strictObject(passing));

/** Lights that hang in cells for some turns. */
export const Flares = engine.slice("flares", v.array(v.strictObject({ ...passing, at: pointSchema })), () => [], {
  perLevel: true,
});

export const Glows = trait("glows");

const GLOWS: Glow = { radius: 3 };
const WARM = "#ffe8c8";

/**
 * A level's light. It is a sum of whole numbers over the lamps of the moment, so a game that was loaded has the same as
 * one that was not, and it need not be saved. Each kind of lamp is gone over only when it may have changed.
 */
class Shine {
  readonly lighting: Lighting<number | string>;
  private altered: number;
  private cast: readonly Entity[] | undefined;
  private glowing: [thing: Entity, glow: Glow][] = [];
  private mobile: [at: Point, glow: Glow][] = [];
  private flames: object | undefined;
  private burning: string[] = [];

  constructor(world: WorldView) {
    const { level, ruleset } = world;
    this.lighting = createLighting(world.transparent);
    this.altered = alteredCells(world).length;
    const glows = level.palette.map((id) => glowOf(ruleset.kinds.get(`terrain.${id}`)));
    if (!glows.some(Boolean)) return;
    level.tiles.forEach((tile, index) => {
      if (glows[tile]) this.put(index, pointAt(level, index), glows[tile]);
    });
  }

  private put(key: number | string, { x, y }: Point, glow: Glow | undefined): void {
    if (glow)
      this.lighting.set(key, { x, y, radius: glow.radius, color: rgbOf(glow.color ?? WARM), falloff: "smooth" });
    else this.lighting.delete(key);
  }

  followTerrain(world: WorldView): void {
    for (const altered = alteredCells(world); this.altered < altered.length; this.altered++) {
      const index = altered[this.altered] as number;
      const cell = pointAt(world.level, index);
      this.lighting.refresh(cell);
      this.put(index, cell, glowOf(world.terrainAt(cell)));
    }
  }

  followFire(world: WorldView): void {
    const glow = FireLight.of(world.ruleset)?.(world);
    const flames = glow && world.slice(Flames);
    if (!flames || flames === this.flames) return;
    const before = new Set(this.burning);
    [this.flames, this.burning] = [flames, Object.keys(flames.cells)];
    for (const key of this.burning) if (!before.delete(key)) this.put(key, pointAt(world.level, Number(key)), glow);
    for (const key of before) this.lighting.delete(key);
  }

  followThings(world: WorldView): void {
    if (this.cast !== world.actors()) [this.cast, this.glowing] = [world.actors(), glowingThings(world)];
    const now = this.glowing.map(([thing, glow]): [Point, Glow] => [middleOf(world, thing), glow]);
    for (const torch of world.having(Fuel)) {
      const [bearer, glow] = [raiserOf(world, torch), glowOf(world.kindOf(torch))];
      if (bearer !== undefined && glow) now.push([middleOf(world, bearer), glow]);
    }
    for (const thing of world.having(Shining))
      if (world.isPlaced(thing)) now.push([middleOf(world, thing), world.need(thing, Shining)]);
    for (const flare of world.slice(Flares)) now.push([flare.at, flare]);
    now.forEach(([at, glow], i) => {
      if (this.mobile[i]?.[0] !== at || this.mobile[i]?.[1] !== glow) this.put(-1 - i, at, glow);
    });
    for (let i = now.length; i < this.mobile.length; i++) this.lighting.delete(-1 - i);
    this.mobile = now;
  }
}

function middleOf(world: WorldView, thing: Entity): Point {
  const [at, half] = [world.positionOf(thing), sizeOf(world, thing) >> 1];
  return half === 0 ? at : { x: at.x + half, y: at.y + half };
}

function glowingThings(world: WorldView): [Entity, Glow][] {
  const found: [Entity, Glow][] = [];
  for (const thing of world.things()) {
    for (const { kind, item } of sheetsOf(world, thing)) {
      const glow = glowOf(kind);
      // A torch that is equipped is the one that is held up.
      if (glow && (item === undefined || glow.fuel === undefined)) found.push([thing, glow]);
    }
    if (world.hasTrait(thing, Glows)) found.push([thing, GLOWS]);
  }
  return found;
}

/** By the level's own grid, which outlasts changes of terrain as a `derived` value would not. */
const shines = new WeakMap<Grid, Shine>();

/** The light of every lamp on the level, without its ambient light. */
export function lampLight(world: WorldView): Lighting<unknown> {
  const shine = shines.get(world.transparent) ?? new Shine(world);
  shines.set(world.transparent, shine);
  shine.followTerrain(world);
  shine.followFire(world);
  shine.followThings(world);
  return shine.lighting;
}
