import { DelvekitError } from "@delvekit/core";
import { createViewer, type Viewer } from "@delvekit/play";
import { decodeRecording, openReplay, readHeader } from "@delvekit/save";
import { attachTerminal, frame, isLive } from "@delvekit/terminal";
import { type Command, InvalidArgumentError } from "commander";
import { inFile } from "../errors";
import { readUserFile } from "../files";
import { wholeNumber } from "../flags";
import { ownerOf } from "../games";
import { print, write } from "../output";
import { Playback, SPEEDS } from "../playback";
import { concludeBy } from "../signals";

interface Flags {
  readonly verify?: boolean;
  readonly game?: string;
  readonly from: number;
  readonly speed: number;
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

async function watch(viewer: Viewer, flags: Flags): Promise<void> {
  const playback = new Playback(viewer, flags.speed, !flags.paused);
  const terminal = attachTerminal(playback);
  try {
    concludeBy(await terminal.stopped);
  } finally {
    playback.pause();
    terminal.detach();
  }
}

async function run(path: string, flags: Flags): Promise<void> {
  const text = await readUserFile(path);
  const game = await ownerOf(path, inFile(path, () => readHeader(text)).game, flags.game);
  if (flags.verify) {
    const { ok, message } = inFile(path, () => openReplay(game.ruleset, decodeRecording(text)).verify());
    if (!ok) throw new DelvekitError(`${path}: ${message}`);
    return print(`${path}: ${message}`);
  }
  const viewer = inFile(path, () => createViewer(game, text));
  viewer.seek(flags.from);
  return isLive() ? watch(viewer, flags) : printFrames(viewer);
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
