import { checkData, DelvekitError, hashData, integer, type Problem, type Schema } from "@delvekit/core";
import { printableJson } from "@delvekit/save";
import { readTextFile } from "@delvekit/save/files";
import * as v from "valibot";
import { version } from "../../package.json";
import { mergePairedTallies, type PairedTally } from "../bulk/comparison";
import { readTally } from "../bulk/read";
import { mergeTallies, type Tally } from "../bulk/tally";
import type { Span } from "./errand";

const FORMAT = "delvekit-shard";
const MOST_SHARDS = 10_000;
const MAX_SHARD_BYTES = 32 * 2 ** 20;
const MOST_NAMED = 10;

/** One part of a run. `{ shard: 2, shards: 8 }` is the second of eight. */
export interface ShardPart {
  readonly shard: number;
  readonly shards: number;
}

/** What one part of a run came to. `games` counts those of the whole run. */
export interface Shard extends ShardPart {
  readonly games: number;
  readonly tally: Tally | PairedTally;
}

const PARTS = `shards count from 1, and there are at most ${MOST_SHARDS}`;

export function partSchema(): Schema<ShardPart> {
  const counts = v.object({ shard: integer(1, MOST_SHARDS), shards: integer(1, MOST_SHARDS) });
  return v.pipe(
    counts,
    v.check(({ shard, shards }) => shard <= shards, PARTS),
  );
}

/** Reads `2/8`. Throws a `DelvekitError` for anything that is no part of a run. */
export function readPart(text: string): ShardPart {
  const [shard = 0, shards = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (v.is(partSchema(), { shard, shards })) return { shard, shards };
  throw new DelvekitError(`write a shard as 2/8, not "${text}": ${PARTS}`);
}

/** The games that fall to one part of a run. */
export function spanOf(games: number, { shard, shards }: ShardPart): Span {
  return { from: Math.floor((games * (shard - 1)) / shards), to: Math.floor((games * shard) / shards) };
}

/** A shard as one line of JSON. */
export function encodeShard(shard: Shard): string {
  return `${printableJson({ format: FORMAT, delvekit: version, ...shard, hash: hashData(shard.tally) })}\n`;
}

const envelope = v.strictObject({
  format: v.literal(FORMAT),
  delvekit: v.string(),
  shard: integer(1, MOST_SHARDS),
  shards: integer(1, MOST_SHARDS),
  games: integer(1),
  tally: v.unknown(),
  hash: v.string(),
});

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DelvekitError("this is not a shard, or it is cut short: it is not JSON");
  }
}

function decodeShard(text: string): Shard {
  if (text.trim() === "") throw new DelvekitError("it is empty: this shard was not played to its end");
  const data = Object(parsed(text));
  if (data.format !== FORMAT) throw new DelvekitError("this is not a shard: sim --shard prints one");
  if (data.delvekit !== version) throw new DelvekitError(`another version than Delvekit ${version} made this shard`);
  const problems: Problem[] = [];
  const checked = checkData(envelope, data, [], problems);
  if (!checked || problems.length > 0) throw new DelvekitError(problems.slice(0, MOST_NAMED));
  const tally = readTally(checked.tally);
  if (checked.shard > checked.shards || hashData(tally) !== checked.hash)
    throw new DelvekitError("this shard was changed after it was made");
  const { from, to } = spanOf(checked.games, checked);
  const { games } = "pairs" in tally ? tally.a : tally;
  if (games !== to - from) throw new DelvekitError(`this shard was stopped after ${games} of its ${to - from} games`);
  return { ...checked, tally };
}

function join(a: Shard, b: Shard): Shard {
  const refuse = (why: string): DelvekitError => new DelvekitError(`these results are not parts of one run: ${why}`);
  if (a.games !== b.games) throw refuse(`one is of ${a.games} games, and one of ${b.games}`);
  if (a.shards !== b.shards) throw refuse(`one is of ${a.shards} shards, and one of ${b.shards}`);
  if ("pairs" in a.tally && "pairs" in b.tally) return { ...a, tally: mergePairedTallies([a.tally, b.tally]) };
  if ("pairs" in a.tally || "pairs" in b.tally) throw refuse("only one compares two variants");
  return { ...a, tally: mergeTallies([a.tally, b.tally]) };
}

function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof DelvekitError ? new DelvekitError(`${path}: ${error.message}`) : error;
  }
}

/** The tally of a whole run. Throws a `DelvekitError` unless the files hold each of its shards once, and no others. */
export async function mergeShardFiles(paths: readonly string[]): Promise<Tally | PairedTally> {
  const read = async (path: string): Promise<Shard> => {
    const text = await readTextFile(path, MAX_SHARD_BYTES);
    return inFile(path, () => decodeShard(text));
  };
  const [first, ...rest] = paths;
  if (first === undefined) throw new DelvekitError("there is nothing to merge");
  let whole = await read(first);
  const sources = new Map([[whole.shard, first]]);
  for (const path of rest) {
    const part = await read(path);
    whole = inFile(`${first} and ${path}`, () => join(whole, part));
    const twin = sources.get(part.shard);
    if (twin) throw new DelvekitError(`${twin} and ${path} are both shard ${part.shard}/${part.shards}`);
    sources.set(part.shard, path);
  }
  const missing = Array.from({ length: whole.shards }, (_, i) => i + 1).filter((shard) => !sources.has(shard));
  if (missing.length === 0) return whole.tally;
  const named = missing.slice(0, MOST_NAMED).map((shard) => `${shard}/${whole.shards}`);
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : "";
  throw new DelvekitError(`missing ${missing.length === 1 ? "shard" : "shards"} ${named.join(", ")}${more}`);
}
