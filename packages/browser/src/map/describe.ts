import { type CellView, type MapView, SCREEN_WORDS, type Speaker } from "@delvekit/play";

const MOST_NAMED = 8;

/** What a cell of the level shows, if it is on screen. */
export function cellAt(map: MapView, x: number, y: number): CellView | undefined {
  if (x < map.x || x >= map.x + map.width) return undefined;
  return map.palette[map.cells[(y - map.y) * map.width + x - map.x] ?? -1];
}

function bearing(view: Speaker, dx: number, dy: number): string {
  const legs = [
    dy && `${Math.abs(dy)} ${SCREEN_WORDS[dy < 0 ? "n" : "s"](view)}`,
    dx && `${Math.abs(dx)} ${SCREEN_WORDS[dx < 0 ? "w" : "e"](view)}`,
  ];
  return legs.filter(Boolean).join(" ") || SCREEN_WORDS.here(view);
}

/** The map in words, for a screen reader: where the focus is, which ways are blocked, and the nearest things. */
export function describeMap(map: MapView, view: Speaker): string {
  const { x, y } = map.focus;
  const things: { far: number; words: string }[] = [];
  for (const [at, entry] of map.cells.entries()) {
    const { thing, part } = map.palette[entry] ?? {};
    // A large thing is named once.
    if (!thing || part?.x || part?.y) continue;
    const [dx, dy] = [map.x + (at % map.width) - x, map.y + Math.floor(at / map.width) - y];
    const facing =
      thing.facing && dx === 0 && dy === 0 ? SCREEN_WORDS.facing(view, { way: thing.facing.toUpperCase() }) : "";
    things.push({ far: Math.abs(dx) + Math.abs(dy), words: `${thing.name} ${bearing(view, dx, dy)}${facing}.` });
  }
  const blocked = (
    [
      ["n", 0, -1],
      ["e", 1, 0],
      ["s", 0, 1],
      ["w", -1, 0],
    ] as const
  )
    .filter(([, dx, dy]) => cellAt(map, x + dx, y + dy)?.ground?.solid)
    .map(([way]) => SCREEN_WORDS[way](view));
  const nearest = things.sort((a, b) => a.far - b.far).slice(0, MOST_NAMED);
  const walls = blocked.length > 0 ? [SCREEN_WORDS.blocked(view, { ways: blocked.join(", ") })] : [];
  return [SCREEN_WORDS.map(view, { x, y }), ...walls, ...nearest.map(({ words }) => words)].join(" ");
}
