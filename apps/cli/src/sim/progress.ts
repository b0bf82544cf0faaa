const BAR_WIDTH = 24;
/** A terminal's line is redrawn. A log gains a line each time, so it gets few. */
const REDRAW_MS = 100;
const LOG_MS = 10_000;

/** A whole number with commas between its thousands. */
export function counted(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

function duration(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${counted(seconds / 3600)} h`;
}

/** Shows on standard error how far a run is. */
export class Progress {
  /** Games so far. */
  done = 0;
  private readonly began = performance.now();
  private readonly timer: NodeJS.Timeout;

  /** `redraws` is for a terminal to which nothing else is written meanwhile. */
  constructor(
    private readonly total: number,
    private readonly redraws: boolean,
  ) {
    this.timer = setInterval(() => this.draw(), redraws ? REDRAW_MS : LOG_MS).unref();
  }

  private get seconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  private draw(): void {
    const { done, total, seconds } = this;
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
    const left = done > 0 ? `, ${duration(((total - done) * seconds) / done)} left` : "";
    const line = `[${bar}] ${counted(done)} of ${counted(total)} games${left}`;
    process.stderr.write(this.redraws ? `\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
  }

  /** Takes the bar away, and says how fast the games went. */
  finish(): string {
    clearInterval(this.timer);
    if (this.redraws) process.stderr.write("\r\x1b[K");
    const rate = this.done / this.seconds;
    const games = `${counted(this.done)} ${this.done === 1 ? "game" : "games"}`;
    return `${games} in ${duration(this.seconds)}, ${rate < 10 ? rate.toFixed(1) : counted(rate)} a second`;
  }
}
