import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGrid, type Grid, type Point } from "@delvekit/grid";

/** A map of the Moving AI benchmarks, with its trips. */
export interface Scenario {
  readonly name: string;
  readonly grid: Grid;
  readonly trips: readonly (readonly [Point, Point])[];
  /** For each trip, the optimal length with diagonals of √2 that cut no corner, to six digits. */
  readonly lengths: readonly number[];
}

/** The maps in `movingai` under the folder that DELVEKIT_SAMPLES names; none if that is not set. */
export function scenarios(): Scenario[] {
  const samples = process.env.DELVEKIT_SAMPLES;
  if (!samples) return [];
  const folder = join(samples, "movingai");
  const linesOf = (file: string): string[] => readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".map"))
    .map((file) => {
      const rows = linesOf(file).slice(4);
      const grid = createGrid(rows[0]?.length ?? 0, rows.length, (x, y) => ".GS".includes(rows[y]?.[x] ?? "@"));
      const numbers = linesOf(`${file}.scen`)
        .slice(1)
        .map((line) => line.split("\t").slice(4).map(Number) as [number, number, number, number, number]);
      return {
        name: file.slice(0, -".map".length),
        grid,
        trips: numbers.map(
          ([x, y, toX, toY]) =>
            [
              { x, y },
              { x: toX, y: toY },
            ] as const,
        ),
        lengths: numbers.map((row) => row[4]),
      };
    });
}
