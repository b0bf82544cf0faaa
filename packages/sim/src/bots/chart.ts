import {
  alteredCells,
  cellsOf,
  type Entity,
  HARMFUL,
  isAlly,
  isHostile,
  type Kind,
  nearestCell,
  sizeOf,
  strideCost,
  type TerrainRow,
  Vision,
  type WorldView,
} from "@delvekit/core";
import {
  createGrid,
  type Grid,
  inBounds,
  indexOf,
  neighbours,
  type Point,
  pointAt,
  type Size,
  samePoint,
} from "@delvekit/grid";

/** A thing as the player perceives or remembers it. */
export interface Sighting {
  readonly entity: Entity;
  /** What it looks like, which may not be what it is. */
  readonly looks: Kind;
  /** For a large thing, its cell that is nearest to the player. */
  readonly at: Point;
  /** Set for a creature that is not hostile to the player. */
  readonly stance?: "ally" | "neutral";
  /** Every cell of a large thing. */
  readonly cells?: readonly Point[];
}

/** A bot's own memory of the level, whether or not the game keeps one. It holds only what the player has seen. */
export interface Chart extends Size {
  /** 1 where the ground is known and looks open, or is a door that a step opens. */
  readonly open: Grid;
  /** For a `wary` bot that has seen a danger: what each cell counted for when it was last seen, 1 if it was safe. */
  readonly costs: Grid | undefined;
  /** How many cells are known to be open. */
  readonly known: number;
  /** Undefined where the ground is not known. */
  groundAt(cell: Point): Kind<TerrainRow> | undefined;
  /** The known cells of one terrain. */
  cellsOf(terrain: string): Point[];
  /** How many times the player has come to a cell, up to 255. */
  visitsTo(cell: Point): number;
  /** The things that stay put, as last seen: all but projectiles and creatures, unless those are `sleepers`. */
  things(): readonly Sighting[];
}

/** How many looks a wary bot takes between two at every cell in sight. */
const SWEEP_EVERY = 16;

/** And how many between two times that it forgets the passing dangers that it cannot see. */
const FORGET_EVERY = 64;

/** What a step counts for if it costs five hit points or more. */
const DEADLY = 2 * HARMFUL;

const doesHarm = (ground: Kind<TerrainRow> | undefined): boolean => "does" in (ground?.row ?? {});

function isDoor(ground: Kind<TerrainRow> | undefined): boolean {
  return !!(ground?.row as { opensTo?: string } | undefined)?.opensTo;
}

function staysPut({ looks: { category } }: Sighting): boolean {
  return category !== "monster" && category !== "projectile";
}

function sightingOf(world: WorldView, entity: Entity): Sighting {
  const { player } = world;
  const looks = world.appearanceOf(entity);
  const { x, y } = nearestCell(world, entity, world.positionOf(player));
  const plain = { entity, looks, at: { x, y } };
  const sighting = sizeOf(world, entity) > 1 ? { ...plain, cells: cellsOf(world, entity) } : plain;
  if (looks.category !== "monster" || isHostile(world, entity, player)) return sighting;
  return { ...sighting, stance: isAlly(world, player, entity) ? "ally" : "neutral" };
}

/** Keeps a chart up to date. It is handed the world and never holds it, so a bot cannot reach the world through it. */
export class Surveyor implements Chart {
  readonly width: number;
  readonly height: number;
  readonly open: Grid;
  costs: Grid | undefined;
  known = 0;
  /** Doors that would not open when last seen. A key may change that from afar. */
  private readonly barred = new Set<number>();
  /** Open cells that lie beside unknown ones. Some may have ceased to: `frontier` weeds them out. */
  private edges: number[] = [];
  private readonly ground: (Kind<TerrainRow> | undefined)[];
  /** The level's tile as of the last look, so that unchanged cells cost one comparison. Never shown to a bot. */
  readonly #tiles: Int16Array;
  /** The level's list of changed cells, and its length, when all of the level was last looked at. */
  #altered: readonly number[] | undefined;
  private alterations = 0;
  private readonly visits: Uint8Array;
  private remembered: readonly Sighting[] = [];
  private last = -1;
  private looks = 0;
  /** With `sleepers`: where each creature was first seen, or null once it has been seen elsewhere. */
  private readonly beds = new Map<Entity, Point | null>();

  constructor(
    { width, height }: Size,
    private readonly wary = false,
    private readonly sleepers = false,
  ) {
    this.width = width;
    this.height = height;
    this.open = createGrid(width, height);
    this.ground = new Array(width * height).fill(undefined);
    this.#tiles = new Int16Array(width * height).fill(-1);
    this.visits = new Uint8Array(width * height);
  }

  groundAt(cell: Point): Kind<TerrainRow> | undefined {
    return inBounds(this, cell) ? this.ground[indexOf(this, cell)] : undefined;
  }

  cellsOf(terrain: string): Point[] {
    const cells: Point[] = [];
    for (let i = 0; i < this.ground.length; i++) if (this.ground[i]?.id === terrain) cells.push(pointAt(this, i));
    return cells;
  }

  visitsTo(cell: Point): number {
    return inBounds(this, cell) ? (this.visits[indexOf(this, cell)] as number) : 0;
  }

  things(): readonly Sighting[] {
    return this.remembered;
  }

  /** The open cells, not yet stood on, that have an unknown cell straight beside them. */
  frontier(): Point[] {
    const { width, ground } = this;
    const unknown = (i: number): boolean => i >= 0 && i < ground.length && ground[i] === undefined;
    this.edges = this.edges.filter(
      (i) =>
        this.visits[i] === 0 &&
        (unknown(i - width) ||
          unknown(i + width) ||
          (i % width > 0 && unknown(i - 1)) ||
          ((i + 1) % width > 0 && unknown(i + 1))),
    );
    return this.edges.map((i) => pointAt(this, i));
  }

  private note(world: WorldView, index: number, tile: number): void {
    const kind = world.terrainAppearanceAt(pointAt(this, index));
    this.#tiles[index] = tile;
    this.ground[index] = kind;
    if (this.wary) this.weigh(world, index);
    else this.mark(index, !!kind && (!kind.row.solid || isDoor(kind)));
  }

  private mark(index: number, isOpen: boolean): void {
    const open = Number(isOpen);
    if (open && !this.open.cells[index]) this.edges.push(index);
    this.known += open - (this.open.cells[index] as number);
    this.open.cells[index] = open;
  }

  /** Asks the rules whether the player could pass through a cell, and how gladly. Returns whether that is news. */
  private weigh(world: WorldView, index: number): boolean {
    const before = this.open.cells[index] && (this.costs?.cells[index] ?? 1);
    const cell = pointAt(this, index);
    const cost = strideCost(world, world.player, cell, cell);
    // Fire and gas pass, so they only make a way dearer. Lava stays, and is never worth wading.
    this.mark(index, cost < (doesHarm(this.ground[index]) ? DEADLY : Infinity));
    if (cost === Infinity && isDoor(this.ground[index])) this.barred.add(index);
    else this.barred.delete(index);
    if (cost > 1 && cost < Infinity) this.costs ??= createGrid(this.width, this.height, 1);
    if (this.costs) this.costs.cells[index] = Math.min(255, Math.ceil(cost));
    return before !== (this.open.cells[index] && (this.costs?.cells[index] ?? 1));
  }

  /**
   * Asking about every cell in sight would be most of a bot's time. It asks about the cells beside it, which are all
   * that its next step can meet, and about the rest when one of those has changed, or now and then.
   */
  private reweigh(world: WorldView, visible: Uint8Array | undefined): void {
    const here = world.positionOf(world.player);
    let isDue = this.looks++ % SWEEP_EVERY === 0;
    for (const cell of [here, ...neighbours(here)]) {
      const i = inBounds(this, cell) ? indexOf(this, cell) : -1;
      if (i >= 0 && (!visible || visible[i]) && this.weigh(world, i)) isDue = true;
    }
    for (let i = 0; isDue && i < this.ground.length; i++) if (!visible || visible[i]) this.weigh(world, i);
    // A fire that was last seen a while ago may be out, and must not keep the bot from what lies beyond it.
    if (this.costs && visible && this.looks % FORGET_EVERY === 0)
      for (let i = 0; i < visible.length; i++) if (!visible[i] && !doesHarm(this.ground[i])) this.costs.cells[i] = 1;
    for (const i of [...this.barred]) if (this.#tiles[i] === world.level.tiles[i]) this.weigh(world, i);
  }

  private scanAll(world: WorldView): Entity[] {
    const [{ tiles }, noted, altered] = [world.level, this.#tiles, alteredCells(world)];
    if (altered === this.#altered && altered.length === this.alterations) return world.things();
    for (let i = 0; i < tiles.length; i++) if (noted[i] !== tiles[i]) this.note(world, i, tiles[i] as number);
    [this.#altered, this.alterations] = [altered, altered.length];
    return world.things();
  }

  private scanPart(world: WorldView, visible: Uint8Array): Entity[] {
    const [{ tiles }, noted] = [world.level, this.#tiles];
    const about: Entity[] = [];
    // The search is quick over long gaps, but dear to begin.
    for (let i = visible.indexOf(1); i >= 0; i = visible[i + 1] ? i + 1 : visible.indexOf(1, i + 1)) {
      if (noted[i] !== tiles[i]) this.note(world, i, tiles[i] as number);
      const there = world.at(pointAt(this, i));
      if (there.length > 0) for (const thing of there) about.push(thing);
    }
    return about;
  }

  private isAbed({ entity, looks, at }: Sighting): boolean {
    if (looks.category !== "monster") return false;
    const bed = this.beds.has(entity) ? this.beds.get(entity) : at;
    const isThere = !!bed && samePoint(bed, at);
    this.beds.set(entity, isThere ? bed : null);
    return isThere;
  }

  /** Takes in what is in sight, and returns the things that are perceived there. */
  update(world: WorldView): Sighting[] {
    const visible = world.slice(Vision)?.visible;
    const about = visible ? this.scanPart(world, visible) : this.scanAll(world);
    if (this.wary) this.reweigh(world, visible);
    const seen: Sighting[] = [];
    for (const entity of about) {
      if (entity === world.player || !world.perceives(entity)) continue;
      const sighting = sightingOf(world, entity);
      if (!sighting.cells || !seen.some((other) => other.entity === entity)) seen.push(sighting);
    }
    const still = seen.filter((thing) => staysPut(thing) || (this.sleepers && this.isAbed(thing)));
    const isUnseen = ({ entity, at }: Sighting): boolean =>
      !visible?.[indexOf(this, at)] && this.beds.get(entity) !== null;
    this.remembered = visible ? this.remembered.filter(isUnseen).concat(still) : still;
    const here = indexOf(this, world.positionOf(world.player));
    if (here !== this.last) this.visits[here] = Math.min(255, (this.visits[here] as number) + 1);
    this.last = here;
    return seen;
  }
}
