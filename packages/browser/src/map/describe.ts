import type { CellView, MapView } from "@delvekit/play";

const MOST_NAMED = 8;

/** What a cell of the level shows, if it is on screen. */
export function cellAt(map: MapView, x: number, y: number): CellView | undefined {
  if (x < map.x || x >= map.x + map.width) return undefined;
  return map.palette[map.cells[(y - map.y) * map.width + x - map.x] ?? -1];
}

function bearing(dx: number, dy: number): string {
  const legs = [
    dy && `${Math.abs(dy)} ${dy < 0 ? "north" : "south"}`,
    dx && `${Math.abs(dx)} ${dx < 0 ? "west" : "east"}`,
  ];
  return legs.filter(Boolean).join(" ") || "here";
}

/** The map in words, for a screen reader: where the focus is, which ways are blocked, and the nearest things. */
export function describeMap(map: MapView): string {
  const { x, y } = map.focus;
  const things: { far: number; words: string }[] = [];
  for (const [at, entry] of map.cells.entries()) {
    const { thing, part } = map.palette[entry] ?? {};
    // A large thing is named once.
    if (!thing || part?.x || part?.y) continue;
    const [dx, dy] = [map.x + (at % map.width) - x, map.y + Math.floor(at / map.width) - y];
    const facing = thing.facing && dx === 0 && dy === 0 ? `, facing ${thing.facing.toUpperCase()}` : "";
    things.push({ far: Math.abs(dx) + Math.abs(dy), words: `${thing.name} ${bearing(dx, dy)}${facing}.` });
  }
  const blocked = Object.entries({ north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const)
    .filter(([, [dx, dy]]) => cellAt(map, x + dx, y + dy)?.ground?.solid)
    .map(([name]) => name);
  const nearest = things.sort((a, b) => a.far - b.far).slice(0, MOST_NAMED);
  const walls = blocked.length > 0 ? [`Blocked: ${blocked.join(", ")}.`] : [];
  return [`Map, at ${x}, ${y}.`, ...walls, ...nearest.map(({ words }) => words)].join(" ");
}
