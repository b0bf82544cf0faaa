import {
  type Entity,
  type GameEvent,
  gapBetween,
  Health,
  type Input,
  Interrupted,
  Move,
  Refused,
  Rejected,
  StatusBegan,
  Vision,
  Wait,
  type WorldView,
} from "@delvekit/core";
import { type Direction, directionTo, indexOf, type Point } from "@delvekit/grid";
import type { Ui } from "../ui/ui";
import { foesInView, thingsInView } from "./known";
import { Ways, wayTo } from "./ways";
import { COMFORTS } from "./words";

/** How the player walks by themselves. */
export interface WalkOptions {
  /** The input for one step; `Move` unless given. */
  step?(direction: Direction, ui: Ui): Input;
  /** Milliseconds for which each step is shown; 20 unless given. */
  readonly pace?: number;
}

/** No one command takes more inputs than this. */
const MOST_STEPS = 2000;

/** A walk stops when a foe moves this near. */
const TOO_NEAR = 2;

/** Turns of rest without a hit point gained, after which rest is taken not to heal. */
const PATIENCE = 100;

const ALARMS = [Interrupted.name, Refused.name, Rejected.name];

const hpOf = (world: WorldView): number => world.get(world.player, Health)?.hp ?? 0;

function isAlarming(world: WorldView, { type, data }: GameEvent): boolean {
  return ALARMS.includes(type) || (type === StatusBegan.name && (data as { target: Entity }).target === world.player);
}

/** Gives inputs until `next` has none or something new happens. True in the first case. */
async function carryOn(ui: Ui, next: () => Input | undefined, pace: number): Promise<boolean> {
  const { game, world } = ui;
  const { level, player } = world;
  const met = new Set(thingsInView(world));
  const mapped = world.slice(Vision)?.things.slice();
  const isNew = (thing: Entity, foes: readonly Entity[]): boolean => {
    if (met.has(thing)) return false;
    if (foes.includes(thing)) return true;
    const { category = "" } = world.appearanceOf(thing);
    return /item|gold|stairs|trap/.test(category) && !mapped?.[indexOf(level, world.positionOf(thing))];
  };
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const input = next();
    if (!input) return true;
    if (steps > 0 && !(await ui.pause(pace))) return false;
    const hp = hpOf(world);
    const stood = new Map(foesInView(world).map((foe) => [foe, world.positionOf(foe)]));
    const events = await ui.step(input);
    if (game.awaiting !== "action" || world.level !== level) return false;
    const foes = foesInView(world);
    const thing = [...foes, ...thingsInView(world)].find((thing) => isNew(thing, foes));
    if (thing !== undefined) ui.say(COMFORTS.spotted(ui, { thing }));
    const isPressed = foes.some(
      (foe) => gapBetween(world, player, foe) <= TOO_NEAR && stood.get(foe) !== world.positionOf(foe),
    );
    if (thing !== undefined || isPressed || hpOf(world) < hp || events.some((event) => isAlarming(world, event)))
      return false;
  }
  return false;
}

/** Follows a walk that is planned afresh at each step. True if it came to its end. */
async function follow(
  ui: Ui,
  plan: (ways: Ways) => Point[] | undefined,
  { step, pace = 20 }: WalkOptions,
): Promise<boolean> {
  const { world } = ui;
  let [steps, isBlocked] = [0, false];
  const next = (): Input | undefined => {
    const cell = plan(new Ways(world))?.[0];
    const direction = cell && directionTo(world.positionOf(world.player), cell);
    if (!direction) return undefined;
    // Only the step that the player has just asked for may be a blow.
    isBlocked = steps++ > 0 && foesInView(world).includes(world.occupant(cell) ?? 0);
    return isBlocked ? undefined : (step?.(direction, ui) ?? Move({ direction }));
  };
  return (await carryOn(ui, next, pace)) && !isBlocked;
}

/** The turn on which each game's player was last warned of a foe. */
const warnings = new WeakMap<WorldView, number>();

/** Warns of a foe in sight, once a turn. */
function isWarned(ui: Ui): boolean {
  const { world } = ui;
  const [foe] = foesInView(world);
  if (foe === undefined || warnings.get(world) === world.turn) return false;
  warnings.set(world, world.turn);
  ui.say(COMFORTS.notWithFoe(ui, { foe }));
  return true;
}

/** Walks to a cell, or as near as may be, by what the player knows. True if nothing stopped them on the way. */
export async function travelTo(ui: Ui, cell: Point, options: WalkOptions = {}): Promise<boolean> {
  if (wayTo(ui.world, cell).length > 0) return follow(ui, (ways) => ways.toward(cell), options);
  ui.say(COMFORTS.noWay(ui));
  return false;
}

/** Walks to the nearest known stairs that lead one way. True on arrival. */
export async function travelToStairs(ui: Ui, way: "down" | "up", options: WalkOptions = {}): Promise<boolean> {
  const plan = (ways: Ways): Point[] | undefined => {
    const lack = (cell: Point): number => {
      const leads = ways.kindsAt(cell).map((kind) => kind.category === "stairs" && leadOf(kind.row));
      return leads.includes(way) || leads.includes("both") ? 0 : Infinity;
    };
    return ways.walk(lack, (cell) => lack(cell) > 0 && ways.isDangerous(cell));
  };
  if (plan(new Ways(ui.world))) return (await follow(ui, plan, options)) && plan(new Ways(ui.world))?.length === 0;
  ui.say(COMFORTS.noStairs(ui));
  return false;
}

function leadOf(row: object): unknown {
  return ("leads" in row && row.leads) || "down";
}

/** Walks to what has not been seen, and to loot that has not been stood on. It stops on loot that stays where it is. */
export async function explore(ui: Ui, options: WalkOptions = {}): Promise<void> {
  if (isWarned(ui)) return;
  const { world } = ui;
  const isLoot = (ways: Ways, cell: Point): boolean =>
    ways.kindsAt(cell).some(({ category }) => category === "item" || category === "gold");
  let path: Point[] | undefined;
  const lackIn =
    (ways: Ways) =>
    (cell: Point): number =>
      !ways.isTrodden(cell) && (ways.isFrontier(cell) || isLoot(ways, cell)) ? 0 : Infinity;
  const plan = (ways: Ways): Point[] | undefined => {
    if (path?.length === 1 && isLoot(ways, world.positionOf(world.player))) return undefined;
    path = ways.walk(lackIn(ways), (cell) => ways.isDangerous(cell));
    return path;
  };
  if (!(await follow(ui, plan, options)) || path) return;
  const ways = new Ways(world);
  ui.say((ways.walk(lackIn(ways)) ? COMFORTS.unsafe : COMFORTS.explored)(ui));
}

/** How the player rests. */
export interface RestOptions {
  /** The input for one turn; `Wait` unless given. */
  readonly wait?: Input;
  /** How much is still to be regained; the missing hit points unless given. */
  lack?(ui: Ui): number;
}

const woundsOf = ({ world }: Ui): number => (world.get(world.player, Health)?.max ?? 0) - hpOf(world);

/** Lets turns pass until the player lacks nothing. */
export async function rest(ui: Ui, { wait = Wait(), lack = woundsOf }: RestOptions): Promise<void> {
  if (isWarned(ui)) return;
  let [left, vain] = [lack(ui), 0];
  const next = (): Input | undefined => {
    [left, vain] = [lack(ui), lack(ui) < left ? 0 : vain + 1];
    return left <= 0 || vain > PATIENCE ? undefined : wait;
  };
  if (await carryOn(ui, next, 0)) ui.say((left <= 0 ? COMFORTS.rested : COMFORTS.restless)(ui));
}
