import {
  DelvekitError,
  type Game,
  type Input,
  type Listener,
  type Ruleset,
  restoreGame,
  rulesetAt,
  startGame,
} from "@delvekit/core";
import type { Recording } from "./recording";

/** Past this many, every other keyframe is dropped, so memory stays flat however long a game runs. */
const MAX_KEYFRAMES = 32;

/** A new game at a recording's step 0, under the recording's own mod. */
export function begin(ruleset: Ruleset, start: Recording["start"], listener?: Listener): Game {
  if ("snapshot" in start) return restoreGame(ruleset, start.snapshot);
  return startGame(rulesetAt(ruleset, ruleset.version, start.mod) as Ruleset, start, listener);
}

/** Copies of a game along one line of inputs, from which any step is a short replay away. */
export class Timeline {
  /** `keyframes[i]` is the game after `i * spacing` steps. They are only ever forked, never stepped. */
  constructor(
    private keyframes: readonly Game[],
    private spacing = 64,
  ) {}

  /** Keeps a copy of the game if a keyframe is due at this step. */
  offer(step: number, game: Game): void {
    if (step !== this.keyframes.length * this.spacing) return;
    this.keyframes = [...this.keyframes, game.fork()];
    if (this.keyframes.length <= MAX_KEYFRAMES) return;
    this.keyframes = this.keyframes.filter((_, i) => i % 2 === 0);
    this.spacing *= 2;
  }

  /** The game after some steps. `near` is a game at a known step, which is played on if that is the shorter way. */
  reach(inputs: readonly Input[], target: number, near?: { game: Game; step: number }): Game {
    if (!Number.isInteger(target) || target < 0 || target > inputs.length)
      throw new DelvekitError(`there is no step ${target}: the recording runs from 0 to ${inputs.length}`);
    const index = Math.min(Math.floor(target / this.spacing), this.keyframes.length - 1);
    const onTheWay = near && near.step <= target && near.step >= index * this.spacing;
    const game = onTheWay ? near.game : (this.keyframes[index] as Game).fork();
    for (let step = onTheWay ? near.step : index * this.spacing; step < target; ) {
      game.step(inputs[step++] as Input);
      this.offer(step, game);
    }
    return game;
  }

  /** The part of this line up to a step, for play that goes another way from there. */
  until(step: number): Timeline {
    return new Timeline(this.keyframes.slice(0, Math.floor(step / this.spacing) + 1), this.spacing);
  }
}
