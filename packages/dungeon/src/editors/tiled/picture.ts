import { inBounds, indexOf } from "@delvekit/grid";
import type { TiledMap, TiledTile } from "./map";

/** For the tiles from the commonest on. */
const MARKS = ".#~+=%&$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

function describe({ key, class: name, properties: { terrain, kind } }: TiledTile): string {
  return [key, name, terrain, kind].filter((word) => word && typeof word === "string").join(" ");
}

/**
 * A map as rows of text, with a mark for the uppermost visible tile of each cell and `*` for an object. `key` has a
 * line for each mark, with the names by which a legend would know the tile.
 */
export function tiledRows({ bounds, layers, objects, tiles }: TiledMap): { rows: string[]; key: string[] } {
  const top = new Uint32Array(bounds.width * bounds.height);
  for (const { gids } of layers.filter(({ visible }) => visible)) {
    gids.forEach((gid, i) => {
      if (gid) top[i] = gid;
    });
  }
  const counts = new Map<number, number>();
  for (const gid of top) if (gid) counts.set(gid, (counts.get(gid) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MARKS.length);
  const marks = new Map(commonest.map(([gid], i) => [gid, MARKS.charAt(i)]));
  const held = new Set(objects.flatMap(({ at }) => (inBounds(bounds, at) ? indexOf(bounds, at) : [])));
  const markAt = (i: number): string => (held.has(i) ? "*" : top[i] ? (marks.get(top[i]) ?? "?") : " ");
  const { width, height } = bounds;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => markAt(y * width + x)).join(""),
  );
  const key = [...marks].map(([gid, mark]) => `${mark} ${describe(tiles.get(gid) as TiledTile)}`);
  if (counts.size > marks.size) key.push(`? ${counts.size - marks.size} rarer tiles`);
  if (held.size > 0) key.push("* an object");
  return { rows, key };
}
