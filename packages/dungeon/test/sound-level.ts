import { type Dungeon, Tile } from "@delvekit/dungeon";

/** What is wrong with a level, by a plain flood that shares no code with the generators. */
export function faultsOf({ width, height, tiles, rooms, doors, links }: Dungeon): string[] {
  const faults = new Set<string>();
  const isOpen = (i: number) => tiles[i] >= Tile.floor;
  const open = [...tiles.keys()].filter(isOpen);
  const reached = new Set(open.slice(0, 1));
  for (const i of reached) for (const next of [i - 1, i + 1, i - width, i + width]) if (isOpen(next)) reached.add(next);
  if (open.length === 0) faults.add("no floor");
  if (reached.size !== open.length) faults.add("not connected");
  if (open.some((i) => i < width || i >= (height - 1) * width || (i + 1) % width < 2)) faults.add("not walled in");

  for (const room of rooms) {
    let count = 0;
    for (let y = room.y; y < room.y + room.height; y++)
      for (let x = room.x; x < room.x + room.width; x++) count += +isOpen(y * width + x);
    if (count !== room.tiles) faults.add("a room's tiles are miscounted");
  }
  const doorTiles = open.filter((i) => [Tile.door, Tile.secretDoor, Tile.secretSideDoor].includes(tiles[i]));
  if (`${doors.map(({ x, y }) => y * width + x).sort((a, b) => a - b)}` !== `${doorTiles}`)
    faults.add("doors misplaced");
  if (doors.some((door) => door.secret === (tiles[door.y * width + door.x] === Tile.door)))
    faults.add("secrets differ");

  const neighbours = rooms.map((): number[] => []);
  for (const { a, b } of links) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const linked = new Set(rooms.length > 0 ? [0] : []);
  for (const room of linked) for (const other of neighbours[room]) linked.add(other);
  if (linked.size !== rooms.length) faults.add("the graph is split");
  return [...faults];
}
