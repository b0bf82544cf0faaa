import { type Game, type GameEvent, type Input, LevelEntered, type Start, startGame } from "@delvekit/core";
import type { Size } from "@delvekit/grid";
import { encodeRecording, type Recorder, recordGame } from "@delvekit/save";
import { Inbox } from "../controls/inbox";
import { KeyMap } from "../controls/key-map";
import { rebound } from "../controls/rebinding";
import type { GameDefinition, Presentation, Scene } from "../game/definition";
import { Log } from "../narrator/log";
import { Narrator } from "../narrator/narrator";
import { randomDigits } from "../run/autosave";
import { Records } from "../run/records";
import { createUi, type UiHost } from "../ui/create-ui";
import { Detour, unless } from "../ui/detours";
import { closePlainly } from "../ui/questions";
import { Stage } from "../ui/stage";
import type { Ui } from "../ui/ui";
import { sceneOf, stillView } from "../view/draw-scene";
import { SteadyViews } from "../view/steady";
import type { Signal, View } from "../view/view";
import type { Host, HostOptions, Timer } from "./options";
import { realTimer } from "./timer";
import { type TurnHost, Turns } from "./turns";

/** Turns between autosaves, unless a game says otherwise. In real time that is ten seconds of 50 ms ticks. */
const AUTOSAVE_TURNS = { rounds: 20, ticks: 200 };

function holdingFaults(faults: unknown[], work: () => void): void {
  try {
    work();
  } catch (fault) {
    faults.push(fault);
  }
}

/** The life of a game around its turns: opening, playing, ending, leaving. */
export class GameHost implements Host, TurnHost, UiHost {
  readonly presentation: Presentation;
  readonly timer: Timer | null;
  readonly log: Log;
  readonly stage: Stage;
  readonly narrator: Narrator;
  readonly records: Records;
  readonly ui: Ui;
  readonly ready: Promise<void>;
  readonly closed: Promise<void>;
  /** The latest game, and the same while it is on screen. */
  game: Recorder | undefined;
  playing: Recorder | undefined;
  turns: Turns | undefined;
  options: Readonly<Record<string, unknown>>;
  gamesBegun = 0;
  private readonly subscribers = new Set<() => void>();
  private readonly views = new SteadyViews();
  private readonly seed: string;
  private mapped: { options: unknown; keys: unknown; map: KeyMap } | undefined;
  private notice: string | null = null;
  private steps = 0;
  private savedOnTurn = 0;
  private hungUp = false;
  private crashed = false;
  private over = false;

  constructor(
    readonly definition: GameDefinition,
    readonly hosting: HostOptions,
  ) {
    this.presentation = definition.presentation;
    this.timer = hosting.timer === undefined ? realTimer : hosting.timer;
    this.seed = String(hosting.seed ?? randomDigits());
    this.options = hosting.options ?? {};
    this.log = new Log(this.presentation.log);
    const controls = (): KeyMap["controls"] => this.keyMap().controls;
    const inbox = new Inbox(controls, { idle: () => this.changed(), line: () => this.log.gated && this.log.clear() });
    this.stage = new Stage(inbox, this.log, controls, this.presentation.words);
    this.records = new Records(definition, hosting, this.log, (notice) => {
      this.notice = notice;
      this.changed();
    });
    this.narrator = new Narrator(
      this.presentation,
      this.log,
      () => this.records.settings,
      () => inbox.flush(),
      () => this.records.notes,
    );
    this.ui = createUi(this);
    this.ready = inbox.settled();
    const finish = async (): Promise<void> => {
      this.over = true;
      inbox.close();
      inbox.release();
      this.changed();
    };
    // The first fault is the cause, whatever subscribers then throw.
    this.closed = this.live().then(finish, (fault: unknown) => finish().finally(() => Promise.reject(fault)));
    // Whoever wants the error awaits `closed`, perhaps later than it comes.
    this.closed.catch(() => {});
  }

  get slot(): string | undefined {
    return this.records.autosave.held?.slot;
  }

  now(): number {
    return (this.timer ?? realTimer).now();
  }

  keyMap(): KeyMap {
    const { controls } = this.presentation;
    const { keys } = this.records.settings;
    if (
      !this.mapped ||
      this.mapped.keys !== keys ||
      (typeof controls === "function" && this.mapped.options !== this.options)
    ) {
      const defaults = Object.fromEntries([...this.ui.ruleset.options].map(([name, option]) => [name, option.default]));
      this.mapped = {
        options: this.options,
        keys,
        map: new KeyMap(
          rebound(typeof controls === "function" ? controls({ ...defaults, ...this.options }) : controls, keys),
        ),
      };
    }
    return this.mapped.map;
  }

  scene(): Scene {
    return sceneOf(this.ui.game, this.records.settings);
  }

  /** Tells every subscriber, and only then throws what the first of them threw. */
  changed(): void {
    const faults: unknown[] = [];
    for (const subscriber of [...this.subscribers]) holdingFaults(faults, subscriber);
    if (faults.length > 0) throw faults[0];
  }

  subscribe(changed: () => void): () => void {
    this.subscribers.add(changed);
    return () => void this.subscribers.delete(changed);
  }

  send(signal: Signal): Promise<void> {
    if (signal.type !== "pause") this.notice = null;
    return this.stage.inbox.push(signal);
  }

  view(room?: Size): View {
    const { dialog, overlay, spoken } = this.stage.view();
    const { controls, bindings } = this.keyMap();
    const game = this.crashed ? undefined : this.playing;
    const open = game && !game.ending && !dialog && !this.over;
    return this.views.steady(room, {
      ...stillView(this.definition, game && this.scene(), this.log, room, overlay),
      steps: this.steps,
      dialog,
      ...spoken,
      commands: open ? this.keyMap().commands(this.ui) : [],
      typing: controls.typed ? this.stage.inbox.typing : null,
      ...this.narrator.feedback.view(),
      notice: this.notice,
      ticking: !!open && game.awaiting === "tick",
      takesInterrupt: !!open && bindings.some(({ keys }) => keys.includes("Ctrl+c")),
      closed: this.over,
    });
  }

  save(): string | undefined {
    return this.game && !this.crashed ? this.records.saveText(this.game) : undefined;
  }

  recording(): string | undefined {
    return this.game && encodeRecording(this.game.recording());
  }

  async flush(): Promise<void> {
    const { autosave } = this.records;
    const game = this.playing;
    if (!autosave.dirty || !game || game.ending || this.crashed) return autosave.settled();
    this.savedOnTurn = game.world.turn;
    return autosave.write(this.records.saveText(game));
  }

  close(reason: "leave" | "hangup" = "leave"): Promise<void> {
    this.hungUp ||= reason === "hangup";
    this.stage.inbox.close();
    return this.closed;
  }

  async give(input: Input): Promise<GameEvent[]> {
    const { game } = this.ui;
    const { saving = {} } = this.presentation;
    const over = game.ending !== null;
    this.narrator.feedback.clear();
    this.crashed = true;
    // A fault in the wording waits until the step is over: inside it, it would leave the game half changed.
    const faults: unknown[] = [];
    const events = game.step(input, (event, world) =>
      holdingFaults(faults, () => this.narrator.listener(event, world)),
    );
    this.crashed = false;
    this.steps++;
    this.records.autosave.dirty = true;
    await saving.keepProfile?.(this.ui);
    if (game.ending && !over) {
      await this.records.addScore(game, this.now());
      await this.records.autosave.discard();
    }
    if (faults.length > 0) throw faults[0];
    const { every = AUTOSAVE_TURNS[game.ruleset.definition.clock.tickMs ? "ticks" : "rounds"] } = saving;
    const due =
      every !== false &&
      (game.world.turn - this.savedOnTurn >= every || events.some(({ type }) => type === LevelEntered.name));
    // Not awaited: play does not wait for the disk.
    if (due) this.flush().catch((error: unknown) => this.stage.inbox.fail(error));
    return events;
  }

  private async live(): Promise<void> {
    await this.records.loadSettings();
    try {
      await this.playAll().catch((thrown: unknown) => {
        if (thrown instanceof Detour) return this.leave(thrown.abandon);
        throw thrown;
      });
    } catch (fault) {
      await this.rescue().catch(() => {});
      throw fault;
    }
  }

  private async playAll(): Promise<void> {
    for (let resume = this.hosting.resume, again = true; again; resume = undefined) again = await this.playOne(resume);
  }

  /** A presentation's fault leaves the game sound. After a rule's, the save that loading used up is put back. */
  private async rescue(): Promise<void> {
    const { records, playing: game } = this;
    const { autosave, consumed } = records;
    await autosave.settled();
    if (!this.crashed) await this.flush().catch(() => game && autosave.write(records.saveText(game, true)));
    else if (consumed !== undefined && !autosave.held) await autosave.write(consumed);
  }

  /** One game from its opening to its closing screen. Returns whether another follows. */
  private async playOne(resume: HostOptions["resume"]): Promise<boolean> {
    const { ui, presentation } = this;
    const again = await unless("restart", async () => {
      if (resume) await this.takeUp(await this.records.resume(resume));
      else await this.begin();
      this.turns = new Turns(this);
      await this.turns.play(resume !== undefined);
      return (await unless("cancel", () => (presentation.closing ?? closePlainly)(ui))) ?? false;
    });
    await this.records.autosave.discard();
    return again ?? true;
  }

  private async begin(): Promise<void> {
    this.playing = undefined;
    this.turns = undefined;
    this.options = this.hosting.options ?? {};
    this.records.beginAnew();
    this.log.reset();
    const chosen = await this.presentation.opening?.(this.ui);
    const seed = this.gamesBegun === 0 ? this.seed : `${this.seed}-${this.gamesBegun + 1}`;
    const start = { seed, options: { ...this.options, ...chosen } };
    await this.takeUp(startGame(this.definition.ruleset, start, this.narrator.listener), start);
  }

  private async takeUp(game: Game, start?: Start): Promise<void> {
    this.game = recordGame(game, { start });
    this.playing = this.game;
    this.options = Object.fromEntries(
      [...game.ruleset.options].map(([name, option]) => [name, game.world.option(option)]),
    );
    this.gamesBegun++;
    this.savedOnTurn = game.world.turn;
    this.records.autosave.dirty = this.records.consumed !== undefined;
    await this.presentation.saving?.keepProfile?.(this.ui);
  }

  private async leave(abandon: boolean): Promise<void> {
    const { records, playing: game } = this;
    const { saving = {} } = this.presentation;
    if (abandon || !game || game.ending) return records.autosave.discard();
    const file = this.hungUp && this.hosting.files ? saving.file?.(records.settings) : undefined;
    if (file !== undefined && (await records.saveAs(game, file))) return;
    // A write that is under way may yet fail, and then needs another try.
    await records.autosave.settled();
    records.autosave.dirty ||= this.hungUp && !records.autosave.held;
    const owed = saving.every !== false || this.hungUp || records.consumed || records.autosave.held;
    if (owed) await this.flush();
  }
}

/** Hosts a game. It starts at once, and waits at its first screen for a front end's signals. */
export function createHost(definition: GameDefinition, options: HostOptions = {}): Host {
  return new GameHost(definition, options);
}
