import {
  type Awaiting,
  type Ending,
  type Game,
  type GameEvent,
  type Input,
  type Listener,
  type Prompt,
  Rejected,
  type Ruleset,
  reasonOf,
  type Snapshot,
  type Start,
  type WorldView,
} from "@delvekit/core";
import { pack } from "../format/pack";
import type { Checkpoint, Recording } from "./recording";
import { begin, Timeline } from "./timeline";

/** A game that logs its inputs. Step it in place of the game that it wraps. */
export interface Recorder extends Game {
  /** How many inputs are logged. Rejected ones change nothing, and are left out. */
  readonly steps: number;
  /** Everything so far. After a rule has thrown, it ends with the input that makes it throw again. */
  recording(): Recording;
  /** A new recorder whose game is as this one was after that many steps. This one is unchanged. */
  rewind(step: number): Recorder;
}

/** A recorder that can hand its recording over piece by piece. */
export interface OpenRecorder extends Recorder {
  readonly start: Recording["start"];
  rewind(step: number): OpenRecorder;
  /** Forgets the steps so far, and begins again from a snapshot of the game as it is. */
  restart(): void;
  /** The inputs and checkpoints that came after that many steps, at a cost that follows their number. */
  since(step: number): Pick<Recording, "inputs" | "checkpoints">;
}

/** How a game is recorded. */
export interface RecordOptions {
  /** What was just given to `startGame`. Without it, the recording begins with a snapshot. */
  readonly start?: Start;
  /** The recording that led to this game, which then goes on. It takes the place of `start`. */
  readonly past?: Pick<Recording, "start" | "inputs" | "checkpoints">;
  /** Steps between checkpoints. By default one for each 200 cells of the level and at least 10, for an even cost. */
  readonly every?: number;
}

const CELLS_PER_STEP = 200;

class RecordedGame implements OpenRecorder {
  private log: Input[];
  private checkpoints: Checkpoint[];
  private readonly known: Map<string, Input>;
  private crash: string | null = null;

  constructor(
    private readonly game: Game,
    private past: Pick<Recording, "start" | "inputs" | "checkpoints">,
    private readonly every: number | undefined,
    private timeline: Timeline | undefined,
  ) {
    this.log = [...past.inputs];
    this.checkpoints = [...past.checkpoints];
    this.known = new Map([...new Set(past.inputs)].map((input) => [JSON.stringify(input), input]));
  }

  get ruleset(): Ruleset {
    return this.game.ruleset;
  }

  get world(): WorldView {
    return this.game.world;
  }

  get awaiting(): Awaiting {
    return this.game.awaiting;
  }

  get prompt(): Prompt | undefined {
    return this.game.prompt;
  }

  get ending(): Ending | null {
    return this.game.ending;
  }

  get score(): number {
    return this.game.score;
  }

  get start(): Recording["start"] {
    return this.past.start;
  }

  get steps(): number {
    return this.log.length;
  }

  private get sinceCheckpoint(): number {
    return this.steps - (this.checkpoints.at(-1) as Checkpoint)[0];
  }

  step(input: Input, listener?: Listener): GameEvent[] {
    if (this.crash !== null) return this.game.step(input, listener);
    const key = keyOf(input);
    // The game gets what the file will hold, so the two cannot differ.
    const logged = this.known.get(key) ?? (JSON.parse(key) as Input);
    this.log.push(logged);
    let events: GameEvent[];
    try {
      events = this.game.step(logged, listener);
    } catch (error) {
      this.crash = reasonOf(error);
      throw error;
    }
    if (events.length === 1 && events[0]?.type === Rejected.name) {
      this.log.pop();
      return events;
    }
    this.known.set(key, logged);
    const every = this.every ?? Math.max(10, this.world.level.tiles.length / CELLS_PER_STEP);
    if (this.sinceCheckpoint >= every) this.checkpoints.push([this.steps, this.hash()]);
    return events;
  }

  inputs(): Input[] {
    return this.game.inputs();
  }

  hash(): string {
    return this.game.hash();
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  fork(): Game {
    return this.game.fork();
  }

  recording(): Recording {
    const { ruleset, crash } = this;
    const checkpoints = [...this.checkpoints];
    if (crash === null && this.sinceCheckpoint > 0) checkpoints.push([this.steps, this.hash()]);
    const { start } = this.past;
    return { game: ruleset.id, version: ruleset.version, start, inputs: [...this.log], checkpoints, crash };
  }

  restart(): void {
    [this.log, this.checkpoints, this.timeline] = [[], [[0, this.hash()]], undefined];
    this.past = { start: { snapshot: this.snapshot() }, inputs: [], checkpoints: this.checkpoints };
  }

  since(step: number): Pick<Recording, "inputs" | "checkpoints"> {
    const known = this.checkpoints.findLastIndex(([at]) => at <= step);
    return { inputs: this.log.slice(step), checkpoints: this.checkpoints.slice(known + 1) };
  }

  rewind(step: number): OpenRecorder {
    const { start } = this.past;
    this.timeline ??= new Timeline([begin(this.ruleset, start)]);
    return branch({ start, inputs: this.log, checkpoints: this.checkpoints }, this.timeline, step, this.every);
  }
}

/** An input as JSON. What is not plain data becomes null, which every game rejects. */
function keyOf(input: Input): string {
  try {
    pack({ inputs: [input] });
    return JSON.stringify(input);
  } catch {
    return "null";
  }
}

/** A recorder that goes on from one step of earlier play. */
export function branch(
  { start, inputs, checkpoints }: Pick<Recording, "start" | "inputs" | "checkpoints">,
  timeline: Timeline,
  step: number,
  every?: number,
): OpenRecorder {
  const game = timeline.reach(inputs, step);
  const past = { start, inputs: inputs.slice(0, step), checkpoints: checkpoints.filter(([at]) => at <= step) };
  return new RecordedGame(game, past, every, timeline.until(step));
}

/** Starts recording a game, new or loaded. */
export function recordGame(game: Game, { start, past, every }: RecordOptions = {}): OpenRecorder {
  if (past) return new RecordedGame(game, past, every, undefined);
  const origin = start
    ? structuredClone({ seed: start.seed, options: start.options, depth: start.depth, mod: game.ruleset.mod })
    : { snapshot: game.snapshot() };
  return new RecordedGame(game, { start: origin, inputs: [], checkpoints: [[0, game.hash()]] }, every, undefined);
}
