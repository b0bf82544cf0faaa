import type { ReadStream, WriteStream } from "node:tty";
import { createHost, type GameDefinition, type Host, type HostOptions, type Session } from "@delvekit/play";
import type { FrontEnd, Outcome, Stop, TerminalOptions } from "./front-end";
import { Piped } from "./piped";
import { Screen } from "./screen";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

/** A terminal that shows a session. */
export interface Terminal extends Omit<FrontEnd, "release"> {
  /** Resolves, with the terminal restored, once it takes no more input. Rejects if the session throws. */
  readonly stopped: Promise<Stop>;
  /** Restores the terminal and stops catching signals. Call it after saving, so that a second signal loses nothing. */
  detach(): void;
}

/** Whether these streams are a live terminal. Any others get lines in and plain frames out. */
export function isLive({ input = process.stdin, output = process.stdout }: TerminalOptions = {}): boolean {
  return Boolean((input as ReadStream).isTTY && (output as WriteStream).isTTY) && process.env.TERM !== "dumb";
}

/** Shows a session, once its first screen is ready, in a terminal, and sends it what the player types. */
export function attachTerminal(session: Session, options: TerminalOptions = {}): Terminal {
  const { input = process.stdin, output = process.stdout } = options;
  let outcome!: Outcome;
  const stopped = new Promise<Stop>((resolve, reject) => {
    outcome = {
      stop(why: Stop): void {
        front.release();
        resolve(why);
      },
      fail(error: unknown): void {
        front.release();
        reject(error);
      },
    };
  });
  for (const signal of SIGNALS) process.on(signal, outcome.stop);
  const front: FrontEnd = isLive(options)
    ? new Screen(session, input as ReadStream, output as WriteStream, outcome)
    : new Piped(session, input, output, outcome);
  return {
    stopped,
    suspend: () => front.suspend(),
    redraw: () => front.redraw(),
    detach(): void {
      outcome.stop("closed");
      for (const signal of SIGNALS) process.off(signal, outcome.stop);
    },
  };
}

/** Plays a game in this terminal until the player leaves, and returns its closed host. `attach` may show it elsewhere too. */
export async function playInTerminal(
  game: GameDefinition,
  options: HostOptions & TerminalOptions = {},
  attach: typeof attachTerminal = attachTerminal,
): Promise<Host> {
  let terminal: Terminal | undefined;
  const host = createHost(game, {
    timer: isLive(options) ? undefined : null,
    suspend: () => terminal?.suspend() ?? false,
    redraw: () => terminal?.redraw(),
    ...options,
  });
  await host.ready;
  terminal = attach(host, options);
  try {
    const stop = await Promise.race([terminal.stopped, host.closed.then((): Stop => "closed")]);
    // Ctrl-C asks no question, so it must not cost a game that saves only on request.
    if (stop === "interrupt") await host.flush();
    await host.close(stop.startsWith("SIG") ? "hangup" : "leave");
    if (stop === "overlong line") throw new RangeError("a line of input is too long to be a command");
    return host;
  } finally {
    terminal.detach();
  }
}
