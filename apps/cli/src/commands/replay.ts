import { DelvekitError } from "@delvekit/core";
import { createPlayback, createViewer, type GameDefinition, SPEEDS, type Viewer } from "@delvekit/play";
import { decodeRecording, openReplay, readHeader } from "@delvekit/save";
import { attachTerminal, frame, isLive } from "@delvekit/terminal";
import { type Command, InvalidArgumentError } from "commander";
import { inFile } from "../errors";
import { readUserFile } from "../files";
import { wholeNumber } from "../flags";
import { ownerOf } from "../games";
import { print, write } from "../output";
import { concludeBy } from "../signals";

interface Flags {
  readonly verify?: boolean;
  readonly game?: string;
  readonly from?: number;
  readonly speed?: number;
  readonly paused?: boolean;
}

function speed(text: string): number {
  if (Number(text) >= SPEEDS.least && Number(text) <= SPEEDS.most) return Number(text);
  throw new InvalidArgumentError(`Give a number from ${SPEEDS.least} to ${SPEEDS.most}.`);
}

/** Without a terminal, each step that looks different is printed, and so is the last. */
async function printFrames(viewer: Viewer): Promise<void> {
  let before = "";
  for (let step = viewer.position; step <= viewer.length; step++) {
    viewer.seek(step);
    const text = frame(viewer.view());
    if (text !== before || step === viewer.length) await write(`${text}\nStep ${step}/${viewer.length}\n\n`);
    before = text;
  }
}

/** Shows a recording. `name` stands for it in messages. */
export async function watch(game: GameDefinition, name: string, text: string, flags: Flags = {}): Promise<void> {
  const viewer = inFile(name, () => createViewer(game, text));
  viewer.seek(flags.from ?? 0);
  if (!isLive()) return printFrames(viewer);
  const playback = createPlayback(viewer, flags);
  const terminal = attachTerminal(playback);
  concludeBy(await terminal.stopped.finally(terminal.detach).finally(() => playback.pause()));
}

async function run(path: string, flags: Flags): Promise<void> {
  const text = await readUserFile(path);
  const game = await ownerOf(path, inFile(path, () => readHeader(text)).game, flags.game);
  if (!flags.verify) return watch(game, path, text, flags);
  const { ok, message } = inFile(path, () => openReplay(game.ruleset, decodeRecording(text)).verify());
  if (!ok) throw new DelvekitError(`${path}: ${message}`);
  return print(`${path}: ${message}`);
}

/** `delvekit replay`. */
export function configure(command: Command): void {
  command
    .argument("<file>", "a recording, as --record writes")
    .option("--verify", "play it unseen, and name the first checkpoint that differs")
    .option("--game <module>", "its game, if that is not built in")
    .option("--from <step>", "the step to begin at", wholeNumber(0, Number.MAX_SAFE_INTEGER), 0)
    .option("--speed <times>", "how many times the usual pace", speed, 1)
    .option("--paused", "begin paused")
    .addHelpText(
      "after",
      `
Keys:
  Space             pause or go on
  Left, Right       one step back or forward (also , and .)
  -, +              half or twice the speed
  PageUp, PageDown  a twentieth back or forward
  0 to 9, End       seek to that tenth of the recording, or to its end
  q                 quit`,
    )
    .action(run);
}
