import { DelvekitError } from "@delvekit/core";
import { inBounds, indexOf, type Point } from "@delvekit/grid";
import type { Draft } from "./dungeon";

/** What a cover needs to know of a level. */
type Covered = Pick<Readonly<Draft>, "width" | "height" | "tiles" | "covers">;

/** With the eleven tiles, this many still fit into the palette of a level. */
const MOST_COVERS = 200;

/** The name of the cover at an index. One whose tile has since been changed, as by stairs or a vault, is gone. */
export function coverOf({ tiles, covers }: Covered, index: number): string | undefined {
  const kind = covers?.kinds[(covers.cells[index] as number) - 1];
  return kind?.tile === tiles[index] ? kind?.name : undefined;
}

/** What covers a cell, such as `"water"` or `"grass"`; undefined if it is bare or off the map. */
export function coverAt(level: Covered, cell: Point): string | undefined {
  return inBounds(level, cell) ? coverOf(level, indexOf(level, cell)) : undefined;
}

/** Lays a cover at an index, on a tile that says whether it can be walked on. */
export function layCover(draft: Draft, index: number, name: string, tile: number): void {
  draft.covers ??= { kinds: [], cells: new Uint8Array(draft.tiles.length) };
  const { kinds, cells } = draft.covers;
  let known = 0;
  while (known < kinds.length && (kinds[known]?.name !== name || kinds[known]?.tile !== tile)) known++;
  if (known === MOST_COVERS) throw new DelvekitError(`"${name}": a level has at most ${MOST_COVERS} kinds of cover`);
  kinds[known] ??= { name, tile };
  cells[index] = known + 1;
  draft.tiles[index] = tile;
}

/** Covers a cell, in a generator or pass of your own. `tile` is `Tile.floor` for grass and `Tile.rock` for deep water. */
export function setCover(draft: Draft, cell: Point, name: string, tile: number): void {
  if (inBounds(draft, cell)) layCover(draft, indexOf(draft, cell), name, tile);
}
