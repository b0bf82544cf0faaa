import { createPool, LostThread, type Pool, type PoolOptions } from "@delvekit/sim/node";
import { Option } from "commander";
import { blameUsage } from "../errors";
import { wholeNumber } from "../flags";

/** The bundle is its own worker. From its source, the CLI needs a loader in each thread. */
const worker = new URL(
  import.meta.url.endsWith(".ts") ? "../../worker-from-source.mjs" : import.meta.url,
  import.meta.url,
);

/** The pool for a built-in id, or the path of a module. */
export function poolFor(word: string, { jobs, timeout }: PoolOptions): Pool {
  return createPool(word, { jobs, timeout, worker });
}

/** A game's own faults come back as results, so what a pool refuses is the flags, unless it lost a thread. */
export function blameFlags(error: unknown): never {
  if (error instanceof LostThread) throw error;
  return blameUsage(error);
}

/** `--timeout SECONDS`. */
export function timeoutFlag(): Option {
  const about = "call a game crashed when one input takes longer than this (default: 10)";
  return new Option("--timeout <seconds>", about).argParser(wholeNumber(1, 86_400));
}
