import { type GameEvent, type Input, LevelEntered, startGame } from "@delvekit/core";
import type { Size } from "@delvekit/grid";
import { encodeRecording, type OpenRecorder, type Recorder } from "@delvekit/save";
import { Inbox } from "../controls/inbox";
import { KeyMap } from "../controls/key-map";
import { rebound } from "../controls/rebinding";
import type { GameDefinition, Presentation, Scene } from "../game/definition";
import { Log } from "../narrator/log";
import { Narrator } from "../narrator/narrator";
import { Records } from "../run/records";
import { ABANDONED, optionsOf, type Run, randomSeed } from "../run/run";
import { type RunHost, Runs } from "../run/runs";
import { createUi, type UiHost } from "../ui/create-ui";
import { Detour, unless } from "../ui/detours";
import { closePlainly } from "../ui/questions";
import { Stage } from "../ui/stage";
import { Strays } from "../ui/strays";
import type { Ui } from "../ui/ui";
import { DIALOGS } from "../ui/words";
import { sceneOf, stillView } from "../view/draw-scene";
import { SteadyViews } from "../view/steady";
import type { Signal, View } from "../view/view";
import { Encore } from "./encore";
import type { Host, HostOptions, RunStatus, Timer, Unsaved } from "./options";
import { realTimer } from "./timer";
import { type TurnHost, Turns } from "./turns";

function holdingFaults(faults: unknown[], work: () => void): void {
  try {
    work();
  } catch (fault) {
    faults.push(fault);
  }
}

/** The life of a game around its turns: opening, playing, ending, leaving. */
export class GameHost implements Host, TurnHost, UiHost, RunHost {
  readonly presentation: Presentation;
  readonly timer: Timer | null;
  readonly log: Log;
  readonly stage: Stage;
  readonly narrator: Narrator;
  readonly records: Records;
  readonly runs = new Runs(this);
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
  farewell: string | undefined;
  private notice: { readonly text: string; readonly trouble: boolean } | undefined;
  /** The options that each game begins from, before its opening. */
  private given: Readonly<Record<string, unknown>>;
  private seedsUsed = 0;
  /** Whether the closing screens are up. */
  private closing = false;
  private encore: Encore | undefined;
  private fault: { readonly error: unknown } | undefined;
  private replacement: { readonly game: OpenRecorder; readonly why: string; readonly retell: boolean } | undefined;
  private steps = 0;
  /** The steps of the games before this one. */
  private stepsBefore = 0;
  private hungUp = false;
  private crashed = false;
  private over = false;

  constructor(
    public definition: GameDefinition,
    readonly hosting: HostOptions,
  ) {
    this.presentation = definition.presentation;
    this.timer = hosting.timer === undefined ? realTimer : hosting.timer;
    this.seed = String(hosting.seed ?? randomSeed());
    this.given = hosting.options ?? {};
    this.options = this.given;
    this.log = new Log(this.presentation.log);
    const controls = (): KeyMap["controls"] => this.keyMap().controls;
    const inbox = new Inbox(controls, { idle: () => this.idle(), line: () => this.log.gated && this.log.clear() });
    this.stage = new Stage(inbox, this.log, controls, new Strays(this.timer), this.presentation.words);
    this.records = new Records(definition, hosting, (notice) => this.notify(notice, true));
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
    return this.runs.slot;
  }

  get run(): RunStatus | undefined {
    return this.runs.status;
  }

  get unsaved(): readonly Unsaved[] {
    return this.runs.unsaved;
  }

  get warning(): string | undefined {
    return this.notice?.trouble ? this.notice.text : undefined;
  }

  notify(text: string, trouble = false): void {
    this.notice = { text, trouble };
    this.changed();
  }

  fail(error: unknown, later = false): void {
    this.fault ??= { error };
    if (!later) this.stage.inbox.fail(error);
  }

  private idle(): void {
    this.runs.idle(this.playing?.awaiting === "tick" && !this.stage.view().dialog);
    this.changed();
  }

  /** Tells of a mod or a lost right to score until the first move, and at the end of any score that is not kept. */
  private standing(): string | null {
    const { run } = this.runs;
    const scored = this.presentation.scores !== false;
    const note = this.closing ? run?.facts.ending?.note : undefined;
    if (note !== undefined) return DIALOGS.scoreNotKept(this.stage, { why: note });
    if (this.over || this.crashed || (run && (run.facts.ending || this.steps > this.stepsBefore))) return null;
    if (this.ui.ruleset.mod) return (scored ? DIALOGS.moddedUnscored : DIALOGS.modded)(this.stage);
    // A layout or a wizard mode is the player's own choice, and needs no warning.
    const why = scored ? run?.facts.unscored : undefined;
    return why === undefined ? null : DIALOGS.unscored(this.stage, { why });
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
    const { stage, encore } = this;
    if (encore?.takes(signal, stage.view().dialog, stage.inbox.typing !== "")) return Promise.resolve();
    if (signal.type !== "pause" && signal.type !== "point" && !this.over) this.notice = undefined;
    return stage.inbox.push(signal);
  }

  view(room?: Size): View {
    const { dialog, overlay, spoken } = this.stage.view();
    const { controls, bindings } = this.keyMap();
    const { keyless } = this.presentation;
    const game = this.crashed ? undefined : this.playing;
    const open = game && !game.ending && !dialog && !this.over;
    const still = stillView(this.definition, game && this.scene(), this.log, room, overlay);
    const view = this.views.steady(room, {
      ...still,
      game: this.ui.ruleset.mod ? { ...still.game, title: `${still.game.title} (modded)` } : still.game,
      steps: this.steps,
      dialog,
      ...spoken,
      ...(keyless && { keyless: { ...keyless, ...spoken.keyless } }),
      commands: open ? this.keyMap().commands(this.ui) : [],
      typing: controls.typed ? this.stage.inbox.typing : null,
      ...(open && controls.maxCount !== undefined && { count: this.turns?.count ?? 0 }),
      ...this.narrator.feedback.view(),
      notice: this.notice?.text ?? this.standing(),
      ticking: !!open && game.awaiting === "tick",
      takesInterrupt: !!open && bindings.some(({ keys }) => keys.includes("Ctrl+c")),
      closed: this.over,
    });
    return this.encore?.view(view, room) ?? view;
  }

  save(): string | undefined {
    return this.runs.text();
  }

  recording(): string | undefined {
    return this.game && encodeRecording(this.game.recording());
  }

  flush(): Promise<void> {
    return this.runs.flush();
  }

  disqualify(why: string, { edited = false } = {}): void {
    this.runs.disqualify(why, edited);
    this.changed();
  }

  replace(game: OpenRecorder, why: string, { retell = false } = {}): Promise<void> {
    const { inbox } = this.stage;
    this.replacement = { game, why, retell };
    inbox.detour = new Detour("replace");
    inbox.wake();
    return this.over ? Promise.resolve() : inbox.settled();
  }

  close(reason: "leave" | "hangup" = "leave"): Promise<void> {
    this.hungUp ||= reason === "hangup";
    this.stage.inbox.close();
    return this.closed;
  }

  async give(input: Input): Promise<GameEvent[]> {
    const { runs } = this;
    const { game } = this.ui;
    const over = game.ending !== null;
    this.narrator.feedback.clear();
    this.crashed = true;
    // A fault in the wording waits until the step is over: inside it, it would leave the game half changed.
    const faults: unknown[] = [];
    const events = runs.guardStep(() =>
      game.step(input, (event, world) => holdingFaults(faults, () => this.narrator.listener(event, world))),
    );
    this.crashed = false;
    this.steps++;
    this.stage.strays.surprised = true;
    runs.stepped(
      this.stage.inbox.piped,
      events.some(({ type }) => type === LevelEntered.name),
    );
    await this.presentation.saving?.keepProfile?.(this.ui);
    if (game.ending && !over) await runs.end();
    if (faults.length > 0) throw faults[0];
    return events;
  }

  private async live(): Promise<void> {
    await this.records.loadSettings();
    try {
      for (let resume = this.hosting.resume; await this.playOne(resume); ) resume = undefined;
      await this.runs.leave(false, false);
    } catch (thrown) {
      if (!(thrown instanceof Detour)) {
        // A presentation's fault leaves the game sound. After a rule's, the store keeps what it had.
        await this.runs.flush().catch(() => {});
        await this.runs.leave(false, false).catch(() => {});
        throw thrown;
      }
      await this.runs.leave(thrown.abandon, this.hungUp);
    }
    if (this.fault) throw this.fault.error;
  }

  /** One game from its opening to its closing screen. Returns whether another follows. */
  private async playOne(resume: HostOptions["resume"]): Promise<boolean> {
    const play = async (): Promise<boolean> => {
      const replaced = this.replacement && (await this.takeReplacement(this.replacement));
      const run = replaced ?? (resume ? await this.runs.resume(resume) : await this.begin());
      await unless("giveUp", async () => {
        if (!replaced) await this.takeUp(run, resume !== undefined);
        if (!run.facts.ending) await this.turns?.play(!!(replaced ?? resume));
      });
      if (!run.facts.ending) await this.runs.end("quit");
      return this.showEnding(run);
    };
    const again = await unless("restart", () => unless("replace", play));
    if (this.replacement) return true;
    if (again !== false) await this.runs.dismiss();
    return again ?? true;
  }

  private async showEnding({ game, facts }: Run): Promise<boolean> {
    const { ui, timer } = this;
    const closing = (facts.ending?.outcome !== ABANDONED && this.presentation.closing) || closePlainly;
    await this.stage.readMessages(this.log.gated);
    this.closing = true;
    const recording = (): string => encodeRecording(game.recording());
    this.encore =
      timer && game.steps > 0 ? new Encore(this.definition, recording, timer, () => this.changed()) : undefined;
    try {
      return (await unless("cancel", () => closing(ui))) ?? false;
    } finally {
      this.encore?.stop();
      [this.closing, this.encore] = [false, undefined];
    }
  }

  private async begin(): Promise<Run> {
    this.playing = undefined;
    this.turns = undefined;
    this.options = this.given;
    this.records.notes = {};
    this.log.reset();
    const chosen = await this.presentation.opening?.(this.ui);
    const start = { seed: this.seedOf(++this.seedsUsed), options: { ...this.options, ...chosen } };
    const game = startGame(this.definition.ruleset, start, this.narrator.listener);
    return this.runs.begin(game, start, Object.keys(this.given));
  }

  private async takeReplacement({ game, why, retell }: NonNullable<GameHost["replacement"]>): Promise<Run> {
    const { log, narrator, stage } = this;
    [this.replacement, stage.inbox.detour, stage.tip] = [undefined, undefined, undefined];
    if (retell) narrator.retell(game);
    log.keep();
    narrator.feedback.clear();
    const run = await this.runs.replace(game, why);
    this.show(game);
    return run;
  }

  private show(game: Recorder): void {
    [this.game, this.playing, this.options, this.stepsBefore] = [game, game, optionsOf(game), this.steps];
    this.turns = new Turns(this);
  }

  private seedOf(game: number): string {
    return game === 1 ? this.seed : `${this.seed}-${game}`;
  }

  private async takeUp({ game, facts }: Run, resumed: boolean): Promise<void> {
    const { saving = {} } = this.presentation;
    this.show(game);
    this.gamesBegun++;
    if (resumed) {
      // The games that follow have this one's options and mod, and not its seed.
      this.given = { ...optionsOf(game, facts.given), ...this.given };
      if (!this.definition.ruleset.mod) this.definition = { ...this.definition, ruleset: game.ruleset };
      const count = Number(game.world.seed.slice(this.seed.length + 1));
      this.seedsUsed = this.seedOf(count) === game.world.seed ? count : 1;
      if (facts.ending) return;
      await saving.resumed?.(this.ui);
    }
    await saving.keepProfile?.(this.ui);
  }
}

/** Hosts a game. It starts at once, and waits at its first screen for a front end's signals. */
export function createHost(definition: GameDefinition, options: HostOptions = {}): Host {
  return new GameHost(definition, options);
}
