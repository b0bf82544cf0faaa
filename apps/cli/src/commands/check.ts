import { printableJson } from "@delvekit/save";
import { formatCheck } from "@delvekit/sim";
import type { Command } from "commander";
import { logAside } from "../aside";
import { type Assignments, gameOptions, seedFlag, setFlag, wholeNumber } from "../flags";
import { loadDefinition } from "../games";
import { applyMods, modFlag, readMods } from "../mods";
import { ClosedPipe, write } from "../output";
import { blameFlags, poolFor, timeoutFlag } from "../sim/pool";

interface Flags {
  readonly seed: string;
  readonly inputs?: number;
  readonly keys?: number;
  readonly deepest?: number;
  readonly set?: Assignments;
  readonly mod?: string[];
  readonly timeout?: number;
  readonly json?: boolean;
}

async function run(word: string, { seed, inputs, keys, deepest, set, mod, timeout, json }: Flags): Promise<void> {
  logAside();
  const mods = await readMods(mod);
  const game = await applyMods(await loadDefinition(word), mods);
  const options = gameOptions(game.ruleset, set);
  const pool = poolFor(word, { timeout });
  const result = await pool.check({ seed, inputs, keys, deepest, options }, mods).catch(blameFlags);
  if (!result.ok) process.exitCode = 1;
  await write(json ? `${printableJson(result, 2)}\n` : formatCheck(result)).catch((error: unknown) => {
    // A reader that closes the pipe early must not turn a failure into a success.
    if (!(error instanceof ClosedPipe)) throw error;
  });
}

/** `delvekit check`. */
export function configure(command: Command): void {
  command
    .argument("<game>", "a game, or the path of a game's module")
    .addOption(seedFlag().default("1"))
    .option("--inputs <count>", "how many random inputs in all (default: 10000)", wholeNumber(0, 1e9))
    .option("--keys <count>", "how many random keys in all (default: 1000)", wholeNumber(0, 1e9))
    .option("--deepest <depth>", "start games at each depth from 1 to this (default: 1)", wholeNumber(1, 1_000_000))
    .addOption(setFlag())
    .addOption(modFlag())
    .addOption(timeoutFlag())
    .option("--json", "print the result as JSON")
    .action(run);
}
