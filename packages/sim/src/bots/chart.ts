import { type Entity, type Kind, type TerrainRow, Vision, type WorldView } from "@delvekit/core";
import { createGrid, type Grid, inBounds, indexOf, type Point, pointAt, type Size } from "@delvekit/grid";

/** A thing as the player perceives or remembers it. */
export interface Sighting {
  readonly entity: Entity;
  /** What it looks like, which may not be what it is. */
  readonly looks: Kind;
  readonly at: Point;
}

/** A bot's own memory of the level, whether or not the game keeps one. It holds only what the player has seen. */
export interface Chart extends Size {
  /** 1 where the ground is known and looks open, or is a door that a step opens. */
  readonly open: Grid;
  /** How many cells are known to be open. */
  readonly known: number;
  /** Undefined where the ground is not known. */
  groundAt(cell: Point): Kind<TerrainRow> | undefined;
  /** The known cells of one terrain. */
  cellsOf(terrain: string): Point[];
  /** How many times the player has come to a cell, up to 255. */
  visitsTo(cell: Point): number;
  /** The things that stay put, as last seen: all but creatures and projectiles. */
  things(): readonly Sighting[];
}

function staysPut({ looks: { category } }: Sighting): boolean {
  return category !== "monster" && category !== "projectile";
}

/** Keeps a chart up to date. It is handed the world and never holds it, so a bot cannot reach the world through it. */
export class Surveyor implements Chart {
  readonly width: number;
  readonly height: number;
  readonly open: Grid;
  known = 0;
  /** Open cells that lie beside unknown ones. Some may have ceased to: `frontier` weeds them out. */
  private edges: number[] = [];
  private readonly ground: (Kind<TerrainRow> | undefined)[];
  /** The level's tile as of the last look, so that unchanged cells cost one comparison. Never shown to a bot. */
  readonly #tiles: Int16Array;
  private readonly visits: Uint8Array;
  private remembered: readonly Sighting[] = [];
  private last = -1;

  constructor({ width, height }: Size) {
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
    const open = kind && (!kind.row.solid || (kind.row as { opensTo?: string }).opensTo) ? 1 : 0;
    if (open && !this.open.cells[index]) this.edges.push(index);
    this.known += open - (this.open.cells[index] as number);
    this.#tiles[index] = tile;
    this.ground[index] = kind;
    this.open.cells[index] = open;
  }

  private scanAll(world: WorldView): Entity[] {
    const [{ tiles }, noted] = [world.level, this.#tiles];
    for (let i = 0; i < tiles.length; i++) if (noted[i] !== tiles[i]) this.note(world, i, tiles[i] as number);
    return world.things();
  }

  private scanPart(world: WorldView, visible: Uint8Array): Entity[] {
    const [{ tiles }, noted] = [world.level, this.#tiles];
    const about: Entity[] = [];
    for (let i = visible.indexOf(1); i >= 0; i = visible.indexOf(1, i + 1)) {
      if (noted[i] !== tiles[i]) this.note(world, i, tiles[i] as number);
      for (const thing of world.at(pointAt(this, i))) about.push(thing);
    }
    return about;
  }

  /** Takes in what is in sight, and returns the things that are perceived there. */
  update(world: WorldView): Sighting[] {
    const visible = world.slice(Vision)?.visible;
    const about = visible ? this.scanPart(world, visible) : this.scanAll(world);
    const seen: Sighting[] = [];
    for (const entity of about) {
      if (entity === world.player || !world.perceives(entity)) continue;
      const { x, y } = world.positionOf(entity);
      seen.push({ entity, looks: world.appearanceOf(entity), at: { x, y } });
    }
    const unseen = visible ? this.remembered.filter(({ at }) => !visible[indexOf(this, at)]) : [];
    this.remembered = unseen.concat(seen.filter(staysPut));
    const here = indexOf(this, world.positionOf(world.player));
    if (here !== this.last) this.visits[here] = Math.min(255, (this.visits[here] as number) + 1);
    this.last = here;
    return seen;
  }
}
