import { DelvekitError, reasonOf } from "@delvekit/core";
import { ConflictError, encodeRecording, type Store, type StoredRun } from "@delvekit/save";
import { readRun } from "./history";
import { factsIn, follows, recordingIn } from "./restore";
import {
  disqualify,
  MOMENTS,
  momentOf,
  part,
  type Run,
  randomSeed,
  type Sight,
  snapshotText,
  standingOf,
  summaryOf,
  wholeText,
} from "./run";

/** What a keeper needs of its host. */
export interface Keeping {
  readonly store: Store;
  /** False once the run is no longer on screen. */
  sight(): Sight | false;
  /** Whether the run has one holder at a time. */
  exclusive(): boolean;
  tell(notice: string): void;
  /** Hears that the run has a new slot, or is safe again after a failure. */
  changed(): void;
  /** Hears that this copy is out of date, and must not be played on. */
  ousted(error: DelvekitError): void;
}

const PLAYED_ELSEWHERE = "This game has also been played elsewhere. Both are kept, as separate saves.";

/** Each try follows another holder's write, so more than a few mean that it is being played there. */
const MAX_TRIES = 4;

/** Holds one run's place in the store. Writes go one at a time, and each takes the run as it is when its turn comes. */
export class Keeper {
  /** The slot, as this holder last saw it. */
  held: { readonly slot: string; readonly revision: number } | undefined;
  /** Another holder has the run, or has ended it. */
  stale = false;
  /** Why the latest write failed, if it did. */
  failure: string | undefined;
  /** Set while a rule's fault has left the game half changed. */
  frozen = false;
  /** Whether the store has ever had this run, and whether it has had its ending. */
  known = false;
  knownEnded = false;
  /** The run has left the store for good. */
  retired = false;
  /** Deletes the save that the run came from, which waits until the run is safe elsewhere. */
  consume: (() => Promise<void>) | undefined;
  readonly token = randomSeed();
  /** How many steps the slot's journal and snapshot cover, and its moment. Undefined if it must be written afresh. */
  private written: { steps: number; snapshot: number; moment: string } | undefined;
  private afresh = false;
  private jobs = 0;
  private seen: Sight = { about: "", log: { log: [], current: 0 } };
  private writing: Promise<unknown> = Promise.resolve();
  private waiting: { snapshot: boolean; readonly done: Promise<void> } | undefined;

  constructor(
    readonly run: Run,
    private readonly host: Keeping,
  ) {}

  /** Takes a slot as this run's. With `snapshot`, the steps that its snapshot covers, it holds the run as it is. */
  hold({ slot, revision }: Pick<StoredRun, "slot" | "revision">, snapshot?: number): void {
    this.held = { slot, revision };
    this.known = true;
    // The only holder must write at once, which is how the one before learns that it is out.
    const moment = this.exclusive && !this.run.facts.ending ? "" : this.moment();
    this.written = snapshot === undefined ? undefined : { steps: this.run.game.steps, snapshot, moment };
  }

  get exclusive(): boolean {
    return this.host.exclusive();
  }

  /** What the player has in front of them, or had last. */
  sight(): Sight {
    this.seen = this.host.sight() || this.seen;
    return this.seen;
  }

  /** The whole run as a save file. */
  text(): string {
    return wholeText(this.run, this.sight());
  }

  /** Whether the slot holds the game as it was taken up or last written. */
  get current(): boolean {
    return !this.afresh && this.written?.steps === this.run.game.steps;
  }

  get busy(): boolean {
    return this.jobs > 0;
  }

  /** Brings the store up to date, with a `snapshot` if one is wanted. A failure becomes a notice. */
  keep(snapshot = false): Promise<void> {
    if (this.waiting) {
      this.waiting.snapshot ||= snapshot;
      return this.waiting.done;
    }
    const done = this.queue(async () => {
      this.waiting = undefined;
      const { held, failure } = this;
      try {
        for (let tries = 1; !(await this.write(job.snapshot)) && !(await this.giveWay()); tries++)
          if (tries === MAX_TRIES) throw new Error("another program keeps changing it");
        this.failure = undefined;
      } catch (error) {
        this.failure = `The game could not be saved: ${reasonOf(error)}`;
      }
      if (this.held && !this.failure) await this.useUpSource();
      if (this.failure) this.host.tell(this.failure);
      else if (failure || held?.slot !== this.held?.slot) this.host.changed();
    });
    const job = { snapshot, done };
    this.waiting = job;
    return done;
  }

  async useUpSource(): Promise<void> {
    const { consume } = this;
    this.consume = undefined;
    await consume?.().catch((error: unknown) =>
      this.host.tell(`The old save could not be removed: ${reasonOf(error)}`),
    );
  }

  /** Writes even if nothing has changed. */
  claim(): Promise<void> {
    void this.queue(async () => this.written && Object.assign(this.written, { moment: "" }));
    return this.keep();
  }

  /** Has the next write begin the journal anew, which also packs it. */
  repack(): void {
    this.afresh = true;
  }

  /** After a change that no input made, the recording so far no longer leads to the game. */
  recordAnew(): void {
    this.run.game.restart();
    this.repack();
  }

  /** Gives the slot up, and removes it unless it has changed elsewhere. False if the store failed. */
  release(): Promise<boolean> {
    return this.queue(async () => {
      const { held, run, host } = this;
      const remove = async (): Promise<unknown> =>
        held && host.store.removeSave(run.game.ruleset.id, held.slot, held.revision);
      const gone = await remove().then(
        () => true,
        (error: unknown) => error instanceof ConflictError,
      );
      if (gone) [this.held, this.written] = [undefined, undefined];
      return gone;
    });
  }

  async settled(): Promise<void> {
    await this.writing;
  }

  private queue<T>(work: () => Promise<T>): Promise<T> {
    this.jobs++;
    const done = this.writing.then(work).finally(() => this.jobs--);
    this.writing = done.catch(() => {});
    return done;
  }

  private moment(sight = this.sight()): string {
    return MOMENTS.encode(momentOf(this.run, sight));
  }

  /** False if someone else has changed the slot. */
  private async write(wantsSnapshot: boolean): Promise<boolean> {
    if (this.stale || this.frozen || this.retired) return true;
    if (this.afresh) [this.afresh, this.written] = [false, undefined];
    const { run, written, held } = this;
    const { store } = this.host;
    const { steps, ruleset } = run.game;
    const ended = run.facts.ending !== undefined;
    const sight = this.sight();
    const snapshot = !written || (wantsSnapshot && written.snapshot !== steps);
    if (!snapshot && written.steps === steps && written.moment === this.moment(sight)) return true;
    run.facts.holder = this.token;
    const moment = this.moment(sight);
    const [slot, expected] = [held?.slot ?? run.facts.id, held?.revision ?? null];
    const entry = (): string | undefined => {
      if (!written) return encodeRecording(run.game.recording());
      if (steps === written.steps) return undefined;
      return JSON.stringify({ from: written.steps, ...run.game.since(written.steps) });
    };
    try {
      const revision = await (store.runStore?.write(
        ruleset.id,
        slot,
        {
          summary: { ...summaryOf(run, sight), ...standingOf(run) },
          moment,
          entry: entry(),
          snapshot: snapshot ? snapshotText(run, sight) : undefined,
          afresh: !written,
        },
        expected,
      ) ?? store.writeSave(ruleset.id, slot, wholeText(run, sight), expected));
      [this.held, this.known, this.knownEnded] = [{ slot, revision }, true, ended];
      this.written = { steps, moment, snapshot: snapshot || !store.runStore ? steps : written.snapshot };
      return true;
    } catch (error) {
      if (error instanceof ConflictError) return false;
      throw error;
    }
  }

  /** Finds out what another holder has done with the slot, and gives way or goes on beside it. True if that is all. */
  private async giveWay(): Promise<boolean> {
    const { run, host } = this;
    const { facts } = run;
    const stored = await readRun(host.store, run.game.ruleset.id, this.held?.slot ?? facts.id);
    const theirs = stored && factsIn(stored);
    if (!stored) {
      if (this.knownEnded) {
        this.retired = true;
        return true;
      }
      // A store without a history cannot tell a run that has ended from one that was removed.
      if (this.exclusive || !host.store.runStore)
        return this.oust("This game has ended, or was saved or removed, elsewhere.");
      [this.held, this.written] = [undefined, undefined];
      disqualify(facts, "the game was removed elsewhere");
      host.tell("This game was removed elsewhere. It is kept again, but will not be scored.");
    } else if (theirs?.ending) {
      if (theirs.ending.by !== facts.ending?.by) return this.oust("This game has already ended elsewhere.");
      // Someone else has read the same ending, or has settled its score.
      if (facts.ending.owed && !theirs.ending.owed) facts.ending = theirs.ending;
      this.hold(stored);
    }
    // A write may take effect and still be reported as failed.
    else if (theirs?.holder === this.token) this.hold(stored);
    else if (this.exclusive) return this.oust("This game has been taken up elsewhere, and goes on there.");
    else if (follows(run, recordingIn(stored))) this.hold(stored);
    // The other has only gone on from here, so this one has nothing of its own to keep.
    else if (this.current && !facts.ending) return true;
    else {
      part(facts);
      [this.held, this.written] = [undefined, undefined];
      host.tell(PLAYED_ELSEWHERE);
    }
    return false;
  }

  private oust(why: string): true {
    this.stale = true;
    this.held = undefined;
    this.host.ousted(new DelvekitError(`${why} This copy is out of date, and has stopped.`));
    return true;
  }
}
