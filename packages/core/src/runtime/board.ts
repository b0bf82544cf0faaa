import type { Grid, Point } from "@delvekit/grid";
import type { Kind, TerrainRow } from "../declare/content";
import type { Entity } from "../declare/schemas";
import type { Derived } from "../declare/tokens";
import type { Level, LevelMap, Whereabouts } from "../world";
import type { Compiled } from "./compile";
import type { HookTable } from "./hook-tables";

/** An entity, as the engine keeps it. */
export interface Body {
  readonly id: Entity;
  readonly kind: Kind;
  readonly solid: boolean;
  /** How many cells wide and high it is. */
  readonly size: number;
  /** Replaced on each move and never changed, so events can keep it. */
  at: Point | undefined;
  /** A cache; undefined until needed, and again whenever the entity's traits change. */
  hooks: HookTable | undefined;
  /** Its components' data, by the ruleset's `columnOf`. */
  readonly parts: unknown[];
  /** The contents of any cell that it has to itself, so that a step makes no list. */
  readonly alone: readonly Entity[];
}

export function createBody(id: Entity, kind: Kind, parts: unknown[]): Body {
  const solid = kind.row.solid ?? (kind.category === "player" || kind.category === "monster");
  return { id, kind, solid, size: kind.size ?? 1, at: undefined, hooks: undefined, parts, alone: [id] };
}

/** Written out, since a literal that begins with a spread is slow to make, and has a new shape that slows every read. */
export function levelAt({ depth, place }: Whereabouts, map: Required<LevelMap>): Level {
  const { width, height, tiles, palette, regions } = map;
  return place === undefined
    ? { depth, width, height, tiles, palette, regions }
    : { depth, place, width, height, tiles, palette, regions };
}

const NOTHING: readonly Entity[] = [];

/** A level's terrain with the indexes that are rebuilt from it and from the entities' positions. */
export class Board {
  readonly walkable: Grid;
  readonly transparent: Grid;
  /** The results of `derived` tokens, by slot. */
  caches: ({ readonly cache: Derived; readonly value: unknown } | undefined)[] = [];
  /** While a save is put back no rule holds a list, so piles grow in place. */
  loading = false;
  /** The index of each cell that has been given other terrain, in order, for caches that mend themselves. */
  readonly altered: number[] = [];
  private readonly terrains: Kind<TerrainRow>[];
  /** What each of those looks like. */
  private readonly guises: Kind<TerrainRow>[];
  /** Lists are replaced, never changed, so that a rule can walk one while things come and go. */
  private readonly contents: (readonly Entity[])[];
  /** The newest solid entity in each cell, or 0. */
  readonly occupants: Uint32Array;
  /** A bit for each cell that has an occupant. A look round reads a word a row, and they all fit in the processor's cache. */
  private readonly taken: Int32Array;
  private anyLarge = false;

  constructor(
    readonly level: Level,
    private readonly ruleset: Compiled,
    /** The board before, with nothing left on it. Its indexes are taken over if they are the right size. */
    cleared?: Board,
  ) {
    const { width, height, tiles, palette } = level;
    this.terrains = palette.map((id) => this.terrainNamed(id));
    this.guises = this.terrains.map((kind) => this.guiseOf(kind));
    const reused = cleared?.contents.length === tiles.length ? cleared : undefined;
    this.contents = reused?.contents ?? new Array(tiles.length).fill(NOTHING);
    this.occupants = reused?.occupants ?? new Uint32Array(tiles.length);
    this.taken = reused?.taken ?? new Int32Array((tiles.length >> 5) + 1);
    // One allocation and one pass for both grids, since levels are made by the thousand in simulations.
    const both = new Uint8Array(2 * tiles.length);
    const flags = this.terrains.map(({ row }) => (row.solid ? 0 : 1) | ((row.opaque ?? row.solid) ? 0 : 2));
    const { length } = tiles;
    for (let i = 0; i < length; i++) {
      const flag = flags[tiles[i] as number];
      if (flag === 0) continue;
      if (flag === undefined) throw new Error(`tile ${tiles[i]} is not in the map's palette`);
      both[i] = flag & 1;
      both[length + i] = flag >> 1;
    }
    this.walkable = { width, height, cells: both.subarray(0, length) };
    this.transparent = { width, height, cells: both.subarray(length) };
  }

  private terrainNamed(id: string): Kind<TerrainRow> {
    const found = this.ruleset.rowsByTable.get("terrain")?.get(id);
    if (!found) throw new Error(`no terrain "${id}" in ${this.ruleset.id}`);
    return found;
  }

  private guiseOf(kind: Kind<TerrainRow>): Kind<TerrainRow> {
    return kind.row.looksLike ? this.terrainNamed(kind.row.looksLike) : kind;
  }

  /** -1 beyond the edge. */
  index(cell: Point): number {
    const { x, y } = cell;
    const { width, height } = this.walkable;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  private indexOnMap(cell: Point): number {
    const index = this.index(cell);
    if (index < 0 || !Number.isInteger(index)) throw new Error(`(${cell.x}, ${cell.y}) is not on the map`);
    return index;
  }

  terrainAt(cell: Point): Kind<TerrainRow> | undefined {
    const index = this.index(cell);
    return index < 0 ? undefined : this.terrains[this.level.tiles[index] as number];
  }

  appearanceAt(cell: Point): Kind<TerrainRow> | undefined {
    const index = this.index(cell);
    return index < 0 ? undefined : this.guises[this.level.tiles[index] as number];
  }

  setTerrain(cell: Point, id: string): void {
    const index = this.indexOnMap(cell);
    const kind = this.terrainNamed(id);
    if (!this.terrains.includes(kind)) {
      if (this.terrains.length > 255) throw new Error("a level can have at most 256 kinds of terrain");
      this.terrains.push(kind);
      this.guises.push(this.guiseOf(kind));
      (this.level.palette as string[]).push(id);
    }
    this.level.tiles[index] = this.terrains.indexOf(kind);
    this.walkable.cells[index] = kind.row.solid ? 0 : 1;
    this.transparent.cells[index] = (kind.row.opaque ?? kind.row.solid) ? 0 : 1;
    this.caches = [];
    this.altered.push(index);
  }

  at(cell: Point): readonly Entity[] {
    const index = this.index(cell);
    return index < 0 ? NOTHING : (this.contents[index] as readonly Entity[]);
  }

  occupant(cell: Point): Entity | undefined {
    const index = this.index(cell);
    return index < 0 ? undefined : this.occupants[index] || undefined;
  }

  private occupy(index: number, id: Entity): void {
    this.occupants[index] = id;
    const word = this.taken[index >> 5] as number;
    this.taken[index >> 5] = id === 0 ? word & ~(1 << index) : word | (1 << index);
  }

  /** The indexes of the occupied cells within `range` of a box, in reading order. */
  private takenNear(at: Point, size: number, range: number): number[] {
    const { taken } = this;
    const { width, height } = this.walkable;
    const reach = Math.floor(range);
    const [left, right] = [Math.max(0, at.x - reach), Math.min(width, at.x + size + reach)];
    const found: number[] = [];
    for (let y = Math.max(0, at.y - reach), bottom = Math.min(height, at.y + size + reach); y < bottom; y++) {
      for (let index = y * width + left, end = y * width + right; index < end; ) {
        const ahead = (taken[index >> 5] as number) >> index;
        index = ahead === 0 ? (index | 31) + 1 : index + 31 - Math.clz32(ahead & -ahead);
        if (ahead !== 0 && index < end) found.push(index++);
      }
    }
    return found;
  }

  /** The solid things with a cell within `range` of a box, each once, in reading order. */
  occupantsNear(at: Point, size: number, range: number): Entity[] {
    const found = this.takenNear(at, size, range).map((index) => this.occupants[index] as Entity);
    return this.anyLarge ? [...new Set(found)] : found;
  }

  /** The nearest of those that passes a test, and the oldest among equals. None farther off is asked about. */
  nearestOccupant(at: Point, size: number, range: number, wanted: (other: Entity) => boolean): Entity | undefined {
    const { width } = this.walkable;
    const cells = this.takenNear(at, size, range);
    const gaps = cells.map((index) => {
      const y = (index / width) | 0;
      const x = index - y * width;
      return Math.max(0, at.x - x, x - at.x - size + 1, at.y - y, y - at.y - size + 1);
    });
    let found: Entity | undefined;
    for (let gap = 0; gap < Infinity && found === undefined; ) {
      let next = Infinity;
      for (let i = 0; i < cells.length; i++) {
        const own = gaps[i] as number;
        if (own > gap && own < next) next = own;
        if (own !== gap) continue;
        const other = this.occupants[cells[i] as number] as Entity;
        if ((found === undefined || other < found) && wanted(other)) found = other;
      }
      gap = next;
    }
    return found;
  }

  put(body: Body, cell: Point, bodies: ReadonlyMap<Entity, Body>): void {
    const index = this.indexOnMap(cell);
    const { size } = body;
    if (size > 1) this.indexOnMap({ x: cell.x + size - 1, y: cell.y + size - 1 });
    this.take(body, bodies);
    body.at = { x: cell.x, y: cell.y };
    if (size > 1) {
      this.cover(body, index, bodies);
      return;
    }
    const there = this.contents[index] as readonly Entity[];
    if (there.length === 0) this.contents[index] = body.alone;
    else if (this.loading && there.length > 1) (there as Entity[]).push(body.id);
    else this.contents[index] = [...there, body.id];
    if (body.solid) this.occupy(index, body.id);
  }

  /** Large things come first in each of their cells, oldest first, since a save has no order of arrival across cells. */
  private cover({ id, size }: Body, corner: number, bodies: ReadonlyMap<Entity, Body>): void {
    this.anyLarge = true;
    for (const index of this.square(corner, size)) {
      const there = this.contents[index] as readonly Entity[];
      const before = there.filter((other) => other < id && (bodies.get(other) as Body).size > 1).length;
      this.fill(index, there.toSpliced(before, 0, id), bodies);
    }
  }

  private square(corner: number, size: number): number[] {
    return Array.from({ length: size * size }, (_, i) => corner + Math.floor(i / size) * this.level.width + (i % size));
  }

  private fill(index: number, things: readonly Entity[], bodies: ReadonlyMap<Entity, Body>): void {
    this.contents[index] = things.length > 0 ? things : NOTHING;
    this.occupy(index, things.findLast((id) => bodies.get(id)?.solid) ?? 0);
  }

  take(body: Body, bodies: ReadonlyMap<Entity, Body>): void {
    if (!body.at) return;
    const corner = this.index(body.at);
    body.at = undefined;
    if (body.size === 1 && (this.contents[corner] as readonly Entity[]).length === 1) {
      this.contents[corner] = NOTHING;
      this.occupy(corner, 0);
      return;
    }
    for (const index of body.size === 1 ? [corner] : this.square(corner, body.size)) {
      const rest = (this.contents[index] as readonly Entity[]).filter((id) => id !== body.id);
      this.fill(index, rest, bodies);
    }
  }
}

/** What stands in for a level until its `build` sets the map. */
export function emptyBoard(ruleset: Compiled, where: Whereabouts): Board {
  return new Board(
    levelAt(where, { width: 0, height: 0, tiles: new Uint8Array(0), palette: [], regions: [] }),
    ruleset,
  );
}
