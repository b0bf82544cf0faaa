/** Counts by name. */
export type Counts = Record<string, number>;

/** Adds to a count. Names come from games and mods, so one such as `__proto__` must be an ordinary key. */
export function count(counts: Counts, name: string, more = 1): void {
  if (Object.hasOwn(counts, name)) (counts[name] as number) += more;
  else Object.defineProperty(counts, name, { value: more, enumerable: true, writable: true, configurable: true });
}

/** The sum of some counts, in an order that depends on the names alone. */
export function mergeCounts(all: readonly Counts[]): Counts {
  const merged: Counts = {};
  for (const counts of all) for (const [name, more] of Object.entries(counts)) count(merged, name, more);
  return Object.fromEntries(Object.entries(merged).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The sum of whole numbers and of their squares, in decimal digits, since they must stay exact past 2^53. */
export interface Sums {
  sum: string;
  squares: string;
}

export function addToSums(sums: Sums, whole: number): void {
  const big = BigInt(whole);
  sums.sum = String(BigInt(sums.sum) + big);
  sums.squares = String(BigInt(sums.squares) + big * big);
}

export function mergeSums(all: readonly Sums[]): Sums {
  const total = (field: keyof Sums): string => String(all.reduce((sum, sums) => sum + BigInt(sums[field]), 0n));
  return { sum: total("sum"), squares: total("squares") };
}

/** All that is kept of one figure over many games. The histogram's keys are values cut to three significant digits. */
export interface Measure extends Sums {
  min: number | null;
  max: number | null;
  histogram: Counts;
}

function bucketOf(whole: number): number {
  let unit = 1;
  while (Math.abs(whole) >= unit * 1000) unit *= 10;
  return whole - (whole % unit);
}

export function addToMeasure(measure: Measure, whole: number): void {
  addToSums(measure, whole);
  measure.min = Math.min(measure.min ?? whole, whole);
  measure.max = Math.max(measure.max ?? whole, whole);
  count(measure.histogram, String(bucketOf(whole)));
}

export function mergeMeasures(all: readonly Measure[]): Measure {
  const extreme = (field: "min" | "max"): number | null => {
    const known = all.flatMap((measure) => measure[field] ?? []);
    return known.length > 0 ? known.reduce((a, b) => Math[field](a, b)) : null;
  };
  const histogram = mergeCounts(all.map((measure) => measure.histogram));
  return { ...mergeSums(all), min: extreme("min"), max: extreme("max"), histogram };
}
