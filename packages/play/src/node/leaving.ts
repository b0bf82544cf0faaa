import { DelvekitError } from "@delvekit/core";
import { writeFileAtomic } from "@delvekit/save/files";
import type { Host } from "../host/options";
import type { SaveFolder } from "./folder";

/** What a closed host has left on disk. */
export interface Leaving {
  /** What could not be written where it belonged, each with the place that it went to instead. */
  readonly faults: readonly string[];
  /** The files that hold the game and its recording, whether asked for or rescued. */
  readonly save?: string;
  readonly recording?: string;
}

/**
 * Writes a closed host's game to the files that were asked for, and rescues whatever they or the store refuse.
 * With `record: true`, as after a crash, the recording goes among the rescued files.
 */
export async function takeLeave(
  host: Host,
  folder: SaveFolder,
  { save, record }: { readonly save?: string; readonly record?: string | true } = {},
): Promise<Leaving> {
  const faults: string[] = [];
  const id = host.game?.ruleset.id;
  const attempt = async (work: () => Promise<string>): Promise<string | undefined> =>
    work().catch((error: unknown) => {
      if (!(error instanceof DelvekitError)) throw error;
      return void faults.push(error.message);
    });
  const rescue = async (kind: string, text: string): Promise<string> => {
    const path = await folder.rescue(`${id}.${kind}`, text);
    if (faults.length > 0) faults.push(`${faults.pop()}\nIt is in ${path} instead.`);
    return path;
  };
  const deliver = async (kind: string, path: string, text: string | undefined): Promise<string | undefined> => {
    if (text === undefined) return undefined;
    const written = await attempt(() => writeFileAtomic(path, text).then(() => path));
    return written ?? attempt(() => rescue(kind, text));
  };

  const text = record === true ? host.recording() : undefined;
  let recording = text === undefined ? undefined : await attempt(() => rescue("recording", text));
  if (typeof record === "string") recording = await deliver("recording", record, host.recording());
  let saved = save === undefined ? undefined : await deliver("save", save, host.save());
  const asked = saved === undefined ? undefined : host.save();
  for (const run of host.unsaved) {
    if (asked !== undefined && run.text() === asked) continue;
    faults.push(run.reason);
    saved = (await attempt(async () => rescue("save", run.text()))) ?? saved;
  }
  return { faults, save: saved, recording };
}
