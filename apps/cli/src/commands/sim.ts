import { availableParallelism, constants } from "node:os";
import { addPair, addResult, emptyPairedTally, emptyTally, exportGame, type GameResult } from "@delvekit/sim";
import { type Command, Option } from "commander";
import { logAside } from "../aside";
import { report } from "../errors";
import { seedFlag, setFlag, wholeNumber } from "../flags";
import { modFlag } from "../mods";
import { ClosedPipe, warn, write } from "../output";
import { catchSignals } from "../signals";
import type { Played } from "../sim/errand";
import { addOutputFlags, checkOutputs, deliverFindings, type OutputFlags } from "../sim/findings";
import { type PlanFlags, planVariants, type Variant } from "../sim/plan";
import { playInPool } from "../sim/pool";
import { counted, Progress } from "../sim/progress";
import { encodeShard, type Part, readPart, spanOf } from "../sim/shards";

const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;

interface Flags extends PlanFlags, OutputFlags {
  readonly games: number;
  readonly jobs?: number;
  readonly shard?: Part;
  readonly each?: boolean;
  readonly export?: number;
}

/** Hands over the results of this process's games in order, until the last of them or a signal. Says how many. */
async function playAll(
  word: string,
  variants: readonly Variant[],
  { games, shard, each, jobs = availableParallelism() }: Flags,
  take: (batch: readonly Played[]) => Promise<void> | void,
): Promise<number> {
  const { from, to } = spanOf(games, shard ?? { shard: 1, shards: 1 });
  const task = { word, from, to, variants: variants.map(({ mods, run }) => ({ mods, run })) };
  const signalled = catchSignals();
  const redraws = process.stderr.isTTY && process.env.TERM !== "dumb" && !(each && process.stdout.isTTY);
  const progress = new Progress((to - from) * variants.length, redraws);
  let played = 0;
  try {
    for await (const batch of playInPool(task, jobs, signalled)) {
      await take(batch);
      played += batch.length;
      progress.done = played * variants.length;
    }
  } catch (error) {
    progress.finish();
    if (error instanceof ClosedPipe) throw error;
    // The games that a lost worker leaves behind are still worth their report.
    process.exitCode = report(error);
  }
  warn(progress.finish());
  if (played === to - from) return played;
  const kept = `these are the results of the first ${counted(played)} of ${counted(to - from)} seeds`;
  warn(`Stopped early: ${played > 0 ? kept : "no game had ended"}.`);
  process.exitCode ??= 128 + constants.signals[(await signalled) as NodeJS.Signals];
  return played;
}

function lineOf([a, b]: Played): string {
  return `${JSON.stringify(b ? { a, b } : a)}\n`;
}

async function run(word: string, flags: Flags): Promise<void> {
  logAside();
  checkOutputs(flags, [flags.mod ?? [], flags.vsMod ?? [], flags.layout ?? []].flat());
  const variants = await planVariants(word, flags);
  const [first, second] = variants;
  if (flags.export !== undefined) return write(exportGame(first.game, first.run, flags.export));
  if (flags.each) {
    await playAll(word, variants, flags, (batch) => write(batch.map(lineOf).join("")));
    return;
  }

  const tally = second ? emptyPairedTally(first.run, second.run) : emptyTally(first.run);
  const played = await playAll(word, variants, flags, (batch) => {
    for (const [a, b] of batch) {
      if ("pairs" in tally) addPair(tally, a, b as GameResult);
      else addResult(tally, a);
    }
  });
  if (flags.shard) await write(encodeShard({ ...flags.shard, games: flags.games, tally }));
  else if (played > 0) await deliverFindings(tally, flags);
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
    .addOption(setFlag())
    .addOption(modFlag())
    .option("--layout <file>", "a layout file, for a game that takes one")
    .option("--by <option[=a,b]>", "split the games among all or some values of an option")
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
        .argParser(readPart)
        .conflicts(["csv", "html", "out"]),
    )
    .action(run);
}
