import { constants } from "node:os";
import { printableJson } from "@delvekit/save";
import type { PairedTally, Tally } from "@delvekit/sim";
import {
  encodeShard,
  LostThread,
  type Played,
  type Pool,
  readPart,
  type ShardPart,
  spanOf,
  type Variant,
} from "@delvekit/sim/node";
import { type Command, Option } from "commander";
import { logAside } from "../aside";
import { asUsage, report } from "../errors";
import { seedFlag, setFlag, wholeNumber } from "../flags";
import { modFlag } from "../mods";
import { warn, write } from "../output";
import { catchSignals } from "../signals";
import { addOutputFlags, checkOutputs, deliverFindings, type OutputFlags } from "../sim/findings";
import { type PlanFlags, planVariants } from "../sim/plan";
import { blameFlags, poolFor, timeoutFlag } from "../sim/pool";
import { counted, Progress } from "../sim/progress";

const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;

interface Flags extends PlanFlags, OutputFlags {
  readonly games: number;
  readonly jobs?: number;
  readonly timeout?: number;
  readonly shard?: ShardPart;
  readonly each?: boolean;
  readonly export?: number;
}

function lineOf([a, b]: Played): string {
  return `${printableJson(b ? { a, b } : a)}\n`;
}

/** Plays this process's games until the last of them or a signal, and shows how far they are. */
async function playAll(pool: Pool, [variant, versus]: [Variant, Variant?], flags: Flags): Promise<Tally | PairedTally> {
  const { games, shard, each } = flags;
  const { from, to } = spanOf(games, shard ?? { shard: 1, shards: 1 });
  const stop = new AbortController();
  void catchSignals().then((signal) => stop.abort(signal));
  const redraws = process.stderr.isTTY && process.env.TERM !== "dumb" && !(each && process.stdout.isTTY);
  const ways = versus ? 2 : 1;
  const progress = new Progress((to - from) * ways, redraws);
  const onGames = async (batch: readonly Played[]): Promise<void> => {
    if (each) await write(batch.map(lineOf).join(""));
    progress.done += batch.length * ways;
  };
  const tally = await pool.play(variant, { games, shard, versus, signal: stop.signal, onGames }).catch((error) => {
    progress.finish();
    if (!(error instanceof LostThread && error.tally)) return blameFlags(error);
    // The games that a lost worker leaves behind are still worth their report.
    process.exitCode = report(error);
    return error.tally;
  });
  warn(progress.finish());
  const played = progress.done / ways;
  if (played === to - from) return tally;
  const kept = `these are the results of the first ${counted(played)} of ${counted(to - from)} seeds`;
  warn(`Stopped early: ${played > 0 ? kept : "no game had ended"}.`);
  process.exitCode ??= 128 + constants.signals[stop.signal.reason as NodeJS.Signals];
  return tally;
}

async function run(word: string, flags: Flags): Promise<void> {
  logAside();
  checkOutputs(flags, [flags.mod ?? [], flags.vsMod ?? [], flags.layout ?? []].flat());
  const pool = poolFor(word, flags);
  const variants = await planVariants(pool, word, flags);
  if (flags.export !== undefined) return write(await pool.export(variants[0], flags.export));
  const { split } = variants[0].run;
  const games = flags.games * (split?.sweep ? split.values.length : 1);
  const tally = await playAll(pool, variants, { ...flags, games });
  if (flags.each) return;
  if (flags.shard) await write(encodeShard({ ...flags.shard, games, tally }));
  else if (("pairs" in tally ? tally.a : tally).games > 0) await deliverFindings(tally, flags);
}

/** `delvekit sim`. */
export function configure(command: Command): void {
  const vsSet = new Option("--vs-set <option=value>", "compare with the same games under another option");
  command
    .argument("<game>", "a game, or the path of a game's module")
    .option("--games <count>", "how many seeds to play", wholeNumber(1, MOST_GAMES), 1000)
    .addOption(seedFlag().default("1"))
    .option("--bot <name>", "one of the game's bots, or random (default: its first)")
    .option("--jobs <count>", "how many threads play (default: one for each core)", wholeNumber(1, MOST_JOBS))
    .option(
      "--max-steps <count>",
      "call a game unfinished after this many inputs (default: 50000)",
      wholeNumber(1, 1e9),
    )
    .addOption(timeoutFlag())
    .addOption(setFlag())
    .addOption(modFlag())
    .option("--layout <file>", "a layout file, for a game that takes one")
    .option("--by <option[=a,b]>", "split the games among all or some values of an option")
    .addOption(
      new Option("--sweep <option[=a,b]>", "play every seed under all or some values of an option").conflicts("by"),
    )
    .addOption(modFlag("--vs-mod", "compare with the same games under a further mod"))
    .addOption(Object.assign(vsSet, { parseArg: setFlag().parseArg }))
    .option("--vs-bot <name>", "compare with the same games played by another bot");
  addOutputFlags(command)
    .addOption(
      new Option("--each", "print a line of JSON for each game, and no report").conflicts(["csv", "html", "out"]),
    )
    .addOption(
      new Option("--export <number>", "print the recording of one game, numbered from 0, and play no others")
        .argParser(wholeNumber(0, MOST_GAMES))
        .conflicts(["csv", "html", "out", "each", "shard", "vsMod", "vsSet", "vsBot"]),
    )
    .addOption(
      new Option("--shard <part/parts>", "play one part of the run, such as 2/8, and print it for delvekit merge")
        .argParser((text) => asUsage(() => readPart(text)))
        .conflicts(["csv", "html", "out"]),
    )
    .action(run);
}
