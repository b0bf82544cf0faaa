import type { Game, Start } from "@delvekit/core";
import { type OpenRecorder, recordGame, type Score } from "@delvekit/save";
import type { GameDefinition } from "../game/definition";
import type { HostOptions, Resume, RunStatus, Unsaved } from "../host/options";
import type { Log } from "../narrator/log";
import { DIALOGS } from "../ui/words";
import { sceneOf } from "../view/draw-scene";
import { settle, tidy } from "./ending";
import { Keeper } from "./keeper";
import type { Records } from "./records";
import { type Found, findRun, isExclusive } from "./resume";
import { ABANDONED, disqualify, newRunId, optionsOf, type Run, type Sight, startOf } from "./run";
import { judge, whyUnscored } from "./scoreboard";

/**
 * Turns between snapshots. Resuming plays the journal on from the last, so this bounds its cost. One of a large level
 * takes longer than a frame, so real time with a journal waits until play stands still, or for `ticking` turns.
 */
const SNAPSHOT_TURNS = { rounds: 20, ticks: 200, ticking: 36_000 };
/** Half of the second that real time may lose. The other half is for the write. */
const TICKING_MS = 500;

/** What the runs need of their host. */
export interface RunHost {
  readonly definition: GameDefinition;
  readonly hosting: HostOptions;
  readonly records: Records;
  readonly log: Log;
  now(): number;
  changed(): void;
  notify(text: string, trouble?: boolean): void;
  /** Stops play with an error, or with `later` only reports it once the player has left. */
  fail(error: unknown, later?: boolean): void;
}

/** A host's runs, one after another. It alone begins, keeps, ends and leaves them. */
export class Runs {
  /** The keeper of the run in hand, which after a restart is the one before until the next begins. */
  private keeper: Keeper | undefined;
  private inHand = false;
  /** Earlier runs whose endings the store has not taken. */
  private unsettled: Keeper[] = [];
  /** Whether the store must have the run, whatever the game's policy. */
  private pinned = false;
  private firstStep = 0;
  /** When a write, and one with a snapshot, was last asked for. A store that fails is asked no more often. */
  private askedAt = { step: 0, snapshotTurn: 0 };

  constructor(private readonly host: RunHost) {}

  get run(): Run | undefined {
    return this.inHand ? this.keeper?.run : undefined;
  }

  get slot(): string | undefined {
    return this.run && !this.run.facts.ending ? this.keeper?.held?.slot : undefined;
  }

  /** Whether giving up would lose a move. */
  get begun(): boolean {
    return !!this.run && (this.run.game.steps > 0 || "snapshot" in this.run.game.start);
  }

  get status(): RunStatus | undefined {
    const { run, keeper } = this;
    if (!run || !keeper) return undefined;
    const { id, given, ending } = run.facts;
    const kept = keeper.current && !keeper.busy && !keeper.failure && (!ending || keeper.knownEnded);
    const unscored = whyUnscored(this.host.definition, run);
    return { id, start: startOf(run.game), given: optionsOf(run.game, given), ended: !!ending, unscored, kept };
  }

  get unsaved(): Unsaved[] {
    return [...this.unsettled, ...(this.inHand && this.keeper ? [this.keeper] : [])].flatMap((keeper) =>
      keeper.failure && !keeper.knownEnded && !keeper.frozen && !keeper.retired
        ? { reason: keeper.failure, text: () => keeper.text() }
        : [],
    );
  }

  text(): string | undefined {
    return this.keeper?.frozen ? undefined : this.keeper?.text();
  }

  /** Runs a rule. If it throws, the game is half changed, and must never be stored. */
  guardStep<T>(step: () => T): T {
    const keeper = this.keeper as Keeper;
    keeper.frozen = true;
    const result = step();
    keeper.frozen = false;
    return result;
  }

  begin(game: Game, start: Start | undefined, given: readonly string[]): Run {
    const { notes } = this.host.records;
    return this.takeUp({ game: recordGame(game, { start }), notes, facts: { id: newRunId(), given: [...given] } }).run;
  }

  /** Takes a saved run up. Its source is left alone until the store has the run. */
  async resume(resume: Resume): Promise<Run> {
    const { definition, records, log, hosting } = this.host;
    const found = await findRun(definition, records.store, resume);
    const { run, place, snapshot, lostSteps } = found;
    // A presentation that cannot draw the save must fail while the save is still there.
    definition.presentation.panels(sceneOf(run.game, records.settings));
    if (found.log) log.restore(found.log);
    records.notes = run.notes;
    const keeper = this.takeUp(run);
    if (place) keeper.hold(place, snapshot);
    if (run.facts.left) run.facts.left = false;
    // The slot takes the place of a save that someone has named, so it must never be cleared away as a script's.
    if (found.consume) run.facts.scripted = undefined;
    keeper.knownEnded = !!place?.header?.summary.ended;
    this.pinned = !!place || !!found.consume;
    if (run.facts.ending?.owed || (run.facts.ending && place)) await settle(definition, records, keeper);
    else if (!run.facts.ending && (hosting.keep || (keeper.exclusive && this.pinned))) await keeper.keep();
    await this.useUp(found, keeper);
    if (lostSteps > 0) this.host.notify(`The last ${lostSteps} moves of this game could not be played again.`, true);
    return run;
  }

  private async useUp({ consume, place }: Found, keeper: Keeper): Promise<void> {
    if (keeper.failure) keeper.consume = consume;
    else if (!keeper.stale)
      await consume?.().catch(async (refusal: unknown) => {
        if (!place) await keeper.release();
        [this.keeper, this.inHand] = [undefined, false];
        throw refusal;
      });
  }

  /** Hears of each step, before anything can be written. */
  stepped(piped: boolean, newLevel: boolean): void {
    const { facts, game } = this.run as Run;
    const { every } = this.host.definition.presentation.saving ?? {};
    facts.scripted = (piped && (facts.scripted || (game.steps === 1 && !("snapshot" in game.start)))) || undefined;
    if (game.ending) this.mark(game.ending.outcome);
    const inRealTime = this.followed ? "ticking" : "ticks";
    const apart = every || SNAPSHOT_TURNS[game.ruleset.definition.clock.tickMs ? inRealTime : "rounds"];
    const due = newLevel || game.world.turn - this.askedAt.snapshotTurn >= apart;
    // Not awaited: play does not wait for the disk.
    if (due && !game.ending && (every !== false || this.followed))
      this.keep(true).catch((error: unknown) => this.host.fail(error));
  }

  /** Hears that play waits for the player or for the clock. */
  idle(ticking: boolean): void {
    const { run, keeper } = this;
    if (!run || !keeper || !this.followed) return;
    const { steps, ruleset, world } = run.game;
    const { tickMs = 0 } = ruleset.definition.clock;
    // The first write needs a snapshot, so real time makes it before its first tick.
    const first = ticking && this.host.hosting.timer !== null && !keeper.known && !keeper.failure && !keeper.busy;
    const due = !ticking || Math.abs(steps - this.askedAt.step) * tickMs >= TICKING_MS;
    if (!first && !(due && this.worthKeeping)) return;
    const resting = tickMs > 0 && !ticking && world.turn - this.askedAt.snapshotTurn >= SNAPSHOT_TURNS.ticks;
    this.keep(resting).catch((error: unknown) => this.host.fail(error));
  }

  async flush(): Promise<void> {
    this.pinned = true;
    if (this.run && !this.run.facts.ending && this.worthKeeping) await this.keep(true);
    else await this.keeper?.settled();
  }

  disqualify(why: string, edited: boolean): void {
    const { run, keeper } = this;
    if (!run) return;
    disqualify(run.facts, why);
    if (edited) keeper?.recordAnew();
    this.idle(false);
  }

  /** Goes on with another game, unscored: as the run in hand if that is open, and otherwise as a new one. */
  async replace(game: OpenRecorder, why: string): Promise<Run> {
    const given = this.run?.facts.given ?? [];
    if (this.run?.facts.ending) await this.dismiss();
    await this.keeper?.settled();
    const run = this.run ?? this.begin(game, undefined, given);
    run.game = game;
    disqualify(run.facts, why);
    this.keeper?.repack();
    // It is worth keeping before any move.
    this.firstStep = -1;
    this.askedAt = { step: game.steps, snapshotTurn: game.world.turn };
    if (game.ending) await this.end(game.ending.outcome);
    return run;
  }

  /** Ends the run in hand, if the rules have not, and stores its ending and its score. */
  async end(outcome = ABANDONED): Promise<void> {
    const { run, keeper } = this;
    if (!run || !keeper) return;
    const worth = this.worthKeeping;
    this.mark(outcome);
    if (!worth) return;
    const { definition, records } = this.host;
    await settle(definition, records, keeper);
  }

  /** The player is through with the run in hand, and the next may begin. */
  async dismiss(): Promise<void> {
    const { run, keeper } = this;
    if (!run || !keeper) return;
    this.mark(ABANDONED);
    if (run.facts.ending) run.facts.ending.seen = true;
    await this.end();
    keeper.sight();
    this.inHand = false;
    if (keeper.failure || (run.facts.ending?.owed && !keeper.stale)) this.unsettled.push(keeper);
    if (keeper.held) await this.tidy();
  }

  /** Leaves the run in hand by the game's policy. `hungUp`: the player had no say. */
  async leave(abandon: boolean, hungUp: boolean): Promise<void> {
    const { run, keeper } = this;
    const { definition, records } = this.host;
    if (run?.facts.ending && hungUp && !run.facts.scripted) await this.end();
    else if (run?.facts.ending || abandon) {
      await this.dismiss();
      // It is still the run that a reload must find.
      this.inHand = run !== undefined;
      this.unsettled = this.unsettled.filter((other) => other !== keeper || !run);
    } else if (run && keeper) await this.leaveOpen(keeper, hungUp);
    for (const earlier of this.unsettled) await settle(definition, records, earlier);
    // A store that cannot take an ending may still let the open run go, and then that cannot come back.
    for (const each of [...this.unsettled, ...(run && keeper ? [keeper] : [])])
      if (each.run.facts.ending && each.failure && !each.knownEnded)
        await Promise.all([each.release(), each.useUpSource()]);
  }

  private async leaveOpen(keeper: Keeper, hungUp: boolean): Promise<void> {
    const { definition, records, hosting } = this.host;
    const { saving = {} } = definition.presentation;
    const { facts } = keeper.run;
    if (keeper.retired || keeper.frozen || keeper.stale) return keeper.settled();
    const file = hungUp && hosting.files ? saving.file?.(records.settings) : undefined;
    if (file !== undefined && !(await records.saveExists(file)) && (await this.saveAs(file))) return;
    if (saving.every === false && !hungUp && !this.pinned && hosting.keep !== "always") {
      keeper.retired = true;
      return void (await keeper.release());
    }
    if (!this.worthKeeping && (!hungUp || keeper.known)) return;
    if (facts.scripted) facts.left = true;
    await this.keep(true);
    if (facts.scripted && keeper.held) await this.tidy();
    if (keeper.current && !keeper.failure && !hungUp)
      this.host.notify(DIALOGS.saved(this.host.definition.presentation));
  }

  /** Saves under a name, in place of the autosave. */
  async saveAs(name: string): Promise<boolean> {
    const { records, hosting } = this.host;
    const { keeper, run } = this;
    if (!keeper || !run) throw new Error("no game has begun yet");
    // Only a write shows whether the run has gone on elsewhere.
    await (keeper.held || this.followed ? keeper.claim() : keeper.settled());
    if (keeper.stale) return false;
    const text = keeper.text();
    const write = async (): Promise<unknown> =>
      hosting.files ? hosting.files.write(name, text) : records.store.writeSave(run.game.ruleset.id, name, text, "any");
    if (!(await records.guard("The game could not be saved", () => write().then(() => true)))) return false;
    // The new save may have taken the place of the old.
    [keeper.consume, this.pinned, this.firstStep] = [undefined, false, run.game.steps];
    if (!run.facts.ending) await keeper.release();
    [keeper.failure, keeper.known] = [undefined, true];
    this.host.notify(DIALOGS.savedAs(this.host.definition.presentation, { name }));
    return true;
  }

  scores(): Promise<{ entries: readonly Score[]; own?: number }> {
    return this.host.records.scores(this.run?.facts.ending?.row);
  }

  private get moved(): boolean {
    return this.run?.game.steps !== this.firstStep;
  }

  private get worthKeeping(): boolean {
    return this.moved || !!(this.keeper?.held || this.keeper?.failure);
  }

  /** Whether the store is given every command. One without a journal would be given the whole run each time. */
  private get followed(): boolean {
    const { definition, hosting, records } = this.host;
    const held = this.keeper?.held !== undefined;
    if (hosting.keep || (held && this.keeper?.exclusive)) return true;
    return !!records.store.runStore && (held || definition.presentation.saving?.every === undefined);
  }

  private async keep(snapshot: boolean): Promise<void> {
    const keeper = this.keeper as Keeper;
    const { steps, world } = keeper.run.game;
    this.askedAt = { step: steps, snapshotTurn: snapshot ? world.turn : this.askedAt.snapshotTurn };
    await keeper.keep(snapshot);
  }

  private mark(outcome: string): void {
    const { run, keeper } = this;
    if (!run || !keeper || run.facts.ending) return;
    const { definition, records } = this.host;
    const time = this.host.now();
    run.facts.ending = { outcome, time, by: keeper.token };
    keeper.repack();
    const verdict = judge(definition, run, sceneOf(run.game, records.settings), time);
    Object.assign(run.facts.ending, verdict, { owed: verdict.row !== undefined });
  }

  private takeUp(run: Run): Keeper {
    this.keeper = this.keeperOf(run, () => this.run === run && this.sight(run));
    [this.inHand, this.pinned] = [true, false];
    this.firstStep = run.game.steps;
    this.askedAt = { step: run.game.steps, snapshotTurn: run.game.world.turn };
    return this.keeper;
  }

  private keeperOf(run: Run, sight: () => Sight | false): Keeper {
    const { host } = this;
    return new Keeper(run, {
      store: host.records.store,
      sight,
      exclusive: () => isExclusive(host.definition, run),
      tell: (notice) => host.notify(notice, true),
      changed: () => host.changed(),
      ousted: (error) => this.run === run && host.fail(error),
    });
  }

  private sight({ game }: Run): Sight {
    const { definition, records, log } = this.host;
    let about: string | undefined;
    try {
      about = definition.presentation.summary?.(sceneOf(game, records.settings));
    } catch (fault) {
      // The game is sound, so it is kept all the same.
      this.host.fail(fault, true);
    }
    return { about: about ?? `Depth ${game.world.level.depth}, turn ${game.world.turn}`, log: log.state() };
  }

  private async tidy(): Promise<void> {
    const { definition, records } = this.host;
    const settleSlot = async (slot: string): Promise<void> => {
      if (this.unsettled.some(({ held }) => held?.slot === slot)) return;
      const { run, place, snapshot, log } = await findRun(definition, records.store, { slot });
      const about = String(place?.header?.summary.about);
      const keeper = this.keeperOf(run, () => ({ about, log: log ?? { log: [], current: 0 } }));
      if (place) keeper.hold(place, snapshot);
      keeper.knownEnded = true;
      await settle(definition, records, keeper);
    };
    // What is left undone is done after the next game.
    await tidy(definition.ruleset.id, records, settleSlot).catch(() => {});
  }
}
