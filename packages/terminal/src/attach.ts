import { closeSync } from "node:fs";
import { isatty, type ReadStream, type WriteStream } from "node:tty";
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

let terminals: number[] | undefined;

/** Node resets its terminals as it exits, and aborts if one has gone. It leaves a closed descriptor alone. */
function surviveHangUp(): void {
  if (terminals) return;
  terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    for (const fd of terminals ?? []) if (!isatty(fd)) closeSync(fd);
  });
}

/** Shows a session, once its first screen is ready, in a terminal, and sends it what the player types. */
export function attachTerminal(session: Session, options: TerminalOptions = {}): Terminal {
  const { input = process.stdin, output = process.stdout } = options;
  surviveHangUp();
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

/**
 * Waits until the player leaves, the terminal stops or `signalled` resolves. Then it closes the host, which saves, and
 * detaches the terminal. It does both even if the terminal fails.
 */
export async function attend(host: Host, terminal: Terminal, signalled?: Promise<Stop>): Promise<Stop> {
  // A terminal that fails is as good as gone.
  let stop: Stop = "SIGHUP";
  try {
    stop = await Promise.race([
      host.closed.then((): Stop => "closed"),
      terminal.stopped,
      signalled ?? terminal.stopped,
    ]);
    // Ctrl-C asks no question, so it must not cost a game that saves only on request.
    if (stop === "interrupt" || stop === "SIGINT") await host.flush();
  } finally {
    await host.close(stop === "SIGHUP" || stop === "SIGTERM" ? "hangup" : "leave").finally(() => terminal.detach());
  }
  return stop;
}

/** Plays a game in this terminal until the player leaves, and returns its closed host. `attach` may show it elsewhere too. */
export async function playInTerminal(
  game: GameDefinition,
  options: HostOptions & TerminalOptions = {},
  attach: typeof attachTerminal = attachTerminal,
): Promise<Host> {
  let terminal: Terminal | undefined;
  const host = createHost(game, {
    ...(isLive(options) ? { keep: options.store && "while playing" } : { timer: null }),
    suspend: () => terminal?.suspend() ?? false,
    redraw: () => terminal?.redraw(),
    ...options,
  });
  await host.ready;
  terminal = attach(host, options);
  if ((await attend(host, terminal)) === "overlong line")
    throw new RangeError("a line of input is too long to be a command");
  return host;
}
