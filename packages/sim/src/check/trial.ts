import {
  Bumped,
  createRng,
  Damaged,
  Died,
  Ended,
  eventsOf,
  formatProblem,
  type Game,
  type GameEvent,
  Healed,
  type Input,
  Interrupted,
  type Level,
  LevelEntered,
  Moved,
  Refused,
  Rejected,
  type Start,
  StatusBegan,
  StatusEnded,
  startGame,
  TurnLost,
} from "@delvekit/core";
import { findUnsavable } from "@delvekit/core/testing";
import { createViewer, type GameDefinition } from "@delvekit/play";
import { encodeRecording, loadGame, type Recorder, recordGame, saveGame } from "@delvekit/save";
import { randomInput } from "../bots/define";
import { describeError } from "../bulk/run";
import { beat } from "../pulse";
import { findExitFault } from "./exits";
import type { CheckName, Finding } from "./finding";
import { LeakWatch } from "./leaks";

/** One input, and whether the game is saved and loaded after it. */
export interface Step {
  readonly input: Input;
  readonly saves: boolean;
}

const NEED_NO_WORDS = [
  [Moved, Bumped, Damaged, Healed, Died, StatusBegan, StatusEnded],
  [LevelEntered, Ended, Refused, Rejected, TurnLost, Interrupted],
].flat();

/** Random inputs after which a player who has not got to another turn never will. */
const PATIENCE = 3000;

/** Inputs without a fresh turn that make a dead end worth looking for. */
const SUSPICIOUS = 100;

/** A viewer puts every event into words only if it is moved on by no more than this. */
const NARRATED_STEPS = 20;

const ROOM = { width: 40, height: 20 };

class Fault extends Error {
  constructor(
    readonly check: CheckName,
    message: string,
  ) {
    super(message);
  }
}

function blaming<T>(check: CheckName, doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(check, `${doing} threw: ${describeError(error)}`);
  }
}

/** The path to the first place where two trees differ. */
function firstDifference(a: unknown, b: unknown): string[] | undefined {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b ? undefined : [];
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const inner = firstDifference(Reflect.get(a, key), Reflect.get(b, key));
    if (inner) return [key, ...inner];
  }
  return undefined;
}

/** The events that a game has words for, or needs none for. */
export function wordedEvents({ presentation }: GameDefinition): Set<string> {
  return new Set([...presentation.messages.flat().map(({ event }) => event), ...NEED_NO_WORDS.map(({ name }) => name)]);
}

function hasControl({ awaiting }: Game): boolean {
  return awaiting === "action" || awaiting === "tick";
}

const PARTINGS = {
  determinism: "two games with one seed and the same inputs",
  saving: "a game that was saved and loaded, and one that was not,",
};

/** One game under watch, beside a copy that takes the same inputs and is saved and loaded now and then. */
export class Trial {
  /** The inputs that were taken, the one that failed included. */
  readonly steps: Step[] = [];
  levels = 0;
  readonly game: Recorder;
  private readonly original: Game;
  private loaded: Game | undefined;
  private readonly worded: Set<string>;
  private level: Level | undefined;
  private turn = 0;
  private stalled = 0;

  constructor(
    private readonly definition: GameDefinition,
    private readonly start: Start,
  ) {
    const { ruleset } = definition;
    this.worded = wordedEvents(definition);
    const opening: GameEvent[] = [];
    this.original = startGame(ruleset, start, (event) => opening.push(event));
    this.probe();
    this.compareWithTwin();
    this.game = recordGame(this.original, { start, every: 10_000 });
    this.inspect(opening);
  }

  /** Gives the game and its copy one input. One that is not `offered` may be rejected, and is then dropped. */
  take(step: Step, offered: boolean): GameEvent[] {
    this.steps.push(step);
    beat();
    const events = this.game.step(step.input);
    const [rejection] = eventsOf(events, Rejected);
    if (rejection && offered)
      throw new Fault("deadEnd", `an input that was on offer was rejected: ${rejection.reason}`);
    if (rejection) {
      this.steps.pop();
      return events;
    }
    const echo = blaming("saving", `only one of ${PARTINGS.saving}`, () => this.loaded?.step(step.input));
    if (JSON.stringify(echo) !== JSON.stringify(events)) {
      this.compareWithTwin(events);
      throw new Fault("saving", `${PARTINGS.saving} gave different events`);
    }
    this.inspect(events);
    if (step.saves) this.probe();
    return events;
  }

  /** Saves and loads after the latest input. */
  saveNow(): void {
    const last = this.steps.pop();
    if (last) this.steps.push({ ...last, saves: true });
    this.probe();
  }

  /** The last checks, which also put the whole game into words and pictures. */
  finish(): void {
    this.probe();
    this.findWayOn();
    beat();
    blaming("crash", "the presentation", () => {
      const watch = new LeakWatch(this.definition, this.worded);
      const look = (): void => {
        const leak = watch.find(viewer.view(ROOM));
        if (leak) throw new Fault("leaks", leak);
      };
      const viewer = createViewer(watch.definition, encodeRecording(this.game.recording()));
      for (let jumps = 0; viewer.position < viewer.length; jumps++) {
        beat();
        if (jumps % 2 === 0) look();
        viewer.seek(viewer.position + NARRATED_STEPS);
      }
      look();
    });
  }

  private compare(check: keyof typeof PARTINGS, copy: Game, hash = this.original.hash()): void {
    if (copy.hash() === hash) return;
    const place = firstDifference(this.original.snapshot(), copy.snapshot()) ?? [];
    throw new Fault(check, `${PARTINGS[check]} differ in ${place.join(".") || "their hashes"}`);
  }

  /** Plays the game so far once more without saving, which tells a fault of determinism from one of saving. */
  private compareWithTwin(lastEvents?: readonly GameEvent[]): void {
    const twin = startGame(this.definition.ruleset, this.start);
    let echo: GameEvent[] | undefined;
    for (const { input } of this.steps) {
      beat();
      echo = twin.step(input);
    }
    this.compare("determinism", twin);
    if (lastEvents && JSON.stringify(echo) !== JSON.stringify(lastEvents))
      throw new Fault("determinism", `${PARTINGS.determinism} gave different events`);
  }

  private inspect(events: readonly GameEvent[]): void {
    const { original: game, definition } = this;
    const mute = events.find(({ type }) => !this.worded.has(type));
    if (mute)
      throw new Fault("messages", `the event "${mute.type}" has no message: give it a tell, or list it as untold`);
    if (game.ending) return;
    const { level, turn } = game.world;
    if (level !== this.level && game.awaiting !== "answer") {
      this.level = level;
      this.levels++;
      const fault = definition.exits !== false && findExitFault(game, definition.exits);
      if (fault) throw new Fault("exits", fault);
    }
    if (turn !== this.turn && hasControl(game)) [this.turn, this.stalled] = [turn, 0];
    else if (++this.stalled === SUSPICIOUS) this.findWayOn();
  }

  private probe(): void {
    const impurity = findUnsavable(this.original);
    if (impurity) throw new Fault("plainState", `the state is not plain data: ${formatProblem(impurity)}`);
    const hash = this.original.hash();
    if (this.loaded && this.loaded.hash() !== hash) {
      this.compareWithTwin();
      this.compare("saving", this.loaded, hash);
    }
    const { ruleset } = this.definition;
    this.loaded = blaming("saving", "saving and loading", () => loadGame(ruleset, saveGame(this.original)));
    this.compare("saving", this.loaded, hash);
  }

  /** Throws unless random play on a copy ends the game, or gets the player another turn. */
  findWayOn(): void {
    if (this.original.ending) return;
    const game = this.original.fork();
    const rng = createRng("way on");
    const { turn } = game.world;
    const { steps } = this;
    const before = steps.length;
    // If the copy meets a fault, the inputs that led it there are part of the way to that fault.
    let needed = before;
    for (let tries = 0; tries < PATIENCE; tries++) {
      if (game.ending || (game.world.turn !== turn && hasControl(game))) {
        steps.length = before;
        return;
      }
      if (game.inputs().length === 0) throw new Fault("deadEnd", "the game is not over, but offers no input");
      const [input, chosen] = [randomInput(game, rng), hasControl(game)];
      steps.push({ input, saves: false });
      beat();
      game.step(input);
      if (chosen && !hasControl(game)) needed = steps.length;
    }
    steps.length = needed;
    const stuck = game.prompt ? `, and it still asks "${game.prompt.question}"` : "";
    throw new Fault("deadEnd", `${PATIENCE} more random inputs never give the player another turn${stuck}`);
  }
}

/** What came of a trial. */
export interface Tried {
  readonly finding: Finding | undefined;
  readonly steps: readonly Step[];
  readonly levels: number;
}

/** Runs a trial, which `drive` gives its inputs, up to its first fault. */
export function runTrial(definition: GameDefinition, start: Start, drive: (trial: Trial) => void): Tried {
  let trial: Trial | undefined;
  let finding: Finding | undefined;
  try {
    beat();
    trial = new Trial(definition, start);
    drive(trial);
    trial.finish();
  } catch (error) {
    finding = { check: error instanceof Fault ? error.check : "crash", message: describeError(error) };
  }
  return { finding, steps: trial?.steps ?? [], levels: trial?.levels ?? 0 };
}
