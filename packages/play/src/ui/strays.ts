import type { Press } from "../controls/inbox";
import type { Timer } from "../host/options";

/** Milliseconds in which nobody has read a dialog that they did not expect. */
const WARY_MS = 500;
/** A key that is held down comes again within this, and stays a stray for as long as it does. */
const REPEAT_MS = 150;

/** Tells which presses were meant for the game as it stood before a dialog came up unasked. */
export class Strays {
  /** Whether the game has taken a step since the player last pressed anything, so that a dialog would surprise them. */
  surprised = false;
  private lastKey: string | undefined;

  /** Without a clock nobody is playing live, and no press is a stray. */
  constructor(private readonly timer: Timer | null) {}

  heard(press: Press): void {
    if (press.type !== "point" && press.type !== "tick") this.lastKey = press.type === "key" ? press.key : undefined;
  }

  /**
   * The test for a dialog that opens now. At first it lets only a key through that `answers` it and is not the one that
   * led to it, so a player who knows what is coming never waits.
   */
  watch(answers: (key: string) => boolean): (press: Press) => boolean {
    const { timer, lastKey } = this;
    if (!timer) return () => false;
    let until = timer.now() + WARY_MS;
    return (press) => {
      const stray = press.type === "key" ? press.key === lastKey || !answers(press.key) : press.type === "cell";
      if (!stray || timer.now() >= until) return false;
      until = Math.max(until, timer.now() + REPEAT_MS);
      return true;
    };
  }
}
