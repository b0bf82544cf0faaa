import { type Grid, inBounds, type Point } from "@delvekit/grid";
import type { Kind, TerrainRow } from "../declare/content";
import type { Entity } from "../declare/schemas";
import type { Derived } from "../declare/tokens";
import type { Level } from "../world";
import type { Compiled } from "./compile";
import type { HookTable } from "./hook-tables";

/** What every entity has. The rest of its data is in component columns. */
export interface Body {
  readonly id: Entity;
  readonly kind: Kind;
  readonly solid: boolean;
  /** Replaced on each move and never changed, so events can keep it. */
  at: Point | undefined;
  /** A cache; undefined until needed, and again whenever the entity's traits change. */
  hooks: HookTable | undefined;
}

export function createBody(id: Entity, kind: Kind): Body {
  const solid = kind.row.solid ?? (kind.category === "player" || kind.category === "monster");
  return { id, kind, solid, at: undefined, hooks: undefined };
}

const NOTHING: readonly Entity[] = [];

/** A level's terrain with the indexes that are rebuilt from it and from the entities' positions. */
export class Board {
  readonly walkable: Grid;
  readonly transparent: Grid;
  /** The results of `derived` tokens, by slot. */
  caches: ({ readonly cache: Derived; readonly value: unknown } | undefined)[] = [];
  private readonly terrains: Kind<TerrainRow>[];
  /** Lists are replaced, never changed, so that a rule can walk one while things come and go. */
  private readonly contents: (readonly Entity[])[];
  /** The newest solid entity in each cell, or 0. */
  private readonly occupants: Uint32Array;

  constructor(
    readonly level: Level,
    private readonly ruleset: Compiled,
    /** The board before, with nothing left on it. Its indexes are taken over if they are the right size. */
    cleared?: Board,
  ) {
    const { width, height, tiles, palette } = level;
    this.terrains = palette.map((id) => this.terrainNamed(id));
    const reused = cleared?.contents.length === tiles.length ? cleared : undefined;
    this.contents = reused?.contents ?? new Array(tiles.length).fill(NOTHING);
    this.occupants = reused?.occupants ?? new Uint32Array(tiles.length);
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

  /** -1 beyond the edge. */
  index(cell: Point): number {
    return inBounds(this.level, cell) ? cell.y * this.level.width + cell.x : -1;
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

  setTerrain(cell: Point, id: string): void {
    const index = this.indexOnMap(cell);
    const kind = this.terrainNamed(id);
    if (!this.terrains.includes(kind)) {
      if (this.terrains.length > 255) throw new Error("a level can have at most 256 kinds of terrain");
      this.terrains.push(kind);
      (this.level.palette as string[]).push(id);
    }
    this.level.tiles[index] = this.terrains.indexOf(kind);
    this.walkable.cells[index] = kind.row.solid ? 0 : 1;
    this.transparent.cells[index] = (kind.row.opaque ?? kind.row.solid) ? 0 : 1;
    this.caches = [];
  }

  at(cell: Point): readonly Entity[] {
    const index = this.index(cell);
    return index < 0 ? NOTHING : (this.contents[index] as readonly Entity[]);
  }

  occupant(cell: Point): Entity | undefined {
    const index = this.index(cell);
    return index < 0 ? undefined : this.occupants[index] || undefined;
  }

  put(body: Body, cell: Point, bodies: ReadonlyMap<Entity, Body>): void {
    const index = this.indexOnMap(cell);
    this.take(body, bodies);
    const there = this.contents[index] as readonly Entity[];
    this.contents[index] = there.length === 0 ? [body.id] : [...there, body.id];
    if (body.solid) this.occupants[index] = body.id;
    body.at = { x: cell.x, y: cell.y };
  }

  take(body: Body, bodies: ReadonlyMap<Entity, Body>): void {
    if (!body.at) return;
    const index = this.index(body.at);
    const there = this.contents[index] as readonly Entity[];
    body.at = undefined;
    if (there.length === 1) {
      this.contents[index] = NOTHING;
      this.occupants[index] = 0;
      return;
    }
    const rest = there.filter((id) => id !== body.id);
    this.contents[index] = rest;
    if (body.solid) this.occupants[index] = rest.findLast((id) => bodies.get(id)?.solid) ?? 0;
  }
}
