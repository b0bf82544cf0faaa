import { createHash, randomBytes } from "node:crypto";
import { type FileHandle, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BUSY, codeOf, ifMissing } from "./failures";

/** How long a writer waits for another, in milliseconds. */
export const PATIENCE_MS = 5_000;

/** A draft this old is given up even if its process seems to live: it may be suspended, or on another machine. */
const STALE_MS = 30_000;

/** The waits double up to this, so a rename is tried for about twice as long. */
const LONGEST_RENAME_WAIT_MS = 1_280;

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Whether another writer's draft is there. Those that dead writers left are removed on the way. */
async function hasRival(folder: string, prefix: string, own: string): Promise<boolean> {
  for (const name of await readdir(folder)) {
    if (name === own || !name.startsWith(prefix)) continue;
    const [host, pid] = name.slice(prefix.length).split("-");
    const draft = await stat(join(folder, name)).catch(ifMissing);
    if (!draft) continue;
    const dead = host === digest(hostname()) && !isRunning(Number(pid));
    if (!dead && Math.abs(Date.now() - draft.mtimeMs) < STALE_MS) return true;
    await rm(join(folder, name), { force: true });
  }
  return false;
}

/** Makes an empty draft beside a file, and keeps it only if it is the only one. The draft is thus also the lock. */
async function claim(path: string): Promise<[draft: string, handle: FileHandle]> {
  const folder = dirname(path);
  const prefix = `.draft-${digest(basename(path))}-`;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(1 + Math.random() * 20)) {
    const name = `${prefix}${digest(hostname())}-${process.pid}-${randomBytes(6).toString("hex")}`;
    const draft = join(folder, name);
    const handle = await open(draft, "wx");
    let alone = false;
    try {
      alone = !(await hasRival(folder, prefix, name));
    } finally {
      if (!alone) await handle.close().finally(() => rm(draft, { force: true }));
    }
    if (alone) return [draft, handle];
  }
  throw new Error(BUSY);
}

/** On Windows and its shares, a reader, an indexer or a virus scanner that has either file open makes a rename fail. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let wait = 5; ; wait *= 2) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (wait > LONGEST_RENAME_WAIT_MS || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error))) throw error;
      await sleep(wait);
    }
  }
}

/** Makes a folder's list of names durable, where the system can: Windows and some network disks cannot. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r").catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** Makes a folder and those above it, durably. */
export async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  for (let made = folder; first && made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}

/**
 * Replaces a file with what `produce` gives, which runs while no other writer can. A writer that was wrongly taken for
 * dead has lost its draft, so its rename fails and it overwrites nothing.
 */
export async function replaceFile(path: string, produce: () => Promise<string>): Promise<void> {
  const [draft, handle] = await claim(path);
  try {
    try {
      const old = await stat(path).catch(ifMissing);
      // Not every file system has modes.
      if (old) await handle.chmod(old.mode).catch(() => {});
      await handle.writeFile(await produce());
      await handle.sync();
    } finally {
      await handle.close();
    }
    await renamePatiently(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  await syncFolder(dirname(path));
}
