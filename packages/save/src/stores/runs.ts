import { DelvekitError } from "@delvekit/core";
import { headerLine, readHeader, type Summary } from "../format/envelope";
import type { Backend, SlotEdit } from "./backend";
import type { Expected, SaveSlot, StoredSave } from "./store";

/** What one write adds to a run. Its cost follows what is given here, and not how long the run is. */
export interface RunChange {
  /** For menus. With a true `ended`, the slot is left out of `listSaves` and `readSave`. */
  readonly summary: Summary;
  /** A short text that takes the place of the one before. */
  readonly moment: string;
  /** One more entry for the journal. */
  readonly entry?: string;
  /** A save that takes the place of the one before. */
  readonly snapshot?: string;
  /** Begins the journal anew, which needs a snapshot. The first write to a slot must do so. */
  readonly afresh?: boolean;
}

/** A slot with its latest snapshot as `text`. A plain save has no moment, and an empty journal. */
export interface StoredRun extends StoredSave {
  readonly moment?: string;
  readonly journal: readonly string[];
}

/** A store's slots as runs: each is a snapshot with a journal that only grows, under the slot's one revision. */
export interface RunStore {
  /** As `listSaves`, with the ended runs too. */
  list(game?: string): Promise<SaveSlot[]>;
  read(game: string, slot: string): Promise<StoredRun | undefined>;
  /** Returns the new revision. Rejects with a `ConflictError` if the slot is not as expected. */
  write(game: string, slot: string, change: RunChange, expected: Expected): Promise<number>;
}

/** The second line of a run's slot. The bulk lies in parts, so that a turn rewrites none of it. */
interface Head {
  /** Begins the name of each part. */
  readonly journal: string;
  readonly snapshots: number;
  readonly pages: number;
  /** The entries that fill no page yet. */
  readonly tail: readonly string[];
  readonly moment: string;
}

/** Characters of entries at which the tail becomes a page. */
const PAGE = 4096;
/** Above any real run, so that a damaged count cannot keep a reader busy. */
const MAX_PAGES = 1_000_000;

// Two names take turns, so that a new snapshot never touches the one that the slot still refers to.
const snapshotName = ({ journal, snapshots }: Head, ahead = 0): string => `${journal}-s${(snapshots + ahead) % 2}`;
const pageNames = ({ journal, pages }: Head): string[] => Array.from({ length: pages }, (_, i) => `${journal}-${i}`);
const partsOf = (head: Head | undefined): string[] =>
  head ? [snapshotName(head), snapshotName(head, 1), ...pageNames(head)] : [];

function entriesIn(page: unknown): string[] {
  return Array.isArray(page) ? page.filter((entry) => typeof entry === "string") : [];
}

function parse(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** Undefined for a plain save, and for a head that is damaged, which is then refused as a save would be. */
function headOf(text = ""): Head | undefined {
  const start = text.indexOf("\n") + 1;
  const head = text.startsWith('{"journal":', start) ? (parse(text.slice(start)) as Head | undefined) : undefined;
  const sound = head && /^\d+$/.test(head.journal) && [head.snapshots, head.pages].every(Number.isSafeInteger);
  return sound && head.pages >= 0 && head.pages <= MAX_PAGES ? { ...head, tail: entriesIn(head.tail) } : undefined;
}

function extend(old: string | undefined, { summary, moment, entry, snapshot, afresh }: RunChange): SlotEdit {
  const before = headOf(old);
  if (afresh ? snapshot === undefined : !before) throw new DelvekitError("a run begins afresh, with a snapshot");
  const journal = crypto.getRandomValues(new Uint32Array(2)).join("");
  const base = afresh || !before ? { journal, snapshots: 0, pages: 0, tail: [] } : before;
  const tail = entry === undefined ? base.tail : [...base.tail, entry];
  const full = tail.reduce((length, text) => length + text.length, 0) >= PAGE;
  const head: Head = {
    journal: base.journal,
    snapshots: base.snapshots + Number(snapshot !== undefined),
    pages: base.pages + Number(full),
    tail: full ? [] : tail,
    moment,
  };
  return {
    text: `${headerLine({ ...readHeader(snapshot ?? (old as string)), summary })}\n${JSON.stringify(head)}`,
    put: {
      ...(snapshot !== undefined && { [snapshotName(head)]: snapshot }),
      ...(full && { [`${head.journal}-${base.pages}`]: JSON.stringify(tail) }),
    },
    drop: afresh ? partsOf(before) : snapshot === undefined ? [] : [snapshotName(head, 1)],
  };
}

/** The slots of a backend, whether each holds a plain save or a run. */
export class Slots {
  constructor(private readonly backend: Backend) {}

  /** Puts a plain save, or nothing, in place of whatever is there. */
  replace(game: string, slot: string, text: string | null, expected: Expected): ReturnType<Backend["editSlot"]> {
    return this.backend.editSlot(game, slot, expected, (old) => ({ text, drop: partsOf(headOf(old)) }));
  }

  async remove(game: string, slot: string, expected: Expected): Promise<boolean> {
    // A slot that cannot be read is not empty. One that is empty is left alone, so that no trace of it is made.
    const before = await this.backend.readSave(game, slot).catch(() => "damaged");
    if (!before && typeof expected !== "number") return false;
    return (await this.replace(game, slot, null, expected)).replaced || before === "damaged";
  }

  async extend(game: string, slot: string, change: RunChange, expected: Expected): Promise<number> {
    return (await this.backend.editSlot(game, slot, expected, (old) => extend(old, change))).revision;
  }

  async read(game: string, slot: string, withJournal: boolean): Promise<StoredRun | undefined> {
    for (;;) {
      const stored = await this.backend.readSave(game, slot);
      const head = headOf(stored?.text);
      if (!stored || !head) return stored && { ...stored, journal: [] };
      const [text = ""] = await this.backend.readParts(game, [snapshotName(head)]);
      if (await this.hasMoved(stored, head, true)) continue;
      const pages = withJournal ? await this.backend.readParts(game, pageNames(head)) : [];
      if (pages.includes(undefined) && (await this.hasMoved(stored, head, false))) continue;
      const journal = [...pages.flatMap((page) => entriesIn(parse(page))), ...head.tail];
      return { ...stored, text, moment: head.moment, journal };
    }
  }

  /** Whether a writer has replaced parts while they were being read. */
  private async hasMoved({ game, slot }: SaveSlot, head: Head, snapshotToo: boolean): Promise<boolean> {
    const now = headOf((await this.backend.readSave(game, slot))?.text);
    return now?.journal !== head.journal || (snapshotToo && now.snapshots !== head.snapshots);
  }
}
