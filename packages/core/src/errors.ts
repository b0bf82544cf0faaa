/** One mistake, and where it is. */
export interface Problem {
  /** Keys from the root of the checked data, such as `["monsters", "orc", "drops", 0]`. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

const BRAND = Symbol.for("delvekit.error");

/** A fault in what someone supplied, with a message that is fit to show them. Any other exception is a bug. */
export class DelvekitError extends Error {
  override name = "DelvekitError";
  /** Every mistake found, when the input has places that can be named. */
  readonly problems: readonly Problem[];

  constructor(reason: string | readonly Problem[], options?: ErrorOptions) {
    super(typeof reason === "string" ? reason : reason.map(formatProblem).join("\n"), options);
    this.problems = typeof reason === "string" ? [] : reason;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** A bundled app and the game that it loads may each hold a copy of this class. */
  static override [Symbol.hasInstance](candidate: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must keep the ordinary test
    if (this !== DelvekitError) return Function.prototype[Symbol.hasInstance].call(this, candidate);
    return typeof candidate === "object" && candidate !== null && BRAND in candidate;
  }
}

/** Writes a problem as `monsters.orc.drops[0]: no item "bnoe"`. */
export function formatProblem({ path, message }: Problem): string {
  const place = path.map((key, i) => (typeof key === "number" ? `[${key}]` : i === 0 ? key : `.${key}`)).join("");
  return place ? `${place}: ${message}` : message;
}

/** ` (did you mean "bone"?)` when one of the known names is a likely intent, and otherwise the empty string. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  if (typed.length > 64) return "";
  let best: string | undefined;
  let fewest = Math.floor(typed.length / 3) + 2;
  for (const name of known) {
    if (Math.abs(name.length - typed.length) >= fewest) continue;
    const edits = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (edits < fewest && edits < Math.max(typed.length, name.length)) [best, fewest] = [name, edits];
  }
  return best === undefined ? "" : ` (did you mean "${best}"?)`;
}

/** Insertions, deletions, replacements and swaps of neighbouring letters each count as one. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = (above[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swap = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] as number) + 1 : replace;
      row.push(Math.min(replace, swap, (above[j] as number) + 1, (row[j - 1] as number) + 1));
    }
    [older, above] = [above, row];
  }
  return above[b.length] as number;
}

/** The message of whatever was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
