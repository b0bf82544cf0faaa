import {
  amountSchema,
  CanSee,
  cellsOf,
  DelvekitError,
  defineEffect,
  during,
  type Entity,
  effects,
  engine,
  Health,
  integer,
  nearestCell,
  on,
  overrule,
  type Rule,
  rollAmount,
  rule,
  sizeOf,
  Upkeep,
  type World,
  type WorldView,
} from "@delvekit/core";
import { lineOfSight, type Point, type Rgb } from "@delvekit/grid";
import * as v from "valibot";
import { Looking, Peering } from "../looking";
import { Planned } from "../places/plan";
import { DarkSight, type HexColor, hexSchema, rgbOf } from "./lamps";
import { Flares, Glows, lampLight, Shining } from "./shine";
import { raiseTorch, TORCHES } from "./torches";

/** How a game is lit. */
export interface LightOptions {
  /** The light that every cell has, where the level's plan does not say. Black unless given. */
  readonly ambient?: HexColor | ((world: WorldView) => HexColor);
}

/** Ambient light with this much of any colour is enough to see by. Less only tints. Any lamp's light is enough. */
const ENOUGH = 64;

const Ambience = engine.policy<LightOptions["ambient"]>("ambience", undefined);

function ambientOf(world: WorldView): Rgb {
  const given = Planned.of(world.ruleset)(world.level)?.ambient ?? Ambience.of(world.ruleset) ?? "#000000";
  return rgbOf(typeof given === "function" ? given(world) : given);
}

function isBright(world: WorldView): boolean {
  return Math.max(...ambientOf(world)) >= ENOUGH;
}

/** The rule brings the reckoning of lamps, so that an interface which can show light does not bundle it for a game with none. */
const Lamps = engine.policy<typeof lampLight | undefined>("lamps", undefined);

/** The colour of the light in each cell now, with walls as the player sees them. Ask again after any change. */
export function lightOn(world: WorldView): (cell: Point) => Rgb {
  const lamps = Lamps.of(world.ruleset)?.(world);
  if (!lamps) throw new Error(`${world.ruleset.id} has no light: add light() to \`rules\``);
  const [red, green, blue] = ambientOf(world);
  const viewer = world.isPlaced(world.player) ? world.positionOf(world.player) : undefined;
  return (cell) => {
    const [r, g, b] = lamps.at(cell, viewer);
    return [Math.min(255, red + r), Math.min(255, green + g), Math.min(255, blue + b)];
  };
}

/** Whether a cell has light enough to be seen by. */
export function hasLight(world: WorldView, cell: Point): boolean {
  return isBright(world) || lampLight(world).brightness(cell) > 0;
}

function isWithin(range: number, from: Point, to: Point): boolean {
  return (from.x - to.x) ** 2 + (from.y - to.y) ** 2 <= range * range + range;
}

function isLostInDark(world: WorldView, viewer: Entity, target: Entity): boolean {
  if (!world.isPlaced(viewer) || !world.isPlaced(target)) return false;
  const to = nearestCell(world, target, world.positionOf(viewer));
  const from = nearestCell(world, viewer, to);
  // What a wall hides is not seen anyway, and that is quicker to find out.
  if (sizeOf(world, viewer) + sizeOf(world, target) === 2 && !lineOfSight(world.transparent, from, to)) return false;
  return (
    !isWithin(world.stat(viewer, DarkSight), from, to) && !cellsOf(world, target).some((at) => hasLight(world, at))
  );
}

const FLARE_TURNS = 20;

const Lighting = defineEffect("light", {
  fields: { light: integer(0, 64), turns: v.optional(amountSchema), color: v.optional(hexSchema) },
  on: "once",
  words: "lights {light} cells around[ for {turns} turns]",
  apply(world, { light: radius, turns = FLARE_TURNS, color }, { cell: { x, y }, rank }) {
    const glow = { radius, ...(color && { color }), turns: Math.max(1, rollAmount(world.rng, turns, rank)) };
    const creature = world.occupant({ x, y });
    if (creature !== undefined && world.has(creature, Health)) world.set(creature, Shining, glow);
    else world.slice(Flares).push({ ...glow, at: { x, y } });
  },
  worth: () => 0,
});

function fade(world: World): void {
  for (const thing of world.having(Shining))
    if (world.isPlaced(thing) && --world.need(thing, Shining).turns === 0) world.remove(thing, Shining);
  world.setSlice(
    Flares,
    world.slice(Flares).filter((flare) => --flare.turns > 0),
  );
}

/**
 * The rule that the player and monsters see only what is lit, or within their `DarkSight`. Light comes from rows with
 * `lightFields`, the trait `glows`, the effect `light`, and fire.
 */
export function light({ ambient }: LightOptions = {}): Rule {
  if (typeof ambient === "string" && !v.is(hexSchema, ambient))
    throw new DelvekitError(`light.ambient: expected a colour as #rrggbb, but got "${ambient}"`);
  return rule(
    "light",
    [
      [effects(), DarkSight, Glows, Shining, Flares, Lighting, Ambience.is(ambient), Lamps.is(lampLight), TORCHES],
      on(Peering, (world, { hides }) => {
        // Before each look, so that a torch shines from the moment that it is taken.
        raiseTorch(world, world.player);
        if (isBright(world)) return;
        const [lamps, from, range] = [
          lampLight(world),
          world.positionOf(world.player),
          world.stat(world.player, DarkSight),
        ];
        hides.push((cell) => !isWithin(range, from, cell) && lamps.brightness(cell, from) === 0);
      }),
      overrule(CanSee, (world, { viewer, target }) =>
        viewer !== world.player && isLostInDark(world, viewer, target) ? false : undefined,
      ),
      during(Upkeep, fade),
    ],
    { needs: { sight: Looking, Upkeep } },
  );
}
