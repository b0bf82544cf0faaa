import {
  type Glimpse,
  gaitOf,
  glimpse,
  isAlly,
  type Kind,
  type Level,
  strideCost,
  thingsSeen,
  Vision,
  type WorldView,
} from "@delvekit/core";
import { directions, distance, inBounds, indexOf, neighbours, type Point, pointAt, step } from "@delvekit/grid";

/** What the player has learnt of a level by walking it, beyond what the map shows. It is not saved. */
interface Recollection {
  /** What each cell cost when it was last in sight; 0 if it never was. */
  readonly prices: Float32Array;
  readonly trodden: Uint8Array;
}

const recollections = new WeakMap<Level, Recollection>();

/** Steps that the player would go out of their way to keep off a known trap, and to pass round a creature. */
const TRAP = 200;
const CROWD = 6;

/** A cell that counts for this many steps does harm, and is not merely slow. */
const HAZARD = 6;

/** Cells of one terrain that are asked for what the terrain itself costs. */
const SAMPLES = 12;

/** The walks that the player knows of at one moment. Out of sight, it goes by memory and not by what is there now. */
export class Ways {
  private readonly known = new Map<number, Glimpse>();
  private readonly past: Recollection;
  private readonly byTerrain = new Map<Kind, number>();
  private readonly prices: Float32Array;

  constructor(private readonly world: WorldView) {
    const { level, player } = world;
    const { length } = level.tiles;
    this.past = recollections.get(level) ?? { prices: new Float32Array(length), trodden: new Uint8Array(length) };
    recollections.set(level, this.past);
    this.past.trodden[indexOf(level, world.positionOf(player))] = 1;
    this.prices = new Float32Array(length);
    const visible = world.slice(Vision)?.visible ?? [];
    for (let index = 0; index < visible.length; index++) if (visible[index]) this.past.prices[index] = this.ask(index);
  }

  private glimpse(index: number): Glimpse {
    const known = this.known.get(index) ?? glimpse(this.world, pointAt(this.world.level, index));
    this.known.set(index, known);
    return known;
  }

  private ask(index: number): number {
    const cell = pointAt(this.world.level, index);
    return strideCost(this.world, this.world.player, cell, cell);
  }

  /** The least that any remembered cell of a terrain costs, which tells nothing of a fire or a lock in one of them. */
  private priceOf(ground: Kind): number {
    let least = this.byTerrain.get(ground);
    if (least !== undefined) return least;
    for (let i = 0, left = SAMPLES; i < this.prices.length && left > 0 && least !== 1; i++) {
      if (this.glimpse(i).ground !== ground || this.world.terrainAppearanceAt(pointAt(this.world.level, i)) !== ground)
        continue;
      least = Math.min(least ?? Infinity, this.ask(i));
      left--;
    }
    least ??= ground.row.solid && !("opensTo" in ground.row && ground.row.opensTo) ? Infinity : 1;
    this.byTerrain.set(ground, least);
    return least;
  }

  private work(index: number): number {
    const { world } = this;
    const { ground, thing, entity, seen } = this.glimpse(index);
    if (seen) this.past.prices[index] = this.ask(index);
    const last = this.past.prices[index] as number;
    // A secret door is a wall until it is found, whatever the rules would allow.
    const usual = ground ? this.priceOf(ground) : last || Infinity;
    // What bars all of a terrain may cease to, as when a key is found, and is not held against one cell.
    if (ground && usual === Infinity) this.past.prices[index] = 1;
    const price = seen && usual < Infinity ? last : Math.max(usual, last);
    if (!thing || entity === world.player) return price;
    if (thing.category === "trap") return price + TRAP;
    if (thing.category !== "monster") return thing.row.solid ? Infinity : price;
    return entity !== undefined && isAlly(world, world.player, entity) ? price : price + CROWD;
  }

  private price(cell: Point): number {
    if (!inBounds(this.world.level, cell)) return Infinity;
    const index = indexOf(this.world.level, cell);
    this.prices[index] ||= Math.ceil(this.work(index));
    return this.prices[index] as number;
  }

  /** Whether the rules forbid a diagonal as such: past a corner, or through a doorway. */
  private isAskew(from: Point, to: Point): boolean {
    const { world } = this;
    if (from.x === to.x || from.y === to.y) return false;
    const flanks = [this.price({ x: from.x, y: to.y }), this.price({ x: to.x, y: from.y })];
    if (!flanks.includes(Infinity)) return false;
    if (!gaitOf(world.ruleset).cutCorners) return true;
    return strideCost(world, world.player, from, to) === Infinity && strideCost(world, world.player, to, to) < Infinity;
  }

  private at(cell: Point): Glimpse | undefined {
    return inBounds(this.world.level, cell) ? this.glimpse(indexOf(this.world.level, cell)) : undefined;
  }

  /** What the things in a cell look like, as perceived or remembered. */
  kindsAt(cell: Point): Kind[] {
    const { thing, entity } = this.at(cell) ?? {};
    if (entity === undefined) return thing ? [thing] : [];
    return thingsSeen(this.world, cell)
      .reverse()
      .map((there) => this.world.appearanceOf(there));
  }

  /** Whether a cell is known to do harm, or holds stairs that a step would take. */
  isDangerous(cell: Point): boolean {
    const category = this.at(cell)?.thing?.category;
    if (category === "stairs" && !this.world.ruleset.actions.has("descend")) return true;
    return category === "trap" || this.price(cell) - (category === "monster" ? CROWD : 0) >= HAZARD;
  }

  isTrodden(cell: Point): boolean {
    return this.past.trodden[indexOf(this.world.level, cell)] === 1;
  }

  /** Whether a cell lies straight beside one of which nothing is known. */
  isFrontier(cell: Point): boolean {
    const { level } = this.world;
    return neighbours(cell, 4).some(
      (next) => inBounds(level, next) && !this.at(next)?.ground && !this.past.prices[indexOf(level, next)],
    );
  }

  /**
   * The cheapest walk to the cell of which `lack` is least, from the first step to the last. It ends at the first that
   * lacks 0, and is undefined if every cell lacks Infinity. With `shuns`, it never crosses those cells.
   */
  walk(lack: (cell: Point) => number, shuns?: (cell: Point) => boolean): Point[] | undefined {
    const { level, player, ruleset } = this.world;
    // Straight steps come first, so that of equal walks the one without a zigzag wins.
    const order = directions(gaitOf(ruleset).ways).toSorted((a, b) => a.length - b.length);
    const start = indexOf(level, this.world.positionOf(player));
    const spent = new Map([[start, 0]]);
    const before = new Map<number, number>();
    const due: number[][] = [[start]];
    let [best, least] = [-1, Infinity];
    for (let cost = 0; cost < due.length && least > 0; cost++) {
      for (const index of due[cost] ?? []) {
        if (spent.get(index) !== cost || least === 0) continue;
        const from = pointAt(level, index);
        const left = lack(from);
        if (left < least) [best, least] = [index, left];
        for (const direction of order) {
          const to = step(from, direction);
          const [next, total] = [indexOf(level, to), cost + Math.min(this.price(to), 10 * TRAP)];
          if (this.price(to) === Infinity || total >= (spent.get(next) ?? Infinity)) continue;
          if (shuns?.(to) || this.isAskew(from, to)) continue;
          spent.set(next, total);
          before.set(next, index);
          due[total] ??= [];
          due[total].push(next);
        }
      }
    }
    if (best < 0) return undefined;
    const path: Point[] = [];
    for (let index = best; index !== start; index = before.get(index) as number) path.push(pointAt(level, index));
    return path.reverse();
  }

  /** The walk to a cell, or as near to it as the player knows how to get without harm. */
  toward(goal: Point): Point[] {
    const lack = (cell: Point): number => distance(cell, goal, 8) + distance(cell, goal, 4);
    return this.walk(lack, (cell) => lack(cell) > 0 && this.isDangerous(cell)) ?? [];
  }
}

/** The cells of the walk that `travelTo` would begin now: to a cell, or as near to it as is known to be safe. */
export function wayTo(world: WorldView, cell: Point): Point[] {
  return new Ways(world).toward(cell);
}
