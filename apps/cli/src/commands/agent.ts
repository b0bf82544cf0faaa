import { createAgent, MAX_AGENT_LINE } from "@delvekit/sim";
import type { Command } from "commander";
import { logAside } from "../aside";
import { loadDefinition } from "../games";
import { modFlag, withMods } from "../mods";
import { warn, write } from "../output";

/** The lines of some UTF-8. One past the limit is cut just beyond it, so that it is refused without being held whole. */
async function* boundedLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let line = "";
  for await (const bytes of input) {
    for (const [i, piece] of decoder.decode(bytes, { stream: true }).split("\n").entries()) {
      if (i > 0) {
        yield line;
        line = "";
      }
      line += piece.slice(0, MAX_AGENT_LINE + 1 - line.length);
    }
  }
  if (line !== "") yield line;
}

async function run(word: string, { mod }: { mod?: string[] }): Promise<void> {
  logAside();
  const answer = createAgent(await withMods(await loadDefinition(word), mod));
  if (process.stdin.isTTY) warn('Send one request to a line, beginning with {"op": "reset", "seed": 1}');
  for await (const line of boundedLines(process.stdin)) await write(`${answer(line)}\n`);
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
