import { decodeLines } from "@delvekit/core";
import { createAgent, MAX_AGENT_LINE } from "@delvekit/sim";
import type { Command } from "commander";
import { logAside } from "../aside";
import { loadDefinition } from "../games";
import { modFlag, withMods } from "../mods";
import { warn, write } from "../output";

async function run(word: string, { mod }: { mod?: string[] }): Promise<void> {
  logAside();
  const answer = createAgent(await withMods(await loadDefinition(word), mod));
  if (process.stdin.isTTY) warn('Send one request to a line, beginning with {"op": "reset", "seed": 1}');
  for await (const line of decodeLines(process.stdin, MAX_AGENT_LINE)) await write(`${answer(line)}\n`);
}

/** `delvekit agent`. */
export function configure(command: Command): void {
  command
    .argument("<game>", "a game, or the path of a game's module")
    .addOption(modFlag())
    .addHelpText(
      "after",
      `
Each line of input is one request, and gets one line of reply:
  {"op": "reset", "seed": 1, "options": {}}
  {"op": "step", "input": ...}   or   {"op": "step", "index": 0}
  {"op": "observe"}   {"op": "inputs"}   {"op": "score"}   {"op": "done"}`,
    )
    .action(run);
}
