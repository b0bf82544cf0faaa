import { DelvekitError } from "@delvekit/core";
import { listRuns, recordingOfRun } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import { printableJson } from "@delvekit/save";
import type { Command } from "commander";
import { describe, idOf, withStore } from "../data";
import { loadDefinition } from "../games";
import { deliver, localTime, print, table, write } from "../output";
import { watch } from "./replay";

const ACTIONS = ["list", "watch", "export"];

async function list(store: Store, word: string | undefined, json = false): Promise<void> {
  const runs = (await listRuns(store, word && (await idOf(store, word, ACTIONS)))).filter(({ ending }) => ending);
  const rows = runs.map((run) => [
    run.game,
    run.slot,
    localTime(run.ending?.time ?? 0),
    run.ending?.score ?? 0,
    describe(run),
  ]);
  if (json) await write(`${printableJson(runs)}\n`);
  else
    await print(
      rows.length > 0 ? table([["GAME", "RUN", "ENDED", "SCORE", "SUMMARY"], ...rows]) : "No finished games.",
    );
}

function recordingOf(word: string, name: string | undefined): Promise<string> {
  return withStore(async (store) => {
    const id = await idOf(store, word, []);
    const slot = name ?? (await listRuns(store, id)).find(({ ending }) => ending)?.slot;
    if (slot === undefined) throw new DelvekitError(`${id} has no finished game`);
    return recordingOfRun(store, id, slot);
  });
}

/** `delvekit history`. */
export function configure(command: Command): void {
  command
    .command("list [game]", { isDefault: true })
    .description("list the finished games of one game or of all (the default)")
    .option("--json", "print JSON")
    .action((game, { json }) => withStore((store) => list(store, game, json)));
  command
    .command("watch <game> [run]")
    .description("replay a run; the last that ended unless given")
    .action(async (game, run) => watch(await loadDefinition(game), run ?? game, await recordingOf(game, run)));
  command
    .command("export <game> <run> [file]")
    .description("write a run's recording to a file, or to standard output")
    .action(async (game, run, file) => deliver(file, await recordingOf(game, run)));
}
