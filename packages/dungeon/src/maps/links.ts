import { isOpen, roomOwners, sidesOf } from "./digging";
import type { Draft, Link } from "./dungeon";

/**
 * Gives every open cell to its nearest room, and links the rooms whose cells touch. Linking all the rooms of a shared
 * corridor instead would make the graph grow with the square of the level.
 */
export function findLinks(draft: Draft): Link[] {
  const owners = roomOwners(draft);
  const count = draft.rooms.length;
  const sides = sidesOf(draft);
  const queue: number[] = [];
  const pairs = new Set<number>();
  for (let index = 0; index < owners.length; index++) if (owners[index] !== 0) queue.push(index);
  for (const index of queue) {
    const owner = owners[index] as number;
    for (const side of sides) {
      const next = index + side;
      // A level with an open edge must not wrap round from one row to the next.
      if (!isOpen(draft, next) || Math.abs((next % draft.width) - (index % draft.width)) > 1) continue;
      const other = owners[next] as number;
      if (other === 0) {
        owners[next] = owner;
        queue.push(next);
      } else if (other !== owner) pairs.add((Math.min(owner, other) - 1) * count + Math.max(owner, other) - 1);
    }
  }
  return [...pairs].sort((p, q) => p - q).map((pair) => ({ a: Math.floor(pair / count), b: pair % count }));
}
