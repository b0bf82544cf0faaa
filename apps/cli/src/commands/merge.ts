import { mergeShardFiles } from "@delvekit/sim/node";
import type { Command } from "commander";
import { addOutputFlags, checkOutputs, deliverFindings, type OutputFlags } from "../sim/findings";

async function run(paths: [string, ...string[]], flags: OutputFlags): Promise<void> {
  checkOutputs(flags, paths);
  await deliverFindings(await mergeShardFiles(paths), flags);
}

/** `delvekit merge`. */
export function configure(command: Command): void {
  addOutputFlags(command.argument("<shards...>", "the files that sim --shard printed, in any order")).action(run);
}
