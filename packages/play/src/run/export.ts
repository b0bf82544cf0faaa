import { DelvekitError, type Ruleset } from "@delvekit/core";
import { encodeRecording, type Store, type StoredRun } from "@delvekit/save";
import { describeRun, readRun } from "./history";
import { recordingIn, restoreRun } from "./restore";
import { wholeText } from "./run";

export async function needRun(store: Store, game: string, slot: string): Promise<StoredRun> {
  const stored = await readRun(store, game, slot);
  if (!stored) throw new DelvekitError(`${game} has no save named "${slot}"`);
  return stored;
}

/** A stored run's recording, as the text of a file. Rejects with a `DelvekitError` if there is none. */
export async function recordingOfRun(store: Store, game: string, slot: string): Promise<string> {
  const recording = recordingIn(await needRun(store, game, slot));
  if (!recording) throw new DelvekitError(`the save "${slot}" holds no recording`);
  return encodeRecording(recording);
}

/** A stored run, to its last move and with its recording, as the text of a save file. */
export async function exportRun(store: Store, ruleset: Ruleset, slot: string): Promise<string> {
  const stored = await needRun(store, ruleset.id, slot);
  if (stored.moment === undefined) return stored.text;
  const { run, log = { log: [], current: 0 } } = restoreRun(ruleset, stored);
  return wholeText(run, { about: describeRun(stored).about, log });
}
