import { ConflictError, type Store } from "@delvekit/save";

const AUTOSAVE = "auto-";

export function isAutosave(slot: string): boolean {
  return slot.startsWith(AUTOSAVE);
}

/** Nine digits that no seed decides: for a first seed, and for names that two processes must not share. */
export function randomDigits(): string {
  return String(1e8 + ((crypto.getRandomValues(new Uint32Array(1))[0] as number) % 9e8));
}

/** Works with a store so that its failures become notices, and play goes on. A user's own store may throw anything. */
export async function guarded<T>(
  what: string,
  tell: (notice: string) => void,
  work: () => Promise<T>,
  isFailure: (error: unknown) => boolean = () => true,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!isFailure(error)) throw error;
    tell(`${what}: ${error instanceof Error ? error.message : error}`);
    return undefined;
  }
}

/** One game's autosave. Each game has a slot of its own, so starting another never overwrites it. */
export class Autosave {
  /** Whether the game has moved on since it was last written. */
  dirty = false;
  private writing: Promise<unknown> = Promise.resolve();
  /** A write that has not begun. A later one takes its place, so that a slow store never falls far behind. */
  private waiting: { text: string; readonly done: Promise<void> } | undefined;

  constructor(
    private readonly store: Store,
    private readonly game: string,
    private readonly tell: (notice: string) => void,
    public held?: { readonly slot: string; readonly revision: number },
  ) {}

  /** Queues work behind earlier writes, each of which learns the revision that the next expects. */
  private queue(what: string, work: () => Promise<void>): Promise<void> {
    const done = this.writing.then(() => guarded(what, this.tell, work));
    this.writing = done.catch(() => {});
    return done;
  }

  write(text: string): Promise<void> {
    this.dirty = false;
    if (this.waiting) {
      this.waiting.text = text;
      return this.waiting.done;
    }
    const done = this.queue("The game could not be saved", async () => {
      if (this.waiting === job) this.waiting = undefined;
      try {
        await this.putOrMove(job.text);
      } catch (error) {
        this.dirty = true;
        throw error;
      }
    });
    const job = { text, done };
    this.waiting = job;
    return done;
  }

  private async putOrMove(text: string): Promise<void> {
    try {
      await this.put(text);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      this.held = undefined;
      await this.put(text);
      this.tell("This game has also been played elsewhere. Both are kept, as separate saves.");
    }
  }

  private async put(text: string): Promise<void> {
    const slot = this.held?.slot ?? `${AUTOSAVE}${randomDigits()}`;
    this.held = { slot, revision: await this.store.writeSave(this.game, slot, text, this.held?.revision ?? null) };
  }

  /** Removes the autosave, unless it has since been played on elsewhere. */
  discard(): Promise<void> {
    this.dirty = false;
    this.waiting = undefined;
    return this.queue("The old save could not be removed", async () => {
      const { held } = this;
      this.held = undefined;
      await (held && this.store.removeSave(this.game, held.slot, held.revision))?.catch((error: unknown) => {
        if (!(error instanceof ConflictError)) throw error;
      });
    });
  }

  async settled(): Promise<void> {
    await this.writing;
  }
}
