import type { Timer } from "./options";

/** The only place in the engine that reads a wall clock. */
export const realTimer: Timer = {
  now: () => Date.now(),
  after(ms, callback) {
    const timeout = setTimeout(callback, ms);
    return () => clearTimeout(timeout);
  },
};

/** Keeps ticks on the beat. After a stall, a dialog or a jump of the clock it picks the beat up anew, and never catches up. */
export class Metronome {
  private due: number | undefined;

  constructor(
    private readonly timer: Timer,
    private readonly ms: number,
  ) {}

  /** Calls back at the next beat. Returns the way to cancel that. */
  arm(beat: () => void): () => void {
    const now = this.timer.now();
    if (this.due === undefined || Math.abs(this.due - now) > this.ms) this.due = now + this.ms;
    return this.timer.after(Math.max(0, this.due - now), beat);
  }

  ticked(): void {
    const now = this.timer.now();
    // A late tick shortens the wait for the next by half at most.
    this.due = Math.min(now + this.ms, Math.max((this.due ?? now) + this.ms, now + this.ms / 2));
  }

  reset(): void {
    this.due = undefined;
  }
}
