import { reasonOf } from "@delvekit/core";
import type { Size } from "@delvekit/grid";
import { meaningOf } from "../controls/places";
import type { Timer } from "../host/options";
import { realTimer } from "../host/timer";
import type { CommandView, Session, Signal, View } from "../view/view";
import type { Viewer } from "./viewer";

/** The slowest and fastest playback, as multiples of the usual pace. */
export const SPEEDS = { least: 0.125, most: 256 } as const;
/** The usual milliseconds to a step, in a game that takes turns. */
const TURN_MS = 200;
/** Faster playback takes several steps to a frame. */
const FRAME_MS = 16;

/** How playback begins. */
export interface PlaybackOptions {
  /** A multiple of the usual pace; 1 unless given. */
  readonly speed?: number;
  readonly paused?: boolean;
  /** Leaves the line of keys and the commands out of the view, for a page with controls of its own. */
  readonly bare?: boolean;
  readonly timer?: Timer;
}

/** A recording as a session that any front end can show, with keys to pause, step, change speed and seek. */
export interface Playback extends Session {
  readonly position: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
  /** What a rule threw on the way to the step that was asked for. */
  readonly fault: string | undefined;
  /** At the end, it begins again. */
  play(): void;
  /** Also call it when the playback is no longer shown, to stop its timer. */
  pause(): void;
  seek(step: number): void;
  setSpeed(speed: number): void;
}

const KEYS = "| Space, arrows, + -, 0-9 seek, q quit";

const COMMANDS: readonly CommandView[] = Object.entries({
  "Play or pause": " ",
  "Step back": ",",
  "Step on": ".",
  Slower: "-",
  Faster: "+",
  Close: "q",
}).map(([label, key], id) => ({ id, label, keys: [key], primary: true }));

class Player implements Playback {
  speed = 1;
  fault: string | undefined;
  private readonly listeners = new Set<() => void>();
  private cancel: (() => void) | undefined;
  private closed = false;

  constructor(
    private readonly viewer: Viewer,
    private readonly options: PlaybackOptions,
  ) {
    this.setSpeed(options.speed ?? 1);
    if (!options.paused && this.position < this.length) this.play();
  }

  get position(): number {
    return this.viewer.position;
  }

  get length(): number {
    return this.viewer.length;
  }

  get playing(): boolean {
    return this.cancel !== undefined;
  }

  view(room?: Size): View {
    const { position, length, playing, closed } = this;
    const view = { ...this.viewer.view(room), minimum: undefined, ticking: playing, closed };
    if (this.options.bare) return view;
    const state = playing ? "playing" : position === length ? "ended" : "paused";
    const notice = `Step ${position}/${length} ${state} x${this.speed} ${this.fault ? `| ${this.fault}` : KEYS}`;
    return { ...view, notice, keyless: { [KEYS]: "" }, commands: COMMANDS };
  }

  async send(signal: Signal): Promise<void> {
    if (signal.type === "pause") this.pause();
    if (signal.type === "key") this.press(meaningOf(signal, (key) => /^[qQ\d,.+=-]$/.test(key)));
    if (signal.type === "command") this.press(COMMANDS[signal.id]?.keys[0] ?? "");
  }

  subscribe(changed: () => void): () => void {
    this.listeners.add(changed);
    return () => void this.listeners.delete(changed);
  }

  play(): void {
    if (this.position === this.length) this.seek(0);
    this.arm();
    this.changed();
  }

  pause(): void {
    this.cancel?.();
    this.cancel = undefined;
    this.changed();
  }

  seek(step: number): void {
    this.fault = undefined;
    try {
      this.viewer.seek(step);
    } catch (error) {
      // The recording of a crash is watched for what led up to it, so it stays open.
      this.fault = `a rule threw: ${reasonOf(error)}`;
    }
    if (this.fault || this.position === this.length) this.pause();
    else this.changed();
  }

  setSpeed(speed: number): void {
    this.speed = Math.max(SPEEDS.least, Math.min(SPEEDS.most, speed || 1));
    if (this.playing) this.arm();
    this.changed();
  }

  private arm(): void {
    const stepMs = (this.viewer.tickMs ?? TURN_MS) / this.speed;
    const stride = Math.ceil(FRAME_MS / stepMs);
    this.cancel?.();
    this.cancel = (this.options.timer ?? realTimer).after(stepMs * stride, () => {
      this.arm();
      this.seek(this.position + stride);
    });
  }

  private changed(): void {
    for (const listener of [...this.listeners]) listener();
  }

  private press(key: string): void {
    const { position, length, speed } = this;
    const leap = Math.ceil(length / 20);
    const by = key === "ArrowRight" || key === "." ? 1 : key === "ArrowLeft" || key === "," ? -1 : 0;
    this.closed ||= key === "q" || key === "Q" || key === "Escape";
    if (this.closed || by !== 0 || (key === " " && this.playing)) this.pause();
    else if (key === " ") this.play();
    else if (key === "+" || key === "=" || key === "ArrowUp") this.setSpeed(speed * 2);
    else if (key === "-" || key === "ArrowDown") this.setSpeed(speed / 2);
    else if (key === "PageDown" || key === "PageUp") this.seek(position + (key === "PageUp" ? -leap : leap));
    else if (key === "Home" || key === "End") this.seek(key === "End" ? length : 0);
    else if (/^\d$/.test(key)) this.seek(Math.floor((length * Number(key)) / 10));
    if (by !== 0) this.seek(position + by);
  }
}

/** Plays a recording from where its viewer stands. */
export function createPlayback(viewer: Viewer, options: PlaybackOptions = {}): Playback {
  return new Player(viewer, options);
}
