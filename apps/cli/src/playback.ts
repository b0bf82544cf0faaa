import type { Size } from "@delvekit/grid";
import type { Session, Signal, View, Viewer } from "@delvekit/play";

/** The slowest and fastest playback, as multiples of the usual pace. */
export const SPEEDS = { least: 0.125, most: 256 };
/** The usual milliseconds to a step, in a game that takes turns. */
const TURN_MS = 200;
/** Faster playback takes several steps to a frame. */
const FRAME_MS = 16;

/** A recording as a session, with keys to pause, step, change speed and seek. */
export class Playback implements Session {
  private readonly listeners = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;
  private fault: string | undefined;
  private closed = false;

  constructor(
    private readonly viewer: Viewer,
    private speed: number,
    playing: boolean,
  ) {
    if (playing) this.play();
  }

  view(room?: Size): View {
    const { position, length } = this.viewer;
    const state = this.timer ? "playing" : position === length ? "ended" : "paused";
    const rest = this.fault ?? "Space, arrows, + -, 0-9 seek, q quit";
    const notice = `Step ${position}/${length} ${state} x${this.speed} | ${rest}`;
    return { ...this.viewer.view(room), notice, minimum: undefined, ticking: !!this.timer, closed: this.closed };
  }

  async send(signal: Signal): Promise<void> {
    if (signal.type === "pause") this.pause();
    if (signal.type === "key") this.press(signal.key);
    this.changed();
  }

  subscribe(changed: () => void): () => void {
    this.listeners.add(changed);
    return () => this.listeners.delete(changed);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }

  private play(): void {
    const stepMs = (this.viewer.tickMs ?? TURN_MS) / this.speed;
    const stride = Math.ceil(FRAME_MS / stepMs);
    this.pause();
    this.timer = setInterval(() => {
      this.seek(this.viewer.position + stride);
      this.changed();
    }, stepMs * stride);
  }

  private seek(step: number): void {
    this.fault = undefined;
    try {
      this.viewer.seek(step);
    } catch (error) {
      // The recording of a crash is watched for what led up to it, so it stays open.
      this.fault = `a rule threw: ${error instanceof Error ? error.message : String(error)}`;
    }
    if (this.fault || this.viewer.position === this.viewer.length) this.pause();
  }

  private step(by: number): void {
    this.pause();
    this.seek(this.viewer.position + by);
  }

  private scaleSpeed(by: number): void {
    this.speed = Math.max(SPEEDS.least, Math.min(SPEEDS.most, this.speed * by));
    if (this.timer) this.play();
  }

  private press(key: string): void {
    const { position, length } = this.viewer;
    const leap = Math.ceil(length / 20);
    if (key === "q" || key === "Q" || key === "Escape") this.closed = true;
    else if (key === " " && this.timer) this.pause();
    else if (key === " ") this.play();
    else if (key === "ArrowRight" || key === ".") this.step(1);
    else if (key === "ArrowLeft" || key === ",") this.step(-1);
    else if (key === "+" || key === "=" || key === "ArrowUp") this.scaleSpeed(2);
    else if (key === "-" || key === "ArrowDown") this.scaleSpeed(0.5);
    else if (key === "PageDown" || key === "PageUp") this.seek(position + (key === "PageUp" ? -leap : leap));
    else if (key === "Home" || key === "End") this.seek(key === "End" ? length : 0);
    else if (/^\d$/.test(key)) this.seek(Math.floor((length * Number(key)) / 10));
  }
}
