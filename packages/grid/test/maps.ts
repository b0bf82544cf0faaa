import { cellAt, createGrid, directions, type Grid, type MoveOptions, offset, type Point } from "@delvekit/grid";
import fc from "fast-check";

export const runs = { seed: 7, numRuns: 300 };

export const cellsOf = ({ width, height }: Grid): Point[] =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

/** Small maps with open edges, from empty to half walled. */
export const grids = fc
  .tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 12 }), fc.integer({ min: 0, max: 5 }))
  .chain(([width, height, walls]) =>
    fc
      .array(fc.noBias(fc.nat(9)), { minLength: width * height, maxLength: width * height })
      .map((rolls) => createGrid(width, height, (x, y) => rolls[y * width + x] >= walls)),
  );

export const cellIn = ({ width, height }: Grid) => fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });

export const movesOn = (grid: Grid) =>
  fc.record(
    {
      ways: fc.constantFrom(4, 8),
      corners: fc.constantFrom("squeeze", "cut", "avoid"),
      diagonal: fc.constantFrom(1, Math.SQRT2, 2),
      blocked: fc.array(cellIn(grid), { maxLength: 5 }),
      costs: fc
        .uint8Array({ minLength: grid.cells.length, maxLength: grid.cells.length, max: 9 })
        .map((cells) => ({ ...grid, cells })),
    },
    { requiredKeys: [] },
  );

export const among = (cells: Iterable<Point> = [], { x, y }: Point) => [...cells].some((c) => c.x === x && c.y === y);

/** The cost of one step by the rules of movement alone, whatever stands at its ends; Infinity if they forbid it. */
export function stepCost(grid: Grid, from: Point, to: Point, options: MoveOptions) {
  const { ways = 8, corners = "squeeze", diagonal = 1, costs } = options;
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const entry = costs ? Math.max(1, cellAt(costs, to)) : 1;
  if (dx + dy === 1) return entry;
  const flanks = cellAt(grid, { x: from.x, y: to.y }) + cellAt(grid, { x: to.x, y: from.y });
  const allowed = dx === 1 && dy === 1 && ways === 8 && flanks >= { squeeze: 0, cut: 1, avoid: 2 }[corners];
  return allowed ? entry * diagonal : Infinity;
}

/** Bellman and Ford's method: lowers every open cell from its neighbours until nothing changes. */
export function plainDistances(grid: Grid, goals: (Point & { handicap?: number })[], options: MoveOptions) {
  const best = cellsOf(grid).map((cell) =>
    Math.min(...goals.filter((goal) => among([goal], cell)).map((goal) => goal.handicap ?? 0)),
  );
  for (let changed = true; changed; ) {
    changed = false;
    cellsOf(grid).forEach((cell, i) => {
      for (const by of cellAt(grid, cell) ? directions(8).map(offset) : []) {
        const next = { x: cell.x + by.x, y: cell.y + by.y };
        if (!among(goals, next) && (!cellAt(grid, next) || among(options.blocked, next))) continue;
        const total = best[next.y * grid.width + next.x] + stepCost(grid, cell, next, options);
        if (total < best[i] - 1e-9) [best[i], changed] = [total, true];
      }
    });
  }
  return (cell: Point) => best[cell.y * grid.width + cell.x];
}

export const rounded = (n: number) => Math.round(n * 1e6) / 1e6 + 0;

/** Some cells of a map as rows of text, with `o` for each. */
export const picture = (grid: Grid, cells: Point[]) =>
  cellsOf(grid)
    .map((cell) => (among(cells, cell) ? "o" : "-"))
    .join("")
    .match(new RegExp(`.{${grid.width}}`, "g"));
