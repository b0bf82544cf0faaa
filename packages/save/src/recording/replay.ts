import {
  DelvekitError,
  type Game,
  type GameEvent,
  type Listener,
  type Ruleset,
  reasonOf,
  rulesetAt,
} from "@delvekit/core";
import { branch, type Recorder } from "./recorder";
import type { Recording } from "./recording";
import { begin, Timeline } from "./timeline";

/** What came of playing a recording against its checkpoints. */
export interface Verdict {
  readonly ok: boolean;
  /** The first checkpoint that differs, or the step in which a rule threw; the last step if all is well. */
  readonly step: number;
  /** The same in words. */
  readonly message: string;
  /** What a rule threw, if one did. */
  readonly error?: unknown;
}

/** A recording being played. */
export interface Replay {
  /** The game after `position` steps, for reading. Seeking may replace it. */
  readonly game: Game;
  readonly position: number;
  /** The number of steps in the recording. */
  readonly length: number;
  /** Plays the next input; at the end, nothing. If a rule throws, so does this, and the replay stays before that step. */
  step(listener?: Listener): GameEvent[];
  /** Goes to the moment after that many steps, in either direction, without events. */
  seek(step: number): void;
  /** Plays the whole recording apart, comparing each checkpoint. */
  verify(): Verdict;
  /** A game that goes on from here with other inputs, recorded from the original start. */
  branch(): Recorder;
}

function verify(game: Game, { inputs, checkpoints, crash }: Recording): Verdict {
  let matched = 0;
  for (let step = 0; step <= inputs.length; step++) {
    try {
      const input = inputs[step - 1];
      if (input) game.step(input);
    } catch (error) {
      const reason = reasonOf(error);
      const message = `a rule threw in step ${step}${reason === crash ? ", as it did when recorded" : ""}: ${reason}`;
      return { ok: false, step, message, error };
    }
    const [due, recorded] = checkpoints[matched] ?? [];
    if (due !== step) continue;
    const hash = game.hash();
    if (hash !== recorded) {
      const before = matched > 0 ? `; the one at step ${checkpoints[matched - 1]?.[0]} matched` : "";
      const message = `the checkpoint at step ${step} differs: recorded ${recorded}, replayed ${hash}${before}`;
      return { ok: false, step, message };
    }
    matched++;
  }
  const mended = crash === null ? "" : "; the recorded crash did not happen again";
  const message = `all ${matched} checkpoints match over ${inputs.length} steps, ending on ${game.hash()}${mended}`;
  return { ok: true, step: inputs.length, message };
}

class Playback implements Replay {
  position = 0;
  private readonly timeline: Timeline;

  constructor(
    public game: Game,
    private readonly recording: Recording,
  ) {
    this.timeline = new Timeline([game.fork()]);
  }

  get length(): number {
    return this.recording.inputs.length;
  }

  step(listener?: Listener): GameEvent[] {
    const input = this.recording.inputs[this.position];
    if (!input) return [];
    const events = this.orStay(() => this.game.step(input, listener));
    this.timeline.offer(++this.position, this.game);
    return events;
  }

  seek(step: number): void {
    const near = { game: this.game, step: this.position };
    this.game = this.orStay(() => this.timeline.reach(this.recording.inputs, step, near));
    this.position = step;
  }

  /** A rule that throws leaves its game half changed, so a sound one is put in its place. */
  private orStay<T>(move: () => T): T {
    try {
      return move();
    } catch (error) {
      this.game = this.timeline.reach(this.recording.inputs, this.position);
      throw error;
    }
  }

  verify(): Verdict {
    return verify(this.timeline.reach(this.recording.inputs, 0), this.recording);
  }

  branch(): Recorder {
    return branch(this.recording, this.timeline, this.position);
  }
}

/**
 * Opens a recording at step 0, under the version of the ruleset that made it and under its own mod. `listener` hears
 * the events of the game's start. Throws a `DelvekitError` if it needs another game, or a version that is not kept.
 */
export function openReplay(ruleset: Ruleset, recording: Recording, listener?: Listener): Replay {
  const { game, version } = recording;
  if (game !== ruleset.id) throw new DelvekitError(`this recording belongs to ${game}, not to ${ruleset.id}`);
  const then = rulesetAt(ruleset, version);
  if (then) return new Playback(begin(then, recording.start, listener), recording);
  const why =
    version > ruleset.version ? "update the game to play it" : `its ruleset has no overlay for ${version} in "earlier"`;
  throw new DelvekitError(
    `this recording needs version ${version} of ${game}, and this is version ${ruleset.version}: ${why}`,
  );
}
