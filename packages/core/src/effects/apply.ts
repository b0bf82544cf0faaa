import type { Point } from "@delvekit/grid";
import type { Mention } from "../declare/fields";
import type { Entity } from "../declare/schemas";
import { isAlive } from "../nouns/health";
import type { World, WorldView } from "../world";
import { type Area, areaOf, blast, creatureAt, creaturesIn } from "./areas";
import { type Dose, dosesOf, type Impact, Unleashed } from "./effect";
import type { Aim, Usable } from "./targets";

/** Who lets some effects loose, and what is to blame for them. */
export interface Usage {
  readonly user?: Entity | undefined;
  /** The key of the row that lists them. It is the cause of a death that nobody brought about. */
  readonly cause: string;
  /** 1 unless given. */
  readonly rank?: number | undefined;
}

/** A use by something on the map. */
export interface AimedUse extends Usage {
  readonly user: Entity;
  readonly aim?: Aim | undefined;
}

function narrowed(world: WorldView, { args }: Dose, user: Entity | undefined, area: Area): Area | undefined {
  if (args.to === undefined && args.around === undefined) return area;
  if (args.to && (user === undefined || !world.isPlaced(user))) return undefined;
  const centre = args.to ? world.positionOf(user as Entity) : area.centre;
  if (args.around === undefined) return { ...area, centre, cells: [centre], creatures: [user as Entity] };
  const cells = blast(world, centre, args.around);
  return { origin: centre, centre, cells, creatures: creaturesIn(world, cells).filter((it) => it !== user) };
}

/** Each meeting of one effect with what is in an area. */
export function impactsOf(world: WorldView, dose: Dose, use: Usage, whole: Area, item?: Entity): Impact[] {
  const { user, cause, rank = 1 } = use;
  const area = narrowed(world, dose, user, whole);
  if (!area) return [];
  const at = (cell: Point, target = 0): Impact => ({ user, cause, rank, origin: area.origin, cell, target });
  const { on = "creature" } = dose.effect;
  if (on === "once") return [at(area.centre)];
  if (on === "item") return item !== undefined && world.exists(item) ? [at(area.centre, item)] : [];
  if (on === "cell") return area.cells.map((cell) => at(cell));
  return area.creatures.filter((it) => world.isPlaced(it)).map((it) => at(world.positionOf(it), it));
}

function applyTo(world: World, does: readonly Mention[], use: Usage, area: Area, item?: Entity): void {
  const { level } = world;
  for (const dose of dosesOf(world.ruleset, does)) {
    const { effect, args } = dose;
    const needsCreature = (effect.on ?? "creature") === "creature";
    for (const impact of impactsOf(world, dose, use, area, item)) {
      // An earlier effect may have ended the game, changed the level, or done away with this creature.
      if (world.ending || world.level !== level) return;
      if (needsCreature && !(world.isPlaced(impact.target) && isAlive(world, impact.target))) continue;
      if (args.chance === undefined || world.rng.chance(args.chance)) effect.apply(world, args, impact);
    }
  }
}

/** Applies effects to one creature or one cell, with no aiming: for a trap, a blow, or the ground underfoot. */
export function applyEffects(world: World, does: readonly Mention[], on: Entity | Point, use: Usage): void {
  if (typeof on === "number" && !world.isPlaced(on)) return;
  const centre = typeof on === "number" ? world.positionOf(on) : on;
  const creature = typeof on === "number" ? on : creatureAt(world, on);
  const origin = use.user !== undefined && world.isPlaced(use.user) ? world.positionOf(use.user) : centre;
  applyTo(world, does, use, { origin, centre, cells: [centre], creatures: creature === undefined ? [] : [creature] });
}

/** Lets a row's effects loose where they are aimed, and reports `Unleashed`. Ask `objectionTo` first. */
export function unleash(world: World, { target, does = [] }: Usable, use: AimedUse): void {
  const { user, cause, aim } = use;
  const area = areaOf(world, user, target, aim);
  world.emit(Unleashed, { user, cause, origin: area.origin, cells: area.cells });
  // A blast throws things away from its middle, not from whoever threw it.
  applyTo(world, does, use, target?.burst ? { ...area, origin: area.centre } : area, aim?.onto);
}
