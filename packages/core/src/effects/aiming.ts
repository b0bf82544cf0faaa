import { directions, distance, inBounds, lineOfSight, type Point, ray, samePoint } from "@delvekit/grid";
import type { Entity } from "../declare/schemas";
import { cellsOf, gapBetween } from "../nouns/bodies";
import { Holding } from "../nouns/entities";
import { gaitOf, withinReach } from "../nouns/gait";
import { notices, Sight } from "../nouns/senses";
import { isAlly, isHostile } from "../nouns/sides";
import type { WorldView } from "../world";
import { type AimedUse, impactsOf } from "./apply";
import { type Area, areaOf, creatureAt, originOf, SELF } from "./areas";
import { type Dose, dosesOf, type Impact } from "./effect";
import { type Aim, DEFAULT_RANGE, type Target, type Usable } from "./targets";

function cellFault(world: WorldView, user: Entity, target: Target, cell: Point): string | undefined {
  const { at, range = DEFAULT_RANGE, clear = true } = target;
  const origin = originOf(world, user, { cell });
  const steps = distance(origin, cell, gaitOf(world.ruleset).ways);
  if (!inBounds(world.level, cell) || steps > range) return "outOfRange";
  if (samePoint(origin, cell) && (target.cone || target.beam)) return "noTarget";
  const creature = creatureAt(world, cell);
  // A refusal is free, so it must not tell what is in a cell that the user cannot see.
  if (at === "creature" && (creature === undefined || !notices(world, user, creature))) return "noTarget";
  if (!clear) return undefined;
  if (range === 1) return withinReach(world, origin, cell) ? undefined : "noClearLine";
  if (at === "cell" && user === world.player && !world.sees(cell) && !world.perceives(creature ?? 0))
    return "noClearLine";
  return lineOfSight(world.transparent, origin, cell) ? undefined : "noClearLine";
}

function aimFault(world: WorldView, user: Entity, target: Target, { cell, direction, onto }: Aim): string | undefined {
  if (target.at === "self") return undefined;
  if (target.at === "item") return onto && world.get(user, Holding)?.includes(onto) ? undefined : "noTarget";
  if (target.at !== "direction") return cell ? cellFault(world, user, target, cell) : "noTarget";
  return direction && directions(gaitOf(world.ruleset).ways).includes(direction) ? undefined : "badDirection";
}

/** The area, with only those creatures that the user knows of. */
function knownArea(world: WorldView, { target }: Usable, { user, aim }: AimedUse): Area {
  const { origin, centre, cells, creatures } = areaOf(world, user, target, aim);
  return { origin, centre, cells, creatures: creatures.filter((it) => notices(world, user, it)) };
}

/**
 * Why a use would be refused: `"outOfRange"`, `"noTarget"`, `"noClearLine"`, `"badDirection"`, or the reason of its first
 * effect if all of them refuse. It goes only by what the user knows, so a shot in the dark is allowed.
 */
export function objectionTo(world: WorldView, usable: Usable, use: AimedUse): string | undefined {
  const fault = aimFault(world, use.user, usable.target ?? SELF, use.aim ?? {});
  if (fault) return fault;
  const doses = dosesOf(world.ruleset, usable.does ?? []);
  if (doses.some(({ effect }) => !effect.refuses)) return undefined;
  const area = knownArea(world, usable, use);
  let first: string | undefined;
  for (const dose of doses) {
    const impacts = impactsOf(world, dose, use, area, use.aim?.onto);
    const reasons = impacts.map((impact) => dose.effect.refuses?.(world, dose.args, impact));
    if (reasons.length === 0 || reasons.includes(undefined)) return undefined;
    first ??= reasons[0];
  }
  return first;
}

/** The living creatures that one knows to be within a range of it, itself included, nearest first. */
export function creaturesNoticed(world: WorldView, viewer: Entity, range = world.stat(viewer, Sight)): Entity[] {
  return world
    .occupantsNear(viewer, range)
    .filter((it) => creatureAt(world, world.positionOf(it)) === it && notices(world, viewer, it))
    .sort((a, b) => gapBetween(world, viewer, a) - gapBetween(world, viewer, b) || a - b);
}

/** The aims worth trying now: at each creature that the user knows of, and for a cell also as far as may be each way. */
export function aimsFor(world: WorldView, user: Entity, target: Target = SELF): Aim[] {
  const { at, range = DEFAULT_RANGE } = target;
  const ways = directions(gaitOf(world.ruleset).ways);
  if (at === "self") return [{}];
  if (at === "item") return (world.get(user, Holding) ?? []).map((onto) => ({ onto }));
  if (at === "direction") return ways.map((direction) => ({ direction }));
  const allowed = (cell: Point): boolean => !cellFault(world, user, target, cell);
  const cells = creaturesNoticed(world, user, range).flatMap((it) => cellsOf(world, it).find(allowed) ?? []);
  if (at === "cell") {
    for (const direction of ways) {
      const far = ray(world.walkable, originOf(world, user, { direction }), direction, range).cells.findLast(allowed);
      if (far && !cells.some((cell) => samePoint(cell, far))) cells.push(far);
    }
  }
  return cells.map(({ x, y }) => ({ cell: { x, y } }));
}

/** What an effect that does not say is taken to be worth. */
const GUESS = 3;

/** Harm to one's own counts for more than the same harm to a foe. */
const CARE = 2;

function worthOf(world: WorldView, user: Entity, { effect, args }: Dose, impact: Impact): number {
  if (effect.refuses?.(world, args, impact)) return 0;
  const { on = "creature" } = effect;
  const who = on === "creature" ? impact.target : on === "cell" ? creatureAt(world, impact.cell) : user;
  if (who === undefined || !notices(world, user, who)) return 0;
  const guess = who === user && on !== "cell" ? GUESS : -GUESS;
  const good = ((effect.worth?.(world, args, impact) ?? guess) * (args.chance ?? 100)) / 100;
  if (isHostile(world, user, who)) return -good;
  return good < 0 ? good * CARE : isAlly(world, user, who) ? good : 0;
}

/** The good that one aim does the user's side, in hit points. Out of a fight only `anytime` effects do any. */
export function aimWorth(world: WorldView, usable: Usable, use: AimedUse, fighting = true): number {
  const area = knownArea(world, usable, use);
  let worth = 0;
  for (const dose of dosesOf(world.ruleset, usable.does ?? [])) {
    for (const impact of impactsOf(world, dose, use, area, use.aim?.onto)) {
      const good = worthOf(world, use.user, dose, impact);
      worth += fighting || dose.effect.anytime ? good : Math.min(0, good);
    }
  }
  return worth;
}

/** The aim that does the user's side the most good, in hit points; undefined if none does any. For monsters and bots. */
export function bestAim(
  world: WorldView,
  usable: Usable,
  use: Omit<AimedUse, "aim">,
): { readonly aim: Aim; readonly worth: number } | undefined {
  const { user } = use;
  const reach = Math.max(world.stat(user, Sight), usable.target?.range ?? 0);
  const isFoe = (it: Entity): boolean =>
    creatureAt(world, world.positionOf(it)) === it && isHostile(world, user, it) && notices(world, user, it);
  const fighting = world.nearestOccupant(user, reach, isFoe) !== undefined;
  const doses = dosesOf(world.ruleset, usable.does ?? []);
  if (!fighting && !doses.some(({ effect }) => effect.anytime)) return undefined;
  let best: { aim: Aim; worth: number } | undefined;
  // An empty cell is no use to an effect that only acts on creatures and the ground beneath them.
  const anyCell = doses.some(({ effect }) => effect.on === "once");
  for (const aim of aimsFor(world, user, usable.target)) {
    if (aim.cell && !anyCell && creatureAt(world, aim.cell) === undefined) continue;
    const worth = aimWorth(world, usable, { user, cause: use.cause, rank: use.rank, aim }, fighting);
    if (worth > (best?.worth ?? 0)) best = { aim, worth };
  }
  return best;
}
