import { labelRegions, type Regions } from "@delvekit/grid";
import { centre, fillRect, inside, isOpen, sidesOf } from "../digging";
import { type Draft, type Pass, Tile, walkableGrid } from "../dungeon";

/** Walls a level in, gives it a floor if it has none, and joins its parts. A sound level is left as it is. */
export function repair(draft: Draft): void {
  const { width, height, tiles } = draft;
  const seal = (index: number): void => {
    if (isOpen(draft, index)) tiles[index] = Tile.rock;
  };
  for (let x = 0; x < width; x++) for (const index of [x, (height - 1) * width + x]) seal(index);
  for (let y = 0; y < height; y++) for (const index of [y * width, (y + 1) * width - 1]) seal(index);
  const parts = labelRegions(walkableGrid(draft));
  if (parts.regions.length === 0) fillRect(draft, { ...centre(inside(draft)), width: 1, height: 1 }, Tile.floor);
  // Built walls are broken only when no way leads through rock.
  if (!tunnel(draft, parts, parts.regions.length, Tile.corridor, Tile.rock)) {
    const rest = labelRegions(walkableGrid(draft));
    tunnel(draft, rest, rest.regions.length, Tile.corridor, Tile.sideWall);
  }
}

/**
 * Joins `count` labelled parts of a walled level with tunnels of `tile`, through tiles up to `hardest`. All parts
 * grow into the rock at once, and two that are still apart are joined where they first meet, so the tunnels are short
 * and the cost is linear. Uses up the labels. False if some parts remain apart.
 */
export function tunnel(
  draft: Draft,
  { labels, regions }: Regions,
  count: number,
  tile: number,
  hardest: number,
): boolean {
  if (count <= 1) return true;
  const { width, height, tiles } = draft;
  const sides = sidesOf(draft);
  const leaders = Array.from({ length: regions.length + 1 }, (_, label) => label);
  const queue = new Int32Array(tiles.length);
  /** For rock that a part has grown into, 1 more than the side by which it came. */
  const came = new Uint8Array(tiles.length);
  let length = 0;
  let apart = count;
  labels.fill(-1, 0, width).fill(-1, (height - 1) * width);
  for (let y = 1; y < height - 1; y++) labels[y * width] = labels[(y + 1) * width - 1] = -1;
  for (let i = width; i < tiles.length - width; i++) {
    if ((labels[i] as number) <= 0) continue;
    if (labels[i - 1] === 0 || labels[i + 1] === 0 || labels[i - width] === 0 || labels[i + width] === 0)
      queue[length++] = i;
  }
  for (let head = 0; head < length; head++) {
    const index = queue[head] as number;
    const label = labels[index] as number;
    for (let side = 0; side < 4; side++) {
      const next = index + (sides[side] as number);
      const other = labels[next] as number;
      if (other === 0 && (tiles[next] as number) <= hardest) {
        labels[next] = label;
        came[next] = side + 1;
        queue[length++] = next;
      } else if (other !== label && other > 0 && unite(leaders, label, other)) {
        for (let at of [index, next])
          for (; came[at] !== 0; at -= sides[(came[at] as number) - 1] as number) tiles[at] = tile;
        if (--apart === 1) return true;
      }
    }
  }
  return false;
}

/** Merges the sets of two labels. False if they were one already. */
function unite(leaders: number[], a: number, b: number): boolean {
  const first = leaderOf(leaders, a);
  const second = leaderOf(leaders, b);
  leaders[first] = second;
  return first !== second;
}

function leaderOf(leaders: number[], label: number): number {
  let at = label;
  while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at] as number] as number;
  return at;
}

/**
 * The pass that walls a level in and joins its parts with short corridors. `generate` ends with it anyway; list it
 * after a pass of your own that may split the level, so that later passes see it whole.
 */
export function connectRegions(): Pass {
  return { apply: repair };
}
