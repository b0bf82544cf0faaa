import {
  action,
  aimsFor,
  applyEffects,
  Bearing,
  type Behaviour,
  type Command,
  defineBehaviour,
  done,
  type Entity,
  effects,
  engine,
  type Fact,
  Health,
  integer,
  isHostile,
  needing,
  objectionTo,
  perform,
  pointSchema,
  type Rule,
  type Ruleset,
  refuse,
  rule,
  ruledFields,
  ruleField,
  type Target,
  Unleashed,
  type World,
  type WorldView,
} from "@delvekit/core";
import { line, type Point } from "@delvekit/grid";
import * as v from "valibot";
import { isOfSort, sortSchema } from "../loot/sorts";
import { heldBy, takeOut } from "../packs/holding";
import { usageOf } from "../use/consumables";
import { Slots, slotOf } from "./slots";

/** Shoots the equipped ranged weapon at the creature in a cell. */
export const FireWeapon = action("fire", { cell: pointSchema });

/** A weapon was shot at a target. `ammunition` is the unit that flies, if it takes any. */
export const Loosed = engine.event<{ actor: Entity; item: Entity; target: Entity; ammunition: Entity | null }>(
  "loosed",
  ["actor", "item", "target"],
);

/** What a row says under `shoots`. */
export interface Shooting {
  readonly range: number;
  readonly ammunition?: string;
}

function shootingFacts({ range, ammunition: sort }: Shooting, { kinds }: Ruleset): Fact[] {
  const ammunition = kinds.get(sort ?? "")?.name ?? sort;
  return [
    { id: "item.shoots", words: "Shoots {range} cells[, and needs: {ammunition}]", values: { range, ammunition } },
  ];
}

/** The field of ranged weapons: `shoots: { range: 7, ammunition: "arrows" }`, which is a table or a kind's key, or left out. */
export const rangedFields = {
  shoots: ruleField<Shooting>(
    (declared) => v.optional(v.strictObject({ range: integer(1, 64), ammunition: v.optional(sortSchema(declared)) })),
    { needs: { rangedWeapons: FireWeapon }, facts: shootingFacts },
  ),
};

/** A ranged weapon in use. */
export interface Launcher {
  readonly weapon: Entity;
  readonly target: Target;
  /** The stack that it would shoot from: an equipped one, or else the first that is carried. */
  readonly ammunition: Entity | undefined;
  /** Whether it needs ammunition and has none. */
  readonly isEmpty: boolean;
}

/** The ranged weapon that someone has equipped, if any. */
export function launcherOf(world: WorldView, actor: Entity): Launcher | undefined {
  for (const weapon of world.get(actor, Bearing) ?? []) {
    const shoots = world.exists(weapon) && ruledFields(world.kindOf(weapon), rangedFields).shoots;
    if (!shoots) continue;
    const sorts = shoots.ammunition === undefined ? [] : [shoots.ammunition];
    const fitting = heldBy(world, actor).filter((item) => isOfSort(world.kindOf(item), sorts));
    const ammunition = fitting.find((item) => slotOf(world, actor, item) !== undefined) ?? fitting[0];
    const isEmpty = sorts.length > 0 && ammunition === undefined;
    return { weapon, target: { at: "creature", range: shoots.range }, ammunition, isEmpty };
  }
  return undefined;
}

/** The cells of the foes that someone could shoot now, nearest first. */
function marksOf(world: WorldView, actor: Entity): Point[] {
  const launcher = launcherOf(world, actor);
  if (!launcher || launcher.isEmpty) return [];
  return aimsFor(world, actor, launcher.target)
    .flatMap(({ cell }) => cell ?? [])
    .filter((cell) => isHostile(world, actor, world.occupant(cell) as Entity));
}

/** Where a shot at a cell ends: at the first foe in its way. A shooter can miss its friends. */
function firstInLine(world: WorldView, actor: Entity, cell: Point): Point {
  const stops = (at: Point): boolean => {
    const other = world.occupant(at);
    return other !== undefined && other !== actor && world.has(other, Health) && isHostile(world, actor, other);
  };
  return line(world.positionOf(actor), cell).find(stops) ?? cell;
}

/** A shot at the nearest foe that someone's weapon reaches, if there is one. */
export function bestShot(world: WorldView, actor: Entity): Command | undefined {
  const [cell] = marksOf(world, actor);
  return cell && FireWeapon({ cell });
}

/** Shoots its equipped weapon at the nearest foe in range, while it has ammunition. In a row it is `"fire"`. */
export function fireWeapon(): Behaviour {
  return needing({ rangedWeapons: FireWeapon }, (world: WorldView, actor: Entity) => bestShot(world, actor));
}

/** How shots are resolved. */
export interface RangedWeaponOptions {
  /** Makes the attack, and returns whether it hit. Combat's `strike` fits. The manner is `"shot"`. */
  strike(world: World, attacker: Entity, target: Entity, how: { weapon: Entity; manner: string }): boolean;
  /** The chance in 100 that a unit of ammunition lands at the target's feet, unless it had effects. 0 unless given. */
  readonly recover?: number;
}

/**
 * The rule of `FireWeapon`. Ammunition whose row has `does` applies that to what it hits. It is refused as `"noWeapon"`,
 * `"noAmmunition"`, `"outOfRange"`, `"noTarget"` or `"noClearLine"`.
 */
export function rangedWeapons({ strike, recover = 0 }: RangedWeaponOptions): Rule {
  const shoot = (world: World, actor: Entity, { weapon, ammunition: stack }: Launcher, cell: Point): void => {
    const [target, { level }] = [world.occupant(cell) as Entity, world];
    const unit = stack === undefined ? undefined : takeOut(world, actor, stack, 1);
    const cause = world.kindOf(unit ?? weapon).key;
    const does = unit === undefined ? undefined : usageOf(world, unit).does;
    world.emit(Loosed, { actor, item: weapon, target, ammunition: unit ?? null });
    world.emit(Unleashed, { user: actor, cause, origin: world.positionOf(actor), cells: [{ ...cell }] });
    if (strike(world, actor, target, { weapon, manner: "shot" }) && does)
      applyEffects(world, does, target, { user: actor, cause });
    if (unit === undefined || !world.exists(unit)) return;
    if (!does && recover > 0 && world.level === level && world.rng.chance(recover)) world.place(unit, cell);
    else world.destroy(unit);
  };
  return rule(
    "rangedWeapons",
    [
      [effects(), Loosed, defineBehaviour("fire", {}, fireWeapon)],
      perform(
        FireWeapon,
        (world, actor, { cell }) => {
          const launcher = launcherOf(world, actor);
          if (!launcher) return refuse("noWeapon");
          if (launcher.isEmpty) return refuse("noAmmunition");
          const use = { user: actor, cause: world.kindOf(launcher.weapon).key, aim: { cell } };
          const objection = world.occupant(cell) === actor ? "noTarget" : objectionTo(world, launcher, use);
          if (objection) return refuse(objection);
          shoot(world, actor, launcher, firstInLine(world, actor, cell));
          return done();
        },
        { offer: (world, player) => marksOf(world, player).map((cell) => ({ cell })) },
      ),
    ],
    { needs: { equipment: Slots } },
  );
}
