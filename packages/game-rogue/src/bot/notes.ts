import { Experience, Hit, Missed } from "@delvekit/combat";
import { Died, type Entity, type GameEvent, Moved, StatusEnded } from "@delvekit/core";
import { type Point, samePoint } from "@delvekit/grid";
import { Count, Nourishment } from "@delvekit/items";
import type { Belonging, Chart, Senses, Sighting } from "@delvekit/sim/bots";
import { Blind, Confused, Hallucinating, Levitating, Paralysed } from "../rules/conditions";

/** R8, R82, R83: the food at the start and as each stage of hunger begins, and the least that a meal gives. */
const FOOD: Readonly<Record<string, number>> = { start: 1300, hungry: 300, weak: 150 };
const MEAL = 1100;

/** Wanderers do not find every room. After so many turns without one, none is expected. */
const LONELY = 320;

export function unitsOf({ entity }: Belonging, { read }: Senses): number {
  return read(entity, Count) ?? 1;
}

function isWaking({ type, data }: GameEvent): boolean {
  return type === StatusEnded.name && (data as { status: string }).status === Paralysed.name;
}

/** What the bot keeps in mind through one game, as a player would. */
export class Notes {
  /** The staircase of this level, once it is known for certain. */
  stairs: readonly Point[] = [];
  /** The monsters in sight that have been seen to move or fight. */
  chasers: readonly Sighting[] = [];
  /** The turns of the last blow, of the last that came from nowhere, and on which a chaser last dropped out of sight. */
  fought = -Infinity;
  haunted = -Infinity;
  trailed = -Infinity;
  /** The turns that it has lain in wait on this level. */
  camped = 0;
  level = 1;
  meals = 0;
  /** Rises whenever the pack may have changed. */
  packed = 0;
  alert = false;
  deluded = false;
  blind = false;
  /** Whether it is confused or afloat. */
  dazed = false;
  hunger: string | null = null;
  /** The turn on which its stomach will be empty, at the earliest. */
  private empty = FOOD.start as number;
  private met = 0;
  private readonly awake = new Set<Entity>();
  private readonly places = new Map<Entity, Point>();
  private readonly wounds = new Map<Entity, number>();
  private last: Senses | undefined;
  private things: readonly Sighting[] = [];
  private chart: Chart | undefined;

  /** Takes in a moment. It is listed as the first tactic, and always passes. */
  readonly observe = (senses: Senses): undefined => {
    const { chart, foes, position, hp, turn } = senses;
    const { last = senses } = this;
    if (chart !== this.chart) [this.chart, this.stairs, this.camped] = [chart, [], 0];
    if (this.things.some(({ at, looks }) => samePoint(at, position) && looks.category !== "stairs")) this.packed++;
    this.feel(senses, turn > last.turn + 1);
    this.things = chart.things();
    if (this.stairs.length === 0) {
      // R48: in a hallucination, only the staircase underfoot is sure to be one.
      const isSure = ({ at, looks }: Sighting): boolean =>
        looks.category === "stairs" && (!this.deluded || samePoint(at, position));
      [this.stairs, this.met] = [this.things.filter(isSure).map(({ at }) => at), turn];
    }
    if (foes.length + this.chasers.length > 0 || hp < last.hp || this.blind) this.listen(senses);
    this.last = senses;
    return undefined;
  };

  private feel(senses: Senses, hasSlept: boolean): void {
    const { own, has, turn } = senses;
    [this.deluded, this.blind, this.dazed] = [has(Hallucinating), has(Blind), has(Confused) || has(Levitating)];
    this.level = own(Experience)?.level ?? 1;
    // R11: each stage of hunger leaves the hero unalert, and coming round from a faint or a sleep makes them alert.
    const hunger = own(Nourishment)?.stage ?? null;
    if (hunger && hunger !== this.hunger) [this.alert, this.empty] = [false, turn + (FOOD[hunger] ?? 0)];
    this.hunger = hunger;
    if (hasSlept) this.alert ||= senses.events().some(isWaking);
  }

  private listen({ foes, events, turn }: Senses): void {
    const { awake, places, wounds } = this;
    for (const { entity, at } of foes) {
      if (!samePoint(places.get(entity) ?? at, at)) awake.add(entity);
      places.set(entity, at);
    }
    for (const { type, data } of events()) {
      const { actor, attacker, target } = data as Record<string, Entity | null | undefined>;
      if (type === Moved.name && actor) awake.add(actor);
      if (type === Died.name && target) awake.delete(target);
      if (type !== Hit.name && type !== Missed.name) continue;
      this.fought = turn;
      if (attacker === null) this.haunted = turn;
      for (const side of [attacker, target]) if (side) awake.add(side);
      if (type === Hit.name && target) wounds.set(target, (wounds.get(target) ?? 0) + 1);
    }
    const isLost = ({ entity }: Sighting): boolean => awake.has(entity) && !foes.some((foe) => foe.entity === entity);
    if (this.chasers.some(isLost)) this.trailed = turn;
    this.chasers = foes.filter(({ entity }) => awake.has(entity));
    if (this.chasers.length > 0 && turn - this.met < LONELY) this.met = turn;
  }

  isAwake({ entity }: Sighting): boolean {
    return this.awake.has(entity);
  }

  /** How many blows a monster has been seen to take. */
  woundsOf({ entity }: Sighting): number {
    return this.wounds.get(entity) ?? 0;
  }

  isOnStairs({ position }: Senses): boolean {
    return this.stairs.some((cell) => samePoint(cell, position));
  }

  /** Whether wanderers still come by. */
  hasVisitors({ turn }: Senses): boolean {
    return turn - this.met < LONELY;
  }

  /** The turns that its stomach will last, at the least. */
  stomach({ turn }: Senses): number {
    return this.empty - turn;
  }

  /** The same with the food in its pack. */
  provisions(senses: Senses): number {
    return this.stomach(senses) + this.meals * MEAL;
  }

  ate({ turn }: Senses): void {
    this.empty = Math.max(this.empty, turn) + MEAL;
    this.meals--;
    this.packed++;
  }

  /** Counts its meals. Like `observe`, it always passes. */
  readonly takeStock = (senses: Senses): undefined => {
    const foods = senses.pack().filter(({ looks }) => looks.table === "foods");
    this.meals = foods.reduce((sum, food) => sum + unitsOf(food, senses), 0);
    return undefined;
  };
}
