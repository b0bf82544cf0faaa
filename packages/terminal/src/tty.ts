import type { ReadStream, WriteStream } from "node:tty";

// The alternate screen, with no wrapping at the right edge so that the last cell can be drawn. The terminal is
// also asked to report its focus, and to send the number pad's keys apart from the digits.
const ENTER = "\x1b[?1049h\x1b[?7l\x1b[?25l\x1b[?1004h\x1b=";
const LEAVE = "\x1b>\x1b[?1004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/** A job that is woken only to be ended hears of that first. Touching the terminal from the background would stop it again. */
const WAKING_MS = 50;

/** The status of a process that SIGTERM has ended. */
const TERMINATED = 143;

/** Node 24 resets the terminal as it exits, which stops a job in the background for good. A signal ends it without that. */
function endBySignal(status: number): void {
  if (status === TERMINATED) process.removeAllListeners("SIGTERM").kill(process.pid, "SIGTERM");
}

/** Holds a terminal in raw mode on the alternate screen, and gives it back however the process stops or ends. */
export class Tty {
  private held = false;
  private waking: NodeJS.Timeout | undefined;

  /** `resumed` is called when the screen has been taken again, and is blank. */
  constructor(
    private readonly input: ReadStream,
    private readonly output: WriteStream,
    private readonly resumed: () => void,
  ) {
    // The monitor runs before Node prints an uncaught error, which the alternate screen would swallow.
    process.on("exit", this.leave).on("uncaughtExceptionMonitor", this.leave);
    if (process.platform !== "win32") process.on("SIGTSTP", this.stopSelf).on("SIGCONT", this.resume);
    this.enter();
  }

  write(text: string): void {
    // Terminals that know these marks show the frame all at once, however its bytes arrive. Others ignore them.
    if (this.held && text) this.output.write(`\x1b[?2026h${text}\x1b[?2026l`);
  }

  /** Stops the whole job, as the terminal itself would, so that a wrapper such as `npm start` stops too. */
  suspend(): boolean {
    if (process.platform === "win32" || !this.held) return false;
    this.stop(0);
    return true;
  }

  release(): void {
    clearTimeout(this.waking);
    process.off("exit", this.leave).off("uncaughtExceptionMonitor", this.leave);
    process.off("SIGTSTP", this.stopSelf).off("SIGCONT", this.resume);
    if (!this.held) process.once("exit", endBySignal);
    this.leave();
  }

  private enter(): void {
    this.input.setRawMode(true);
    if (!this.held) this.output.write(ENTER);
    this.held = true;
  }

  private readonly leave = (): void => {
    if (!this.held) return;
    this.held = false;
    this.output.write(LEAVE);
    this.input.setRawMode(false);
  };

  private readonly stopSelf = (): void => this.stop(process.pid);

  private stop(target: number): void {
    this.leave();
    process.off("SIGTSTP", this.stopSelf);
    // Returns when the job is resumed, or at once where there is no shell to resume it.
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", this.stopSelf);
    this.resume();
  }

  private readonly resume = (): void => {
    clearTimeout(this.waking);
    this.waking = setTimeout(this.takeBack, WAKING_MS);
  };

  private readonly takeBack = (): void => {
    // The shell has had the terminal meanwhile, and Node sets a mode only when it believes that it differs.
    this.input.setRawMode(false);
    this.enter();
    // A stopped process misses changes of size.
    process.kill(process.pid, "SIGWINCH");
    this.resumed();
  };
}
